/** The rules of the delve: eight levels that each need a tool, with nothing hidden and no dice. */
import type { Move, Outcome, Rules } from "../../../game.ts";
import { splitKeys } from "../../../grid.ts";
import { HINTS } from "../../../moves.ts";
import { finish } from "../../../steps.ts";
import { AMULET } from "../../levels/level.ts";
import { describeDeath, describeWin } from "../../levels/messages.ts";
import { crossingsOf, monstersOf, scoreOf } from "../../levels/stored.ts";
import { type Action, ACTIONS, type Tool, TOOLS } from "./actions.ts";
import { dealLevel, type Dealt } from "./deal.ts";
import { readDiagram } from "./diagram.ts";
import type { DelveFigures } from "./figures.ts";
import { DELVE_REFUSALS, pick, playAction } from "./play.ts";
import { arriveOn, type DelveState } from "./state.ts";
import { type DelveView, viewDelve } from "./view.ts";

/** An action on the level, a pick, or with neither field a hint. */
export interface DelveMove extends Move {
  readonly action?: Action;
  readonly picks?: Tool;
}

const MOVES: ReadonlyMap<string, DelveMove> = new Map<string, DelveMove>([
  ...[...ACTIONS].map(([text, action]) => [text, { text, action }] as const),
  ...TOOLS.map((picks) => [`pick ${picks}`, { text: `pick ${picks}`, picks }] as const),
  ...HINTS,
]);

/** Players also name a tool's direction in words, as in `leap up`. */
const KEYS_BY_WORD: Readonly<Record<string, string>> = {
  up: "w",
  left: "a",
  down: "s",
  right: "d",
};

export function parseDelveMove(text: string): DelveMove | undefined {
  return MOVES.get(text.replace(/\b(up|left|down|right)$/, (word) => KEYS_BY_WORD[word]));
}

function outcomeOf(figures: DelveFigures, state: DelveState): Outcome | undefined {
  const { ground, at, hp, depth, last } = state;
  const score = scoreOf(state);
  if (ground[at] === AMULET) {
    const wounds = crossingsOf(state).reduce((sum, crossing) => sum + crossing.wounds, 0);
    return { won: true, score, cause: describeWin(wounds) };
  }
  if (hp > 0) return undefined;
  const killer = monstersOf(state).find(({ cell }) => cell === last!.by.at(-1))!;
  return { won: false, score, cause: describeDeath(figures, killer, depth) };
}

/** Returns the state of a run that begins on this level, holding the tools of its start. */
export function beginOn(figures: DelveFigures, dealt: Dealt): DelveState {
  return {
    ...arriveOn(dealt, null),
    depth: 1,
    hp: figures.hp,
    crossings: [],
    held: dealt.start.tools,
  };
}

export function delveRules(
  version: number,
  figures: DelveFigures,
): Rules<DelveState, DelveMove, DelveView> {
  return {
    game: "amulet",
    mode: "delve",
    version,
    hasSecrets: false,
    refusals: DELVE_REFUSALS,
    start: (chance) => beginOn(figures, finish(dealLevel(figures, chance, 1))),
    setUp(diagram) {
      const read = readDiagram(figures, diagram);
      return "problem" in read ? read : { state: beginOn(figures, read.state) };
    },
    splitMoves: splitKeys,
    parseMove: parseDelveMove,
    play(state, { action, picks }, chance) {
      if (picks) return pick(state, picks);
      if (state.offer) return { refusal: "pick-first" };
      if (action) return playAction(figures, state, action, chance);
      return { state, messages: [], surprise: false };
    },
    view: (state) => viewDelve(figures, state),
    outcome: (state) => outcomeOf(figures, state),
    score: scoreOf,
    stage: ({ depth }) => depth,
    goal: figures.levels.length + 1,
    facts: ({ route: _route, ...facts }) => facts,
  };
}
