/** The state of a dungeon run, and the scratch pad on which one move changes it. */
import type { Draft } from "../game.ts";
import type { Chance } from "../rng.ts";
import type { Board } from "./board.ts";
import type { DungeonMode } from "./rules.ts";

/** Something that a newcomer is taught when they first meet it. */
export type Lesson = "number" | "ambush" | "item";

/** What the last move did to a tile. */
export type Deed = "step" | "ambush" | "find" | "kill" | "flag";

/** The tile that a hint names, its chance of a monster, and the numbers that prove it. */
export interface Hint {
  readonly cell: number;
  readonly risk: number;
  readonly proof: readonly number[];
}

export interface DungeonState {
  readonly mode: DungeonMode;
  readonly board: Board;
  /** The player's cell. */
  readonly at: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly score: number;
  readonly mistakes: number;
  /** The floor number shown. */
  readonly floor: number;
  /** The floor number this board and its dice were dealt as. Only `@floor` parts the two. */
  readonly dealt: number;
  /** How many floors the run has been on. */
  readonly stage: number;
  /** The strength of each revealed monster, by cell. */
  readonly foes: Readonly<Record<number, number>>;
  readonly last: readonly [cell: number, deed: Deed] | null;
  readonly hint: Hint | null;
  /** In the order they came up. */
  readonly lessons: readonly Lesson[];
  readonly end: { readonly won: boolean; readonly cause: string } | null;
}

/** Told of each tile that a move reveals, with the state just before. */
export type RevealListener = (before: DungeonState, cell: number, onPurpose: boolean) => void;

/** One move in progress. */
export interface Turn {
  readonly state: Draft<DungeonState>;
  readonly chance: Chance;
  readonly messages: string[];
  readonly onReveal?: RevealListener;
  surprise: boolean;
}

/** Takes hp from the player, and ends the run if that was the last of it. */
export function wound({ state }: Turn, damage: number, cause: string): void {
  state.hp = Math.max(0, state.hp - damage);
  if (state.hp === 0) state.end = { won: false, cause: `${cause} on floor ${state.floor}.` };
}

export function teach({ state }: Turn, lesson: Lesson): void {
  if (!state.lessons.includes(lesson)) state.lessons = [...state.lessons, lesson];
}
