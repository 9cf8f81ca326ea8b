/**
 * The interfaces of a coach, which gives hints during a run and reviews the run afterwards.
 *
 * A coach's advice is not part of the rules. No move depends on it and no replay has to reproduce
 * it, so a coach can improve without a new rules version.
 */
import type { Run } from "./run.ts";
import type { Steps } from "./steps.ts";

/**
 * Works out a hint. Returns the hint's message, and the state with the advice recorded in it for
 * the screen to draw. A hinter may use only what the player can see.
 */
export type Hinter<State> = (state: State) => { readonly state: State; readonly message: string };

/** The review's explanation of how a run ended. */
export interface Ending<Decision = never> {
  readonly text: string;
  /**
   * Set after a death: the turn before the fatal move, and whether the death could have been
   * avoided.
   */
  readonly death: { readonly turn: number; readonly avoidable: boolean } | null;
  /** The decision that `text` describes, with the data needed to draw its board. */
  readonly shown?: Decision;
}

/**
 * Reviews a finished run. A `Decision` is one choice that the player made, with its verdict. A
 * `Study` is what they could have seen during a pause.
 */
export interface Reviewer<State, Decision, Study = unknown> {
  /**
   * Returns whether the player made any decision between two states of one stage. If not, the
   * review skips the moves between the two states.
   */
  readonly decidedBetween: (earlier: State, later: State) => boolean;
  /** Returns the decisions in one logged move, each with its verdict. */
  readonly judge: (before: Run<State>, move: string) => Steps<readonly Decision[]>;
  /** Revises all of a stage's decisions together, for verdicts that depend on later moves. */
  readonly conclude?: (decisions: readonly Decision[]) => Steps<readonly Decision[]>;
  /**
   * Explains how a run ended, given the run before its last move, that move, and the decisions of
   * its last stage.
   */
  readonly explainEnd: (
    before: Run<State>,
    move: string,
    decisions: readonly Decision[],
  ) => Steps<Ending<Decision>>;
  /**
   * Works out what the player could have seen while they paused before a move, using only their
   * view. A review that has this is given the run's `Timeline`.
   */
  readonly studyPause?: (before: Run<State>, move: string) => Steps<Study>;
  /** Returns the values, such as hp and score, that the review's chart plots for a state. */
  readonly measure: (state: State) => Readonly<Record<string, number>>;
}

/**
 * Loads a game's hinter and its reviewer, each on first use, so that the server starts without
 * either.
 */
export interface Coach<State = unknown, Decision = unknown> {
  readonly hint?: () => Promise<Hinter<State>>;
  readonly review?: () => Promise<Reviewer<State, Decision>>;
}

/** The decisions of one stage, and the turns at which the player entered and left the stage. */
export interface StageReview<Decision = unknown> {
  readonly from: number;
  readonly to: number;
  readonly decisions: readonly Decision[];
}

/** One point of the review's chart: what `measure` returned at a turn. */
export interface Sample {
  readonly turn: number;
  readonly figures: Readonly<Record<string, number>>;
}

/** The move with which a run reached one value of its rules' `progress`. */
export interface Split {
  readonly progress: number;
  /** The run's turn after the move, and what its clock read then, without penalties. */
  readonly turn: number;
  readonly ms: number;
}

/** A wait of `ms` between two moves, during which the run was at `turn`. */
export interface Pause<Study = unknown> {
  readonly turn: number;
  readonly ms: number;
  readonly study: Study;
}

/** Where a run's time went. The pauses are its longest few, longest first. */
export interface Timeline<Study = unknown> {
  readonly splits: readonly Split[];
  readonly pauses: readonly Pause<Study>[];
}
