/** The rules of Minesweeper Dungeon, after the game by Jackson Leung and Fong Cheuk Ting. */
import type { Rules } from "../../game.ts";
import { splitKeys } from "../../grid.ts";
import { readDiagram } from "./diagram.ts";
import { dealFloor } from "./floor.ts";
import { type DungeonMove, parseDungeonMove } from "./moves.ts";
import { playDungeon, startDungeon } from "./play.ts";
import { refusalsOf } from "./refusals.ts";
import type { DungeonState, Figures } from "./state.ts";
import { type DungeonView, viewDungeon } from "./view.ts";

export function dungeonRules(
  mode: string,
  version: number,
  figures: Figures,
): Rules<DungeonState, DungeonMove, DungeonView> {
  const finalScore = ({ score }: DungeonState): number => score * figures.multiplier;
  return {
    game: "dungeon",
    mode,
    version,
    hasSecrets: true,
    refusals: refusalsOf(figures),
    start: (chance) => startDungeon(figures, mode, dealFloor(figures, chance, 1)),
    setUp(diagram) {
      const floor = readDiagram(figures, diagram);
      return "problem" in floor ? floor : { state: startDungeon(figures, mode, floor.state) };
    },
    splitMoves: splitKeys,
    parseMove: parseDungeonMove,
    play: (state, move, chance) => playDungeon(figures, state, move, chance),
    view: (state, reveal) => viewDungeon(figures, state, reveal),
    outcome: (state) =>
      state.end
        ? { won: state.end.won, score: finalScore(state), cause: state.end.cause }
        : undefined,
    score: finalScore,
    stage: (state) => state.stage,
    facts: ({ hint: _hint, lessons: _lessons, end, ...facts }) => ({ ...facts, won: end?.won }),
  };
}
