/** Amulet: a pocket NetHack. Walk to the amulet in as few steps as you can. */
import type { Game, Move } from "../game.ts";
import { type Direction, Grid, isDirection } from "../grid.ts";
import { counted } from "../text.ts";

export const LEVEL: Grid = new Grid(16, 5);

/** The score of a walk as short as par. */
export const PERFECT_SCORE = 100;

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

/** A level before its first step. */
export function placeAmulet(player: number, amulet: number): AmuletState {
  const [from, to] = [LEVEL.pointOf(player), LEVEL.pointOf(amulet)];
  return { player, amulet, steps: 0, par: Math.abs(from.x - to.x) + Math.abs(from.y - to.y) };
}

export const amulet: Game<AmuletState, AmuletMove, AmuletView> = {
  id: "amulet",
  version: 1,
  modes: ["classic"],
  refusals: {},
  grid: true,

  start(_mode, chance) {
    const [player, amulet] = chance("deal").shuffle(LEVEL.cells);
    return placeAmulet(player, amulet);
  },

  parseMove: (text) => isDirection(text) ? { text } : undefined,

  play(state, move) {
    const player = LEVEL.beside(state.player, move.text);
    if (player === undefined) return { state, messages: [], surprise: false };
    const messages = player === state.amulet ? ["You pick up the amulet."] : [];
    return { state: { ...state, player, steps: state.steps + 1 }, messages, surprise: false };
  },

  view({ player, amulet, steps, par }) {
    const glyphs = LEVEL.cells.map((cell) => cell === player ? "@" : cell === amulet ? '"' : ".");
    return { rows: LEVEL.rowsOf(glyphs.join("")), steps, par };
  },

  outcome({ player, amulet, steps, par }) {
    if (player !== amulet) return undefined;
    const cause = `Reached the amulet in ${counted(steps, "step")}; par was ${par}.`;
    return { won: true, score: Math.floor(PERFECT_SCORE * par / steps), cause };
  },

  score: () => 0,
};
