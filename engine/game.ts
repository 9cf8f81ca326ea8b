/** The contract between a game and the runner. */
import type { Chance } from "./rng.ts";

/** How a run ended. */
export interface Outcome {
  readonly won: boolean;
  readonly score: number;
  readonly cause: string;
}

/** A move that has been read. Each game adds its own fields. */
export interface Move {
  /** The one spelling that is logged. Reading it gives this move again. */
  readonly text: string;
  /** Set on moves that turn a ranked run into practice. */
  readonly assist?: "hint" | "test";
  /** The player has seen the warning about that. */
  readonly confirmed?: boolean;
}

/** An accepted move: the new state, what to tell the player, and whether a batch stops here. */
export interface Accepted<State> {
  readonly state: State;
  readonly messages: readonly string[];
  readonly surprise: boolean;
}

/** A refused move, by a key of the game's `refusals`. It must not depend on anything hidden. */
export interface Refused<Code extends string = string> {
  readonly refusal: Code;
}

/** What `play` answers. */
export type Step<State, Code extends string = string> = Accepted<State> | Refused<Code>;

/**
 * One version of one game's rules. `State` is plain read-only data that survives JSON, and stays
 * small however long the run is. A game never sees the seed, only streams derived from it.
 */
export interface Game<State = unknown, GameMove extends Move = Move, View extends object = object> {
  readonly id: string;
  readonly version: number;
  /** The first is the default. */
  readonly modes: readonly string[];
  /** The sentence for each refusal code. */
  readonly refusals: Readonly<Record<string, string>>;
  /** Whether a word of only w, a, s and d is that many moves. */
  readonly grid: boolean;
  start(mode: string, chance: Chance): State;
  /** `text` is in lower case, trimmed and single-spaced. */
  parseMove(text: string, mode: string): GameMove | undefined;
  play(state: State, move: GameMove, chance: Chance, turn: number): Step<State>;
  /** What a hint adds once `play` has accepted it. This is dear, and no later move depends on it. */
  advise?(state: State): { readonly state: State; readonly message: string };
  /** The part of a state that a replay must reproduce, if that is not all of it. */
  facts?(state: State): unknown;
  /** What the player knows, built field by field. Given `reveal`, everything that was hidden too. */
  view(state: State, reveal?: Chance): View;
  outcome(state: State): Outcome | undefined;
  /** The score of a run that stops here without an outcome of its own. */
  score(state: State): number;
  /** Which level the run is on, counted from 1, in a game that has several. */
  stage?(state: State): number;
}

/** A private copy of a state, changed while one move is played. */
export type Draft<State> = { -readonly [Key in keyof State]: State[Key] };
