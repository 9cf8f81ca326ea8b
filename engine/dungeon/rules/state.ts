/**
 * The dungeon's types: its figures (the constants of a mode), its state, and a move in progress.
 */
import type { Draft } from "../../game.ts";
import type { Grid } from "../../grid.ts";
import type { Chance } from "../../rng.ts";
import type { Cells } from "./cells.ts";

export interface Health {
  readonly hp: number;
  readonly maxHp: number;
}

/** The description of a kind of tile, without its rules. */
export interface TileKind {
  /** One letter, other than `F`. */
  readonly glyph: string;
  readonly name: string;
  /** What the tile does, in words for the legend. */
  readonly effect: string;
  /** Set on items: whether `explore` takes the item or leaves it for later. */
  readonly item?: "taken" | "left";
  /** Set on items that heal. Returns the player's health after taking the item. */
  readonly heal?: (health: Health) => Health;
}

/**
 * A kind of tile with its rules. Dealing, the help and the API are all driven by the list of tiles.
 */
export interface Tile extends TileKind {
  /** Returns how many tiles of this kind a floor has. */
  readonly countOn: (floor: number) => number;
  /**
   * Applies the effect of walking into the revealed tile. Returns whether the player steps onto the
   * tile, stays put, or goes down to the next floor.
   */
  readonly walkInto: (pending: PendingMove, cell: number) => "step" | "stay" | "descend";
}

/**
 * The constants needed to read, draw and describe a floor. The dungeon and the vault share them.
 */
export interface FloorPlan {
  readonly grid: Grid;
  readonly tiles: readonly TileKind[];
  /** Whether numbers stop at `DOOM_CAP`. */
  readonly doom: boolean;
}

/** The constants of one mode and version. Every rule takes them as an argument. */
export interface Figures extends FloorPlan {
  /** The kinds of tile, in the order that a floor deals them. */
  readonly tiles: readonly Tile[];
  readonly startHp: number;
  readonly revealScore: number;
  /** How many dice a monster has on floor 1, and how many floors pass before it gains another. */
  readonly dice: { readonly first: number; readonly floorsPerExtra: number };
  /** What the final score is multiplied by. */
  readonly multiplier: number;
  /** Set in modes whose floors can be finished without a guess. */
  readonly fair: {
    /** The least share of a floor's monster-free tiles that reasoning must reach. */
    readonly share: number;
    /** What a reveal scores in place of `revealScore` when it was a mistake. */
    readonly mistakeScore: number;
  } | null;
  /** The floor whose stairs win, if there is one. */
  readonly floors: number | null;
}

/** The topics of the tips that a new player sees on first meeting each thing. */
export const LESSONS = ["number", "ambush", "item"] as const;
export type Lesson = typeof LESSONS[number];

/** What the last move did to a tile. */
export const DEEDS = ["step", "ambush", "find", "kill", "flag"] as const;
export type Deed = typeof DEEDS[number];

/**
 * The cell that the last move acted on, and what it did there. It is stored as a tuple to keep the
 * state small. Use `recordDeed` and `lastDeedOf`, so that only this file knows the order.
 */
export type StoredDeed<DeedName extends string> = readonly [cell: number, deed: DeedName];

/** Records in a draft state what the current move did to a cell. */
export function recordDeed<DeedName extends string>(
  state: { last: StoredDeed<DeedName> | null },
  cell: number,
  deed: NoInfer<DeedName>,
): void {
  state.last = [cell, deed];
}

/** Returns what the last move did and to which cell, or null if it acted on none. */
export function lastDeedOf<DeedName extends string>(
  { last }: { readonly last: StoredDeed<DeedName> | null },
): { readonly cell: number; readonly deed: DeedName } | null {
  return last && { cell: last[0], deed: last[1] };
}

/**
 * The cell that a hint marks, its probability of a monster, and the cells of the numbers that prove
 * it.
 */
export interface Hint {
  readonly cell: number;
  readonly risk: number;
  readonly proof: readonly number[];
}

/** The part of the state that a new floor replaces. */
export interface FloorState {
  readonly board: Cells;
  /** The player's cell. */
  readonly at: number;
  /** The floor's number, as the player is shown it. */
  readonly floor: number;
  /**
   * The floor number that this floor was dealt with, which sets its monsters' dice. It equals
   * `floor` unless the test command `@floor` has renumbered the floor.
   */
  readonly dealt: number;
  /** The strength of each revealed monster, by cell. */
  readonly foes: Readonly<Record<number, number>>;
  readonly last: StoredDeed<Deed> | null;
}

export interface DungeonState extends FloorState {
  /** No rule reads the mode. It stays because released runs store it. */
  readonly mode: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly score: number;
  readonly mistakes: number;
  /** How many floors the run has been on. */
  readonly stage: number;
  readonly hint: Hint | null;
  /** The tips that the player has met, oldest first. */
  readonly lessons: readonly Lesson[];
  readonly end: { readonly won: boolean; readonly cause: string } | null;
}

/** Called for each tile that a move reveals, with the state just before the reveal. */
export type RevealListener = (before: DungeonState, cell: number, onPurpose: boolean) => void;

/** A move in progress. The rules change its `state` and append to its `messages`. */
export interface PendingMove {
  readonly figures: Figures;
  readonly state: Draft<DungeonState>;
  readonly chance: Chance;
  readonly messages: string[];
  readonly onReveal?: RevealListener;
  surprise: boolean;
}

/** Takes hp from the player, and ends the run with `cause` if no hp is left. */
export function wound({ state }: PendingMove, damage: number, cause: string): void {
  state.hp = Math.max(0, state.hp - damage);
  if (state.hp === 0) state.end = { won: false, cause: `${cause} on floor ${state.floor}.` };
}

/** Records that the player has met the topic of a tip. */
export function teach({ state }: PendingMove, lesson: Lesson): void {
  if (!state.lessons.includes(lesson)) state.lessons = [...state.lessons, lesson];
}
