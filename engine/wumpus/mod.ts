/** Hunt the Wumpus, after Gregory Yob's game of 1972. */
import type { Game } from "../game.ts";
import { parseWumpusMove, type WumpusMove } from "./moves.ts";
import { playWumpus, REFUSALS } from "./play.ts";
import { dealCave, ENDINGS, type WumpusState } from "./state.ts";
import { viewWumpus, type WumpusView } from "./view.ts";

export const wumpus: Game<WumpusState, WumpusMove, WumpusView> = {
  id: "wumpus",
  version: 1,
  modes: ["classic", "shuffled", "lettered"],
  refusals: REFUSALS,
  grid: false,
  start: (mode, chance) => dealCave(mode, chance("deal")),
  parseMove: parseWumpusMove,
  play: (state, move, chance, turn) => playWumpus(state, move, chance(`turn ${turn}`)),
  view: (state, reveal) => viewWumpus(state, reveal !== undefined),
  outcome({ ending }) {
    if (ending === null) return undefined;
    return { won: ending === "slain", score: ending === "slain" ? 1 : 0, cause: ENDINGS[ending] };
  },
  score: () => 0,
};
