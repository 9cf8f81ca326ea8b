/** The pieces that the dungeon and the vault both use in their screens, help and reviews. */
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import type { DungeonView } from "../../engine/dungeon/rules/view.ts";
import type { Fatal } from "../../engine/dungeon/coach/wrong_flags.ts";
import { Pad } from "../components/directions.tsx";
import { Picture } from "../components/picture.tsx";
import { Terms } from "../components/tables.tsx";
import type { FloorPainter, Marks } from "./board.tsx";

/**
 * Returns the number of monsters that are neither in sight nor flagged, assuming that the flags are
 * right. Once the floor is revealed, returns the number of all living monsters.
 */
export function unfoundCount({ monsters, foes, rows, seen }: DungeonView<string>): number {
  if (seen) return monsters;
  let flags = 0;
  for (const row of rows) if (row.includes("F")) flags += row.split("F").length - 1;
  return monsters - foes.length - flags;
}

/**
 * The Flag toggle. It applies only to the glyphs in `data-for`, so it can stay on while the player
 * walks.
 */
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

/** A table of tiles as the board draws them, each beside its meaning. */
export function Legend(
  { painter, rows }: { painter: FloorPainter; rows: readonly (readonly [string, string])[] },
): Child {
  const sampleOf = (glyph: string): Child => <span class="sample">{raw(painter.plain(glyph))}
  </span>;
  return <Terms rows={rows.map(([glyph, text]) => [sampleOf(glyph), text])} />;
}

/**
 * Returns `marks` plus a mark on each wrong flag that led to a death. While the contest is open
 * (`sealed`), every flag that the player could suspect is marked, so as to reveal nothing.
 */
export function withWrongFlags(marks: Marks, { blame }: Fatal, sealed: boolean): Marks {
  const all = new Map(marks);
  for (const cell of (sealed ? blame?.suspects : blame?.wrong) ?? []) {
    all.set(cell, all.has(cell) ? `${all.get(cell)} wrong` : "wrong");
  }
  return all;
}

/** Returns the last sentences of the caption under the board of a fatal step. */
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
