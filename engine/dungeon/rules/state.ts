/** What a dungeon is made of: its figures, its state, and the move that is changing it. */
import type { Draft } from "../../game.ts";
import type { Grid } from "../../grid.ts";
import type { Chance } from "../../rng.ts";
import type { Cells } from "./cells.ts";

export interface Health {
  readonly hp: number;
  readonly maxHp: number;
}

/** A kind of tile, as a player is told of it. */
export interface TileKind {
  /** One letter, other than `F`. */
  readonly glyph: string;
  readonly name: string;
  /** What it does, for the legend. */
  readonly effect: string;
  /** Set on items: whether `explore` takes this one or leaves it for later. */
  readonly item?: "taken" | "left";
  /** Set on items that heal: the player's health once they have taken it. */
  readonly heal?: (health: Health) => Health;
}

/** A kind of tile with its rules. Dealing, the help and the API all follow from the list of them. */
export interface Tile extends TileKind {
  readonly countOn: (floor: number) => number;
  /** The player walks into it, revealed. Says whether they step there, or leave the floor. */
  readonly walkInto: (pending: PendingMove, cell: number) => "step" | "stay" | "descend";
}

/** As much of a table of figures as it takes to read, draw and describe a floor. */
export interface FloorPlan {
  readonly grid: Grid;
  readonly tiles: readonly TileKind[];
  /** Whether numbers stop at `DOOM_CAP`. */
  readonly doom: boolean;
}

/** Everything that one mode and version is played by. Each rule is a function of this table. */
export interface Figures extends FloorPlan {
  /** In the order in which a floor deals them. */
  readonly tiles: readonly Tile[];
  readonly startHp: number;
  readonly revealScore: number;
  /** How many dice a monster has on the first floor, and how many floors each further die takes. */
  readonly dice: { readonly first: number; readonly floorsPerExtra: number };
  /** What the final score is multiplied by. */
  readonly multiplier: number;
  /** Set where floors need no guess. */
  readonly fair: {
    /** The share of a floor's monster-free tiles that reasoning reaches, at the least. */
    readonly share: number;
    /** What a reveal scores in place of `revealScore` when it was a mistake. */
    readonly mistakeScore: number;
  } | null;
  /** The floor whose stairs win, if there is one. */
  readonly floors: number | null;
}

/** Something that a newcomer is taught when they first meet it. */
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

/** The tile that a hint names, its chance of an ambush, and the numbers that prove it. */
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
   * The number that this floor was dealt under, which sets its monsters' dice. It is the same as
   * `floor` unless the test command `@floor` has renumbered the floor since.
   */
  readonly dealt: number;
  /** The strength of each revealed monster, by cell. */
  readonly foes: Readonly<Record<number, number>>;
  readonly last: StoredDeed<Deed> | null;
}

export interface DungeonState extends FloorState {
  /** No rule reads this, but stored states have it. */
  readonly mode: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly score: number;
  readonly mistakes: number;
  /** How many floors the run has been on. */
  readonly stage: number;
  readonly hint: Hint | null;
  /** In the order they came up. */
  readonly lessons: readonly Lesson[];
  readonly end: { readonly won: boolean; readonly cause: string } | null;
}

/** Told of each tile that a move reveals, with the state just before. */
export type RevealListener = (before: DungeonState, cell: number, onPurpose: boolean) => void;

/** One move while it is being played: the rules change `state`, and add to `messages`. */
export interface PendingMove {
  readonly figures: Figures;
  readonly state: Draft<DungeonState>;
  readonly chance: Chance;
  readonly messages: string[];
  readonly onReveal?: RevealListener;
  surprise: boolean;
}

/** Takes hp from the player, and ends the run if that was the last of it. */
export function wound({ state }: PendingMove, damage: number, cause: string): void {
  state.hp = Math.max(0, state.hp - damage);
  if (state.hp === 0) state.end = { won: false, cause: `${cause} on floor ${state.floor}.` };
}

export function teach({ state }: PendingMove, lesson: Lesson): void {
  if (!state.lessons.includes(lesson)) state.lessons = [...state.lessons, lesson];
}
