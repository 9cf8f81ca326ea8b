/**
 * Reviews a descent: the route taken through each level, and the mistake that led to each wound.
 */
import type { Ending, Reviewer } from "../../../coach.ts";
import { type Direction, isDirection, type Point } from "../../../grid.ts";
import type { Run } from "../../../run.ts";
import type { Steps } from "../../../steps.ts";
import { counted } from "../../../text.ts";
import type { DescentFigures } from "../rules/figures.ts";
import { AMULET } from "../../levels/level.ts";
import { scoreOf } from "../../levels/stored.ts";
import { type DescentState, unpack } from "../rules/state.ts";
import { takeTurn } from "../rules/turn.ts";
import { type DescentView, viewDescent } from "../rules/view.ts";
import { ADVICE_SEARCH_LIMIT, findUnhurtRoute, type RouteResult } from "../solver/unhurt_route.ts";

/**
 * A `mistake` is the last move before a wound from which the solver still finds a route with no
 * wound. The moves after the mistake, up to the wound, are `cornered`. All other moves are
 * `unhurt`.
 */
export const DESCENT_VERDICTS = ["unhurt", "mistake", "cornered"] as const;

/** After this many moves on a level, only mistakes and wounding moves are reported. */
export const REVIEWED_MOVES = 200;

/** One move, with the point where the player stood after it. */
export interface DescentDecision extends Point {
  /** The run's turn before the move. */
  readonly turn: number;
  readonly key: Direction;
  readonly struck: boolean;
  readonly wounds: number;
  readonly verdict: typeof DESCENT_VERDICTS[number];
  /** The state before the move. `conclude` uses it and then removes it. */
  readonly before?: DescentState;
  /** The view before the move. `conclude` adds it to a level's first move and to mistakes. */
  readonly view?: DescentView;
  /** A shortest route with no wound, starting from `view`. */
  readonly way?: readonly Direction[];
  /**
   * Set on a mistake if the search ran out of budget before proving that no route was left after
   * it.
   */
  readonly unproved?: boolean;
}

function judge(figures: DescentFigures, run: Run<DescentState>, key: string): DescentDecision[] {
  if (!isDirection(key)) return [];
  const { level, position } = unpack(figures, run.state);
  const { at, struck, attackers } = takeTurn(level, position, key)!;
  return [{
    turn: run.turn,
    key,
    ...figures.grid.pointOf(at),
    struck: struck !== undefined,
    wounds: Math.min(run.state.hp, attackers.length),
    verdict: "unhurt",
    before: run.state,
  }];
}

function* routeBefore(figures: DescentFigures, { before }: DescentDecision): Steps<RouteResult> {
  yield;
  const { level, position } = unpack(figures, before!);
  return findUnhurtRoute(level, position, ADVICE_SEARCH_LIMIT);
}

/**
 * Judges a sequence of moves in which only the last move was wounded. If a position has a route
 * with no wound, so does every earlier position of the sequence. A binary search therefore finds
 * the last point at which the wound could be avoided.
 */
function* findMistake(
  figures: DescentFigures,
  moves: readonly DescentDecision[],
): Steps<DescentDecision[]> {
  let [lastEscapable, firstCornered] = [-1, moves.length];
  let found: Partial<DescentDecision> = {};
  let unproved = false;
  // The mistake is usually just before the wound, so the search starts at the end and goes back in
  // doubling strides.
  for (let stride = 1; firstCornered - lastEscapable > 1; stride *= 2) {
    const at = Math.max(firstCornered - stride, Math.ceil((lastEscapable + firstCornered) / 2));
    const way = yield* routeBefore(figures, moves[at]);
    if (typeof way === "string") [firstCornered, unproved] = [at, way === "unknown"];
    else [lastEscapable, found] = [at, { verdict: "mistake", way }];
  }
  return moves.map((move, at) =>
    at < lastEscapable
      ? move
      : at > lastEscapable
      ? { ...move, verdict: "cornered" }
      : { ...move, ...found, unproved }
  );
}

/** Finds the mistake behind each of a level's wounds, and adds the views and routes to draw. */
function* conclude(
  figures: DescentFigures,
  decisions: readonly DescentDecision[],
): Steps<DescentDecision[]> {
  const judged: DescentDecision[] = [];
  for (const [at, { wounds }] of decisions.entries()) {
    if (wounds > 0) {
      judged.push(...yield* findMistake(figures, decisions.slice(judged.length, at + 1)));
    }
  }
  judged.push(...decisions.slice(judged.length));
  if (judged.length === 0) return [];

  const way = yield* routeBefore(figures, judged[0]);
  if (typeof way !== "string") judged[0] = { ...judged[0], way };
  return judged
    .map(({ before, ...move }, at) =>
      at === 0 || move.verdict === "mistake"
        ? { ...move, view: viewDescent(figures, before!) }
        : move
    )
    .filter(({ verdict, wounds }, at) =>
      at < REVIEWED_MOVES || verdict === "mistake" || wounds > 0
    );
}

function explainEnd(
  figures: DescentFigures,
  { state, turn }: Run<DescentState>,
  decisions: readonly DescentDecision[],
): Ending {
  const last = decisions.at(-1);
  if (last?.turn === turn && last.wounds === state.hp) {
    const mistake = decisions.findLast(({ verdict }) => verdict === "mistake");
    const text = mistake
      ? `Avoidable: you still had a way out with no wound at turn ${mistake.turn}.`
      : "No unhurt way through this level was found.";
    return { text, death: { turn, avoidable: mistake !== undefined } };
  }
  const { level, position } = unpack(figures, state);
  const reached = last?.turn === turn && takeTurn(level, position, last.key)!.at;
  if (reached !== level.exit || state.ground[level.exit] !== AMULET) {
    return { text: `You stopped on level ${state.depth}.`, death: null };
  }
  const wounds = figures.hp - state.hp;
  const text = wounds === 0
    ? "You took the amulet unhurt. Only moves over par can have cost you points."
    : `You took the amulet, with ${counted(wounds, "wound")} on the way.`;
  return { text, death: null };
}

export function descentReviewer(figures: DescentFigures): Reviewer<DescentState, DescentDecision> {
  return {
    decidedBetween: (earlier, later) =>
      later.moves > earlier.moves && (earlier.moves < REVIEWED_MOVES || later.hp < earlier.hp),
    *judge(before, move) {
      yield;
      return judge(figures, before, move);
    },
    conclude: (decisions) => conclude(figures, decisions),
    *explainEnd(before, _move, decisions) {
      yield;
      return explainEnd(figures, before, decisions);
    },
    measure: (state) => ({ hp: state.hp, score: scoreOf(state) }),
  };
}
