/** Describes the dungeon in words, for screen readers and plain text. */
import { DOOM_CAP, MONSTER } from "../../engine/dungeon/rules/cells.ts";
import { withinReach } from "../../engine/dungeon/solver/position.ts";
import type { Figures, FloorPlan } from "../../engine/dungeon/rules/state.ts";
import { tileOf } from "../../engine/dungeon/rules/tiles.ts";
import type { DungeonView } from "../../engine/dungeon/rules/view.ts";
import { counted } from "../../engine/text.ts";
import { describeOffset, describeSides } from "../components/directions.tsx";

/**
 * "Read out" covers this many tiles each way, which takes in every number that shares a neighbour
 * with the player's.
 */
const READ_OUT_REACH = 2;
const MAX_LANDMARKS = 6;

function describeGlyph(plan: FloorPlan, glyph: string): string {
  if (glyph === "?") return "hidden";
  if (glyph === "F") return "flag";
  if (glyph === "@") return "you";
  if (plan.doom && glyph === String(DOOM_CAP)) return `${DOOM_CAP} or more`;
  return tileOf(plan, glyph)?.name ?? glyph;
}

function describeCell(plan: FloorPlan, view: DungeonView<string>, cell: number): string {
  const { x, y } = plan.grid.pointOf(cell);
  const glyph = view.rows[y][x];
  if (glyph !== MONSTER) return describeGlyph(plan, glyph);
  return `monster of strength ${view.foes.find((foe) => plan.grid.cellOf(foe) === cell)?.strength}`;
}

export function describeStatus(
  { multiplier }: Figures,
  { hp, maxHp, floor, score, monsters }: DungeonView,
): string {
  return `HP ${hp} of ${maxHp}, floor ${floor}, score ${score}${
    multiplier === 1 ? "" : ` times ${multiplier}`
  }, ${counted(monsters, "monster")}.`;
}

/** Describes the player's tile and the four beside it. */
export function describeNearby(plan: FloorPlan, view: DungeonView<string>): string {
  const at = plan.grid.cellOf(view);
  const sides = describeSides(plan.grid, at, (cell) => describeCell(plan, view, cell));
  return `At ${plan.grid.nameOf(at)} on ${describeGlyph(plan, String(view.here))}. ${sides}`;
}

/** Reads out the tiles around the player, and then the nearest reachable tile of each kind. */
export function describeSurroundings(plan: FloorPlan, view: DungeonView<string>): string {
  const at = plan.grid.cellOf(view);
  const left = Math.max(0, view.x - READ_OUT_REACH);
  const rows = view.rows.flatMap((row, y) => {
    if (Math.abs(y - view.y) > READ_OUT_REACH) return [];
    const glyphs = [...row.slice(left, view.x + READ_OUT_REACH + 1)];
    return `Row ${y}: ${glyphs.map((glyph) => describeGlyph(plan, glyph)).join(", ")}.`;
  });

  const shown = view.rows.join("");
  const nearestOfKind = new Map<string, number>();
  for (const cell of withinReach(view)) {
    if (!nearestOfKind.has(shown[cell])) nearestOfKind.set(shown[cell], cell);
  }
  const landmarks = [...nearestOfKind.values()].slice(0, MAX_LANDMARKS).map((cell) =>
    `Nearest ${describeCell(plan, view, cell)}: ${plan.grid.nameOf(cell)}, ${
      describeOffset(plan.grid, at, cell)
    }.`
  );
  return [`From column ${left}.`, ...rows, ...landmarks].join(" ");
}
