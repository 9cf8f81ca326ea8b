/** What a game supplies in order to have puzzles. The rest of this folder knows no game. */
import type { Refused } from "../game.ts";
import type { Bank, Puzzle } from "./bank.ts";

/** A puzzle as it is put to a player, with the moves that they have made in it. */
export interface Attempt {
  readonly puzzle: Puzzle;
  /** How it is turned and mirrored. 0 is as it stands in the bank. */
  readonly orientation: number;
  readonly moves: readonly string[];
}

/** What an accepted move did. `right` is null if the puzzle goes on. */
export interface Judgement {
  readonly right: boolean | null;
  readonly messages: readonly string[];
}

export interface PuzzleKind<View extends object, Reason extends object> {
  readonly bank: Bank;
  /** In how many ways a puzzle may be turned and mirrored. */
  readonly orientations: number;
  /** The sentence for each code that `judge` refuses with. */
  readonly refusals: Readonly<Record<string, string>>;
  /** Splits a text into moves, in a game where a word such as `wwd` is several moves. */
  readonly splitMoves?: (text: string) => readonly string[];
  /** Returns the canonical spelling of a move, or undefined if the text is not one. */
  readonly readMove: (text: string) => string | undefined;
  /** Judges the next move of an attempt. A refusal must not depend on the answer. */
  readonly judge: (attempt: Attempt, move: string) => Judgement | Refused;
  /** Returns what the player sees. It must not give the answer away. */
  readonly view: (attempt: Attempt, isAnswered: boolean) => View;
  /**
   * Returns why an answer was right or wrong. If the player gave up, the attempt's moves stop short
   * of an answer, and may be none. It is advice, so it is free to improve.
   */
  readonly explain: (attempt: Attempt) => Reason;
}
