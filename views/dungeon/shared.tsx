/** What the screens of every dungeon mode share. */
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import type { DungeonView } from "../../engine/dungeon/rules/view.ts";
import type { Fatal } from "../../engine/dungeon/coach/wrong_flags.ts";
import { Pad } from "../components/directions.tsx";
import { Picture } from "../components/picture.tsx";
import { Terms } from "../components/tables.tsx";
import type { FloorPainter, Marks } from "./board.tsx";

export const TITLE = "Minesweeper Dungeon";
export const BLURB = "Minesweeper on foot. Read the numbers, dodge the monsters, rob the place.";

/** The monsters that are neither in sight nor under a flag, if the flags are right. */
export function unfound({ monsters, foes, rows, seen }: DungeonView<string>): number {
  if (seen) return monsters;
  let flags = 0;
  for (const row of rows) if (row.includes("F")) flags += row.split("F").length - 1;
  return monsters - foes.length - flags;
}

/** A flag goes only on the glyphs in `data-for`, so that Flag can stay on while the player walks. */
export function FlagSwitch(): Child {
  return (
    <label>
      <input type="checkbox" name="verb" value="flag" data-for="?F" data-sticky="" />
      <Picture name="flag" art /> Flag
    </label>
  );
}

export function MoreControls(): Child {
  return (
    <>
      <Pad /> <button type="submit" name="moves" value="sweep" data-key="c">Sweep</button>
    </>
  );
}

/** Tiles as the board draws them, each beside its meaning. */
export function Legend(
  { painter, rows }: { painter: FloorPainter; rows: readonly (readonly [string, string])[] },
): Child {
  const sampleOf = (glyph: string): Child => <span class="sample">{raw(painter.plain(glyph))}
  </span>;
  return <Terms rows={rows.map(([glyph, text]) => [sampleOf(glyph), text])} />;
}

/** `marks`, and the flags that led to a death. While `sealed`, only as far as the player can tell. */
export function withWrongFlags(marks: Marks, { blame }: Fatal, sealed: boolean): Marks {
  const all = new Map(marks);
  for (const cell of (sealed ? blame?.suspects : blame?.wrong) ?? []) {
    all.set(cell, all.has(cell) ? `${all.get(cell)} wrong` : "wrong");
  }
  return all;
}

/** The end of the caption under a death's board. */
export function describeFatalBoard({ blame, midMove }: Fatal, sealed: boolean): string {
  const count = (sealed ? blame?.suspects : blame?.wrong)?.length ?? 0;
  const flags = count === 1
    ? "The wrong flag is struck through."
    : sealed
    ? "The flags at fault are among those struck through."
    : "The wrong flags are struck through.";
  return [
    count > 0 && flags,
    midMove && "This is partway through the move; the link opens its start.",
  ]
    .filter(Boolean).join(" ");
}
