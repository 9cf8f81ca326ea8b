/** The rules of Hunt the Wumpus, after Gregory Yob's game of 1972. */
import type { Rules } from "../../game.ts";
import { HINTS } from "../../moves.ts";
import { dealCave, readDiagram } from "./deal.ts";
import { isMapped, type WumpusFigures } from "./figures.ts";
import { printsOf } from "./footprint.ts";
import { parseWumpusMove, type WumpusMove } from "./moves.ts";
import { playWumpus, refusalsOf } from "./play.ts";
import { ENDINGS, labelsOf, type WumpusState } from "./state.ts";
import { viewWumpus, type WumpusView } from "./view.ts";

export function wumpusRules(
  mode: string,
  version: number,
  figures: WumpusFigures,
): Rules<WumpusState, WumpusMove, WumpusView> {
  return {
    game: "wumpus",
    mode,
    version,
    hasSecrets: true,
    refusals: refusalsOf(figures),
    start: (chance) => dealCave(figures, chance("deal")),
    setUp: (diagram, chance) => readDiagram(figures, diagram, chance("deal")),
    parseMove: (text) =>
      (isMapped(figures) && HINTS.get(text)) ||
      parseWumpusMove(text, figures.naming === "lettered"),
    play: (state, move, chance, turn) => playWumpus(figures, state, move, chance, turn),
    view: (state, reveal) => viewWumpus(figures, state, reveal !== undefined),
    outcome({ ending }) {
      if (ending === null) return undefined;
      return { won: ending === "slain", score: ending === "slain" ? 1 : 0, cause: ENDINGS[ending] };
    },
    score: () => 0,
    // The first release stored labels in every mode, and the trail as numbers. Converting to that
    // shape lets a run from any release be compared with its replay.
    facts(state) {
      const { clues: _clues, hint: _hint, ...facts } = state;
      return { ...facts, labels: labelsOf(state), trail: printsOf(state.trail) };
    },
  };
}
