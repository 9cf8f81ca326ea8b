/** The contract between a game's rules and the runner. */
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

/** A refused move, by a key of the rules' `refusals`. It must not depend on anything hidden. */
export interface Refused<Code extends string = string> {
  readonly refusal: Code;
}

/** What `play` answers. */
export type Step<State, Code extends string = string> = Accepted<State> | Refused<Code>;

/** The state that a diagram shows, or a sentence on why it shows none. */
export type Setup<State> = { readonly state: State } | { readonly problem: string };

/** What a game that is played against the clock tells whoever keeps the time. It has no clock itself. */
export interface Timing<State> {
  /** What is added to the run's time. */
  readonly penaltyMs: (state: State) => number;
  /** How many of its moves no hand makes in an instant. They show a run that is too fast to be a person's. */
  readonly deliberateMoves: (state: State) => number;
}

/** Names one set of rules. A seed deals the same game for ever under it. */
export interface Ruleset {
  readonly game: string;
  readonly mode: string;
  readonly version: number;
}

/**
 * One version of one mode of a game. `State` is plain read-only data that survives JSON, and stays
 * small however long the run is. The rules never see the seed, only streams derived from it.
 *
 * The functions are properties, not methods, since TypeScript checks a method's parameters loosely.
 */
export interface Rules<State = unknown, GameMove extends Move = Move, View extends object = object>
  extends Ruleset {
  /** Whether a deal has parts that `view` hides until the end. The contract tests check either answer. */
  readonly hasSecrets: boolean;
  /** The sentence for each refusal code. */
  readonly refusals: Readonly<Record<string, string>>;
  readonly start: (chance: Chance) => State;
  /** Starts from a board drawn as text, in place of a dealt one. */
  readonly setUp?: (diagram: string, chance: Chance) => Setup<State>;
  /** The moves in one text, in a game where a word such as `wwd` is several. */
  readonly splitMoves?: (text: string) => readonly string[];
  /** `text` is in lower case, trimmed and single-spaced. */
  readonly parseMove: (text: string) => GameMove | undefined;
  /** For a hint this only accepts or refuses: what it advises is up to the coach. */
  readonly play: (state: State, move: GameMove, chance: Chance, turn: number) => Step<State>;
  /** What the player knows, built field by field. Given `reveal`, everything that was hidden too. */
  readonly view: (state: State, reveal?: Chance) => View;
  readonly outcome: (state: State) => Outcome | undefined;
  /** The score of a run that stops here without an outcome of its own. */
  readonly score: (state: State) => number;
  /** Which level the run is on, counted from 1, in a game that has several. */
  readonly stage?: (state: State) => number;
  /** How far the run has got, as its rivals in a race are shown. By default its stage. */
  readonly progress?: (state: State) => number;
  readonly timing?: Timing<State>;
  /** A state without any words or advice in it, which are no part of the rules. */
  readonly facts?: (state: State) => unknown;
}

/** A private copy of a state, changed while one move is played. */
export type Draft<State> = { -readonly [Key in keyof State]: State[Key] };
