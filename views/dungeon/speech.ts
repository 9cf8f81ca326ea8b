/** The dungeon in words, for screen readers and text. */
import { MONSTER, nameCell } from "../../engine/dungeon/board.ts";
import { DOOM_CAP, FLOOR } from "../../engine/dungeon/rules.ts";
import { withinReach } from "../../engine/dungeon/solver/position.ts";
import { tileOf } from "../../engine/dungeon/tiles.ts";
import type { DungeonView } from "../../engine/dungeon/view.ts";
import { counted } from "../../engine/text.ts";
import { describeOffset, describeSides } from "../grid.tsx";

/** How far the read-out reaches, which covers every number that shares a tile with the player's. */
const READ_OUT_REACH = 2;
const MOST_LANDMARKS = 6;

function describeGlyph(view: DungeonView, glyph: string): string {
  if (glyph === "?") return "hidden";
  if (glyph === "F") return "flag";
  if (glyph === "@") return "you";
  if (view.doom && glyph === String(DOOM_CAP)) return `${DOOM_CAP} or more`;
  return tileOf(glyph)?.name ?? glyph;
}

function describeCell(view: DungeonView, cell: number): string {
  const { x, y } = FLOOR.pointOf(cell);
  const glyph = view.rows[y][x];
  if (glyph !== MONSTER) return describeGlyph(view, glyph);
  return `monster of strength ${view.foes.find((foe) => FLOOR.cellOf(foe) === cell)?.strength}`;
}

export function describeStatus({ hp, maxHp, floor, score, monsters }: DungeonView): string {
  return `HP ${hp} of ${maxHp}, floor ${floor}, score ${score}, ${counted(monsters, "monster")}.`;
}

export function describeNearby(view: DungeonView): string {
  const at = FLOOR.cellOf(view);
  const sides = describeSides(FLOOR, at, (cell) => describeCell(view, cell));
  return `At ${nameCell(at)} on ${describeGlyph(view, String(view.here))}. ${sides}`;
}

export function describeSurroundings(view: DungeonView): string {
  const at = FLOOR.cellOf(view);
  const left = Math.max(0, view.x - READ_OUT_REACH);
  const rows = view.rows.flatMap((row, y) => {
    if (Math.abs(y - view.y) > READ_OUT_REACH) return [];
    const glyphs = [...row.slice(left, view.x + READ_OUT_REACH + 1)];
    return `Row ${y}: ${glyphs.map((glyph) => describeGlyph(view, glyph)).join(", ")}.`;
  });

  const shown = view.rows.join("");
  const nearestOfKind = new Map<string, number>();
  for (const cell of withinReach(view)) {
    if (!nearestOfKind.has(shown[cell])) nearestOfKind.set(shown[cell], cell);
  }
  const landmarks = [...nearestOfKind.values()].slice(0, MOST_LANDMARKS).map((cell) =>
    `Nearest ${describeCell(view, cell)}: ${nameCell(cell)}, ${describeOffset(FLOOR, at, cell)}.`
  );
  return [`From column ${left}.`, ...rows, ...landmarks].join(" ");
}
