/** What the reviews of the descent and the delve share: finding the mistake behind each wound. */
import type { Ending } from "../../coach.ts";
import type { Point } from "../../grid.ts";
import type { Run } from "../../run.ts";
import type { Steps } from "../../steps.ts";
import { counted } from "../../text.ts";
import { AMULET, type LevelFigures } from "./level.ts";
import { crossingsOf, type Progress, type StoredLevel } from "./stored.ts";

type LevelState = StoredLevel & Progress;

/**
 * A `mistake` is the last move before a wound from which the solver still finds a route with no
 * wound. The moves after the mistake, up to the wound, are `cornered`. All other moves are
 * `unhurt`.
 */
export const VERDICTS = ["unhurt", "mistake", "cornered"] as const;

/** After this many moves on a level, only mistakes and wounding moves are reported. */
export const REVIEWED_MOVES = 200;

/** One move, with the point where the player stood after it. */
export interface LevelDecision<State = unknown, View = unknown, Way = unknown> extends Point {
  /** The run's turn before the move. */
  readonly turn: number;
  readonly wounds: number;
  readonly verdict: typeof VERDICTS[number];
  /** The state before the move. `findMistakes` uses it and then removes it. */
  readonly before?: State;
  /** The view before the move. `findMistakes` adds it to a level's first move and to mistakes. */
  readonly view?: View;
  /** A route with no wound, starting from `view`. */
  readonly way?: Way;
  /**
   * Set on a mistake if the search ran out of budget before proving that no route was left after
   * it.
   */
  readonly unproved?: boolean;
}

/** What the review needs from a mode. */
export interface LevelCoach<Decision extends LevelDecision> {
  /** Finds a route with no wound, or says that there is none, or that the budget ran out. */
  readonly wayFrom: (
    state: NonNullable<Decision["before"]>,
  ) => Steps<NonNullable<Decision["way"]> | "none" | "unknown">;
  readonly viewOf: (state: NonNullable<Decision["before"]>) => Decision["view"];
}

/**
 * Judges a sequence of moves in which only the last move was wounded. If a position has a route
 * with no wound, so does every earlier position of the sequence. A binary search therefore finds
 * the last point at which the wound could be avoided.
 */
function* findMistake<Decision extends LevelDecision>(
  { wayFrom }: LevelCoach<Decision>,
  moves: readonly Decision[],
): Steps<Decision[]> {
  let [lastEscapable, firstCornered] = [-1, moves.length];
  let lastWay: Decision["way"];
  let unproved = false;
  // The mistake is usually just before the wound, so the search starts at the end and goes back in
  // doubling strides.
  for (let stride = 1; firstCornered - lastEscapable > 1; stride *= 2) {
    const at = Math.max(firstCornered - stride, Math.ceil((lastEscapable + firstCornered) / 2));
    const way = yield* wayFrom(moves[at].before!);
    if (typeof way === "string") [firstCornered, unproved] = [at, way === "unknown"];
    else [lastEscapable, lastWay] = [at, way];
  }
  return moves.map((move, at) =>
    at < lastEscapable
      ? move
      : at > lastEscapable
      ? { ...move, verdict: "cornered" }
      : { ...move, verdict: "mistake", way: lastWay, unproved }
  );
}

/** Finds the mistake behind each of a level's wounds, and adds the views and routes to draw. */
export function* findMistakes<Decision extends LevelDecision>(
  coach: LevelCoach<Decision>,
  decisions: readonly Decision[],
): Steps<Decision[]> {
  const judged: Decision[] = [];
  for (const [at, { wounds }] of decisions.entries()) {
    if (wounds > 0) {
      judged.push(...yield* findMistake(coach, decisions.slice(judged.length, at + 1)));
    }
  }
  judged.push(...decisions.slice(judged.length));
  if (judged.length === 0) return [];

  const way = judged[0].way ?? (yield* coach.wayFrom(judged[0].before!));
  if (typeof way !== "string") judged[0] = { ...judged[0], way };
  return judged
    .map(({ before, ...move }, at) => {
      const isDrawn = at === 0 || move.verdict === "mistake";
      return (isDrawn ? { ...move, view: coach.viewOf(before!) } : move) as Decision;
    })
    .filter(({ verdict, wounds }, at) =>
      at < REVIEWED_MOVES || verdict === "mistake" || wounds > 0
    );
}

/**
 * Returns, for each wound, the moves that led to it: from the mistake behind it, or else from the
 * previous wound or the level's start.
 */
export function woundsOf<Decision extends LevelDecision>(
  decisions: readonly Decision[],
): Decision[][] {
  let first = 0;
  return decisions.flatMap(({ verdict, wounds }, at) => {
    if (verdict === "mistake") first = at;
    if (wounds === 0) return [];
    const moves = decisions.slice(first, at + 1);
    first = at + 1;
    return [moves];
  });
}

/** Returns whether a move that the review reports was made between two states of one level. */
export function decidedBetween(earlier: LevelState, later: LevelState): boolean {
  return later.moves > earlier.moves &&
    (earlier.moves < REVIEWED_MOVES || later.wounds > earlier.wounds);
}

/**
 * Explains how a run ended, given the run before its last move, the decisions of its last level, and
 * its last move, unless that was no move on the level.
 */
export function explainEnd(
  { grid }: LevelFigures,
  { state, turn }: Run<LevelState>,
  decisions: readonly LevelDecision[],
  last: LevelDecision | undefined,
): Ending {
  if (last?.wounds === state.hp) {
    const mistake = decisions.findLast(({ verdict }) => verdict === "mistake");
    const text = mistake
      ? `Avoidable: you still had a way out with no wound at turn ${mistake.turn}.`
      : "No unhurt way through this level was found.";
    return { text, death: { turn, avoidable: mistake !== undefined } };
  }
  if (!last || state.ground[grid.cellOf(last)] !== AMULET) {
    return { text: `You stopped on level ${state.depth}.`, death: null };
  }
  const wounds = crossingsOf(state).reduce((sum, { wounds }) => sum + wounds, state.wounds);
  const text = wounds === 0
    ? "You took the amulet unhurt. Only moves over par can have cost you points."
    : `You took the amulet, with ${counted(wounds, "wound")} on the way.`;
  return { text, death: null };
}
