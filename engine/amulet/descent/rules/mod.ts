/** The rules of the descent: eight levels of monsters, with nothing hidden and no dice. */
import type { Move, Outcome, Rules } from "../../../game.ts";
import { isDirection, splitKeys } from "../../../grid.ts";
import { HINTS } from "../../../moves.ts";
import { describeDeath, describeWin } from "../../levels/messages.ts";
import { dealLevel, type Dealt } from "./deal.ts";
import { readDiagram } from "./diagram.ts";
import type { DescentFigures } from "./figures.ts";
import { AMULET } from "../../levels/level.ts";
import { DESCENT_REFUSALS, playDescent } from "./play.ts";
import { monstersOf, scoreOf } from "../../levels/stored.ts";
import { arriveOn, type DescentState, lastMoveOf } from "./state.ts";
import { type DescentView, viewDescent } from "./view.ts";

function outcomeOf(figures: DescentFigures, state: DescentState): Outcome | undefined {
  const { ground, at, hp, depth } = state;
  const score = scoreOf(state);
  if (ground[at] === AMULET) return { won: true, score, cause: describeWin(figures.hp - hp) };
  if (hp > 0) return undefined;
  const killerCell = lastMoveOf(state)?.attackerCells.at(-1);
  const killer = monstersOf(state).find(({ cell }) => cell === killerCell)!;
  return { won: false, score, cause: describeDeath(figures, killer, depth) };
}

export function descentRules(
  version: number,
  figures: DescentFigures,
): Rules<DescentState, Move, DescentView> {
  const begin = (dealt: Dealt): DescentState => ({
    ...arriveOn(dealt),
    depth: 1,
    hp: figures.hp,
    crossings: [],
  });
  return {
    game: "amulet",
    mode: "descent",
    version,
    hasSecrets: false,
    refusals: DESCENT_REFUSALS,
    start: (chance) => begin(dealLevel(figures, chance, 1)),
    setUp(diagram) {
      const read = readDiagram(figures, diagram);
      return "problem" in read ? read : { state: begin(read.state) };
    },
    splitMoves: splitKeys,
    parseMove: (text) => isDirection(text) ? { text } : HINTS.get(text),
    play: (state, { text }, chance) =>
      isDirection(text)
        ? playDescent(figures, state, text, chance)
        : { state, messages: [], surprise: false },
    view: (state) => viewDescent(figures, state),
    outcome: (state) => outcomeOf(figures, state),
    score: scoreOf,
    stage: ({ depth }) => depth,
    goal: figures.levels.length + 1,
    facts: ({ hint: _hint, route: _route, ...facts }) => facts,
  };
}
