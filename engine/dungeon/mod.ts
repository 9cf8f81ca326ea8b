/** Minesweeper Dungeon, after the game by Jackson Leung and Fong Cheuk Ting. */
import type { Game } from "../game.ts";
import { giveHint } from "./hint.ts";
import { type DungeonMove, parseDungeonMove } from "./moves.ts";
import { playDungeon, startDungeon } from "./play.ts";
import { REFUSALS } from "./refusals.ts";
import { DOOM_MULTIPLIER, type DungeonMode, MODES } from "./rules.ts";
import type { DungeonState } from "./state.ts";
import { type DungeonView, viewDungeon } from "./view.ts";

function finalScore({ score, mode }: DungeonState): number {
  return MODES[mode].doom ? score * DOOM_MULTIPLIER : score;
}

export const dungeon: Game<DungeonState, DungeonMove, DungeonView> = {
  id: "dungeon",
  version: 1,
  modes: Object.keys(MODES),
  refusals: REFUSALS,
  grid: true,
  start: (mode, chance) => startDungeon(mode as DungeonMode, chance),
  parseMove: parseDungeonMove,
  play: (state, move, chance) => playDungeon(state, move, chance),
  advise(state) {
    const { hint, words } = giveHint(viewDungeon(state));
    return { state: { ...state, hint }, message: words };
  },
  facts: ({ hint: _hint, lessons: _lessons, end, ...facts }) => ({ ...facts, won: end?.won }),
  view: viewDungeon,
  outcome: (state) =>
    state.end
      ? { won: state.end.won, score: finalScore(state), cause: state.end.cause }
      : undefined,
  score: finalScore,
  stage: (state) => state.stage,
};
