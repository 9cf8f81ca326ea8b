/**
 * The contract for advice. Nothing that a coach says is part of the rules: no move depends on it and
 * no replay must reproduce it, so a coach can improve while old runs stay valid.
 */
import type { Run } from "./run.ts";
import type { Steps } from "./steps.ts";

/** Gives a hint: its words, and the state with it lit. It may go only by what the player can see. */
export type Hinter<State> = (state: State) => { readonly state: State; readonly message: string };

/** The verdict on how a run ended. */
export interface Ending<Decision = never> {
  readonly text: string;
  /** After a death: the run's turn before the fatal move, and whether there was a way out. */
  readonly death: { readonly turn: number; readonly avoidable: boolean } | null;
  /** The decision that the verdict speaks of, with whatever it takes to draw its board. */
  readonly shown?: Decision;
}

/** Looks back over a finished run. A `Decision` is one choice that the player made, judged. */
export interface Reviewer<State, Decision> {
  /** Whether anything was decided between two states of one stage. If not, no move between is read. */
  readonly decidedBetween: (earlier: State, later: State) => boolean;
  /** The decisions in one logged move. */
  readonly judge: (before: Run<State>, move: string) => Steps<readonly Decision[]>;
  /** A second look at all of a stage's decisions, where what followed one bears on its verdict. */
  readonly conclude?: (decisions: readonly Decision[]) => Steps<readonly Decision[]>;
  /** How a run ended, from the run before its last move, that move, and its last stage's decisions. */
  readonly explainEnd: (
    before: Run<State>,
    move: string,
    decisions: readonly Decision[],
  ) => Steps<Ending<Decision>>;
  /** The figures to chart over a run. */
  readonly measure: (state: State) => Readonly<Record<string, number>>;
}

/** Loads each half of a coach on first use, so that the server starts without either. */
export interface Coach<State = unknown, Decision = unknown> {
  readonly hint?: () => Promise<Hinter<State>>;
  readonly review?: () => Promise<Reviewer<State, Decision>>;
}

/** The decisions of one stage, and the turns at which it was entered and left. */
export interface StageReview<Decision = unknown> {
  readonly from: number;
  readonly to: number;
  readonly decisions: readonly Decision[];
}

/** What `measure` gave at one turn. */
export interface Sample {
  readonly turn: number;
  readonly figures: Readonly<Record<string, number>>;
}
