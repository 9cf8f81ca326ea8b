/** The interfaces that a game's rules implement, and that the runner in `run.ts` calls. */
import type { Chance } from "./rng.ts";
import type { Steps } from "./steps.ts";

/** How a run ended. */
export interface Outcome {
  readonly won: boolean;
  readonly score: number;
  readonly cause: string;
}

/** A parsed move. Each game adds its own fields. */
export interface Move {
  /** The canonical spelling, which is logged. Parsing this text returns the same move. */
  readonly text: string;
  /** Set on hints and test commands, which turn a ranked run into practice. */
  readonly assist?: "hint" | "test";
  /** Whether the player has confirmed that the run may become practice. */
  readonly confirmed?: boolean;
}

/**
 * An accepted move: the new state, and the messages for the player. A `surprise` is something that
 * the player should see before going on, so the rest of the batch is dropped.
 */
export interface Accepted<State> {
  readonly state: State;
  readonly messages: readonly string[];
  readonly surprise: boolean;
  /**
   * Set if the move ends a stage, and the next is slow to deal. `state` is then the old stage as the
   * player leaves it, and this computes the state that the move really leads to.
   */
  readonly dealNext?: () => Steps<State>;
}

/**
 * A refused move. The code is a key of the rules' `refusals`, and must not depend on anything
 * hidden from the player.
 */
export interface Refused<Code extends string = string> {
  readonly refusal: Code;
}

/** The result of playing one move. */
export type Step<State, Code extends string = string> = Accepted<State> | Refused<Code>;

/**
 * The result of reading a diagram: a state, or a sentence that says what is wrong with the diagram.
 */
export type Setup<State> = { readonly state: State } | { readonly problem: string };

/** What the server needs in order to time a run. The rules never read a clock themselves. */
export interface Timing<State> {
  /** Returns the penalty that is added to the run's time. */
  readonly penaltyMs: (state: State) => number;
  /**
   * Returns how many moves so far needed thought from a person. A run that averages too little time
   * for each such move is treated as a bot's.
   */
  readonly deliberateMoves: (state: State) => number;
  /** Set if wins and losses rank together, by score and then by time. Giving up then gets no time. */
  readonly scoreFirst?: true;
}

/** Identifies one set of rules. Under one ruleset, a seed always deals the same game. */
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
  /**
   * Whether `view` hides part of the deal until the run ends. The contract tests check the claim.
   */
  readonly hasSecrets: boolean;
  /** The sentence for each refusal code. */
  readonly refusals: Readonly<Record<string, string>>;
  /** Deals the first state. */
  readonly start: (chance: Chance) => State;
  /** Builds the first state from a diagram, instead of dealing one. */
  readonly setUp?: (diagram: string, chance: Chance) => Setup<State>;
  /** Splits a text into moves, in a game where a word such as `wwd` is several moves. */
  readonly splitMoves?: (text: string) => readonly string[];
  /** Parses one move, or returns undefined. `text` is in lower case, trimmed and single-spaced. */
  readonly parseMove: (text: string) => GameMove | undefined;
  /** Plays one move. A hint is only accepted or refused here: the coach supplies its advice. */
  readonly play: (state: State, move: GameMove, chance: Chance, turn: number) => Step<State>;
  /**
   * Returns what the player knows, built field by field so that nothing hidden leaks. When `reveal`
   * is given, the view also includes everything that was hidden.
   */
  readonly view: (state: State, reveal?: Chance) => View;
  /** Returns a view without whatever must be kept back while the run's daily or race is open. */
  readonly whileSealed?: (view: View) => View;
  /** Returns how the game ended, or undefined while it goes on. */
  readonly outcome: (state: State) => Outcome | undefined;
  /** Returns the score of a run that stops in this state, by `quit` or at the turn limit. */
  readonly score: (state: State) => number;
  /** Returns the floor or level that the run is on, counted from 1, in a game that has several. */
  readonly stage?: (state: State) => number;
  /** Returns the measure of progress that rivals in a race see. The default is the stage. */
  readonly progress?: (state: State) => number;
  /** The progress at which the game is won. Racers' times at each step towards it are kept. */
  readonly goal?: number;
  readonly timing?: Timing<State>;
  /**
   * Returns the state without its wording and advice, which are not part of the rules. A replay
   * must reproduce this value. The default is the whole state.
   */
  readonly facts?: (state: State) => unknown;
}

/** A mutable shallow copy of a state, which the rules change while they play one move. */
export type Draft<State> = { -readonly [Key in keyof State]: State[Key] };
