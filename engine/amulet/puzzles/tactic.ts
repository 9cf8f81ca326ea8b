/**
 * A tactic is one of the delve's puzzles: a position, and every way to solve it.
 *
 * In the bank it is three words: its rows, its tools (`-` for none), and its winning lines, as in
 * `..>..../..r..../..@..../... leap,swap leap:w,w|swap:w,w`. Monsters act in reading order.
 */
import type { Attempt } from "../../puzzles/kind.ts";
import type { Tool } from "../delve/rules/actions.ts";
import type { DelvePosition } from "../delve/rules/effects.ts";
import type { DelveFigures } from "../delve/rules/figures.ts";
import { type Glyph, GLYPHS } from "../levels/kinds.ts";
import { FLOOR, levelOf } from "../levels/level.ts";

/** Moves in the order that they are played, such as `w` and `leap d`. */
export type Line = readonly string[];

export interface Tactic {
  readonly start: DelvePosition;
  /** Every line that reaches the stairs unhurt in the fewest moves. All start with the same move. */
  readonly ways: readonly Line[];
}

/** Returns how many moves a player is given, which is never more than they need. */
export function movesAllowed({ ways }: Tactic): number {
  return ways[0].length;
}

/** Returns a winning line that starts with these moves, if there is one. */
export function wayThrough({ ways }: Tactic, moves: Line): Line | undefined {
  return ways.find((way) => moves.every((move, at) => move === way[at]));
}

/** Returns a character for each cell, with the player and the monsters drawn on the ground. */
export function drawPosition({ level, at, monsters }: DelvePosition): string {
  const glyphs = [...level.ground].with(at, "@");
  for (const { glyph, cell } of monsters) glyphs[cell] = glyph;
  return glyphs.join("");
}

/** Reads a drawing, in which every monster is unhurt and stands on the floor. */
export function readPosition(
  figures: DelveFigures,
  drawn: string,
  tools: readonly Tool[],
): DelvePosition {
  const monsters = ([...drawn] as Glyph[]).flatMap((glyph, cell) =>
    GLYPHS.includes(glyph) ? { glyph, cell, blows: figures.kinds[glyph].blows, awake: true } : []
  );
  const level = levelOf(figures, drawn.replace(/[@a-z]/gi, FLOOR));
  return { level, at: drawn.indexOf("@"), monsters, tools };
}

export function writeTactic({ start, ways }: Tactic): string {
  return [
    start.level.figures.grid.rowsOf(drawPosition(start)).join("/"),
    start.tools.join() || "-",
    ways.join("|").replaceAll(" ", ":"),
  ].join(" ");
}

function readTactic(figures: DelveFigures, text: string): Tactic {
  const [rows, tools, ways] = text.split(" ");
  const held = tools === "-" ? [] : tools.split(",") as Tool[];
  return {
    start: readPosition(figures, rows.replaceAll("/", ""), held),
    ways: ways.replaceAll(":", " ").split("|").map((way) => way.split(",")),
  };
}

/**
 * Mirrors a tactic left to right. No rule favours left or right, and the monsters keep their order,
 * so its winning lines are mirrored with it.
 */
export function mirrored({ start, ways }: Tactic): Tactic {
  const { figures, figures: { grid }, ground } = start.level;
  const opposite = (cell: number): number => cell + grid.width - 1 - 2 * (cell % grid.width);
  const turn = (move: string): string => move.replace(/\b[ad]$/, (key) => key === "a" ? "d" : "a");
  return {
    start: {
      level: levelOf(figures, grid.cells.map((cell) => ground[opposite(cell)]).join("")),
      at: opposite(start.at),
      monsters: start.monsters.map((monster) => ({ ...monster, cell: opposite(monster.cell) })),
      tools: start.tools,
    },
    ways: ways.map((way) => way.map(turn)),
  };
}

/** Returns the tactic of an attempt, as its player sees it. */
export function tacticIn(figures: DelveFigures, { puzzle, orientation }: Attempt): Tactic {
  const tactic = readTactic(figures, puzzle.text);
  return orientation === 0 ? tactic : mirrored(tactic);
}
