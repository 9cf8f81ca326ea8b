/** Parses the moves of the dungeon and the vault. */
import type { Move } from "../../game.ts";
import { type Direction, type Grid, isDirection, type Point } from "../../grid.ts";
import { HINTS } from "../../moves.ts";
import { type Setting, SETTINGS } from "./refusals.ts";

export type Aid = "flag" | "go" | "fight" | "sweep";

/** The tile that an aid acts on: a point, a side of the player, or the player's own tile. */
type Target = Point | Direction | "here";

export type DungeonMove =
  & Move
  & (
    | { readonly kind: "key"; readonly direction: Direction }
    | { readonly kind: Aid; readonly target: Target }
    | { readonly kind: "explore" | "hint" | "reveal" }
    | { readonly kind: "set"; readonly setting: Setting; readonly value: number }
  );

const WORDS = new Map<string, DungeonMove>([
  ["explore", { kind: "explore", text: "explore" }],
  ["sweep", { kind: "sweep", target: "here", text: "sweep" }],
  ...HINTS,
  ["@reveal", { kind: "reveal", text: "@reveal", assist: "test" }],
]);

function parseAid(text: string): DungeonMove | undefined {
  const [, verb, rest] = /^(flag|go|fight|sweep)(.+)$/.exec(text) ?? [];
  if (!verb) return undefined;
  const kind = verb as Aid;
  const side = rest.trim();
  if (isDirection(side)) return { kind, target: side, text: `${kind} ${side}` };
  const point = /^[ (]*(-?\d{1,9})[ ,、]+(-?\d{1,9})[ )]*$/.exec(rest);
  if (!point) return undefined;
  const [x, y] = [Number(point[1]) || 0, Number(point[2]) || 0];
  return { kind, target: { x, y }, text: `${kind} ${x} ${y}` };
}

function parseSetting(text: string): DungeonMove | undefined {
  const [, name, rest] = /^@([a-z_]+) ?(.*)$/.exec(text) ?? [];
  const setting = SETTINGS.find((setting) => setting === name);
  if (!setting) return undefined;
  const value = /^(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.test(rest)
    ? Number(rest.replaceAll(",", ""))
    : NaN;
  return { kind: "set", setting, value, text: `@${name} ${value}`, assist: "test" };
}

export function parseDungeonMove(text: string): DungeonMove | undefined {
  if (isDirection(text)) return { kind: "key", direction: text, text };
  return WORDS.get(text) ?? parseAid(text) ?? parseSetting(text);
}

/**
 * Returns the cell of a target for a player standing on `at`, or undefined if it is off the map.
 */
export function cellOfTarget(grid: Grid, at: number, target: Target): number | undefined {
  if (target === "here") return at;
  return typeof target === "string" ? grid.beside(at, target) : grid.cellAt(target.x, target.y);
}
