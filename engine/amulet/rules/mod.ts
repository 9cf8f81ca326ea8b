/**
 * The rules of classic Amulet, a pocket NetHack: walk to the amulet in as few steps as possible.
 */
import { linesOf } from "../../diagram.ts";
import type { Move, Rules, Setup } from "../../game.ts";
import { type Direction, type Grid, isDirection, splitKeys } from "../../grid.ts";
import { counted } from "../../text.ts";
import type { AmuletFigures } from "./figures.ts";

/**
 * `player` and `amulet` are cells. `par` is the length of the shortest walk between their starts.
 */
export interface AmuletState {
  readonly player: number;
  readonly amulet: number;
  readonly steps: number;
  readonly par: number;
}

export interface AmuletMove extends Move {
  readonly text: Direction;
}

export interface AmuletView {
  readonly rows: readonly string[];
  readonly steps: number;
  readonly par: number;
}

/** Returns the state before the first step. */
function place(grid: Grid, player: number, amulet: number): AmuletState {
  const [from, to] = [grid.pointOf(player), grid.pointOf(amulet)];
  return { player, amulet, steps: 0, par: Math.abs(from.x - to.x) + Math.abs(from.y - to.y) };
}

/** Reads a diagram, which draws the top left corner of the room in the view's characters. */
function readDiagram(grid: Grid, diagram: string): Setup<AmuletState> {
  const rows = linesOf(diagram);
  if (rows.length > grid.height || rows.some((row) => row.length > grid.width)) {
    return { problem: `The room is ${grid.width} wide and ${grid.height} high.` };
  }
  const glyphs = rows.map((row) => row.padEnd(grid.width, ".")).join("");
  if (!['@"', '"@'].includes(glyphs.replaceAll(".", ""))) {
    return { problem: 'A room has one @ and one ", and the rest is dots.' };
  }
  return { state: place(grid, glyphs.indexOf("@"), glyphs.indexOf('"')) };
}

export function amuletRules(
  version: number,
  { grid, perfectScore }: AmuletFigures,
): Rules<AmuletState, AmuletMove, AmuletView> {
  return {
    game: "amulet",
    mode: "classic",
    version,
    hasSecrets: false,
    refusals: {},

    start(chance) {
      const [player, amulet] = chance("deal").shuffle(grid.cells);
      return place(grid, player, amulet);
    },

    setUp: (diagram) => readDiagram(grid, diagram),
    splitMoves: splitKeys,
    parseMove: (text) => isDirection(text) ? { text } : undefined,

    play(state, move) {
      const player = grid.beside(state.player, move.text);
      if (player === undefined) return { state, messages: [], surprise: false };
      const messages = player === state.amulet ? ["You pick up the amulet."] : [];
      return { state: { ...state, player, steps: state.steps + 1 }, messages, surprise: false };
    },

    view({ player, amulet, steps, par }) {
      const glyphs = grid.cells.map((cell) => cell === player ? "@" : cell === amulet ? '"' : ".");
      return { rows: grid.rowsOf(glyphs.join("")), steps, par };
    },

    outcome({ player, amulet, steps, par }) {
      if (player !== amulet) return undefined;
      const cause = `Reached the amulet in ${counted(steps, "step")}; par was ${par}.`;
      return { won: true, score: Math.floor(perfectScore * par / steps), cause };
    },

    score: () => 0,
  };
}
