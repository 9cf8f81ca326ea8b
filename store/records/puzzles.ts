/** The records of a player's puzzles: their progress in each game, and their latest misses. */
import * as v from "valibot";
import { Count, defineKind, Id, Time } from "./kind.ts";

/** A Glicko-2 rating, with how unsure it is and how erratic its player has been. */
export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

/** What one finished set did to a rating, in whole points. */
export interface RatingChange {
  readonly run: string;
  readonly at: number;
  readonly from: number;
  readonly to: number;
}

export interface ThemeCount {
  readonly tried: number;
  readonly solved: number;
}

/** All that follows from one player's finished, rated sets in one game. Its size is bounded. */
export interface PuzzleProgress extends Rating {
  readonly sets: number;
  /** The version of the rules, and so of the bank, that `had` refers to. */
  readonly version: number;
  /**
   * By grade, the puzzles that the player has had since they last used that grade up. Each value
   * is a hexadecimal number, in which bit N stands for puzzle N.
   */
  readonly had: Readonly<Record<number, string>>;
  readonly themes: Readonly<Record<string, ThemeCount>>;
  /** The latest sets, oldest first. */
  readonly history: readonly RatingChange[];
}

export const PUZZLE_PROGRESS = defineKind<PuzzleProgress, [player: string, game: string]>({
  name: "rating",
  source: "derived",
  belongsToPlayer: true,
});

const MissSchema = v.object({
  /** The puzzle's id, and the version of the rules whose bank has it. */
  id: v.string(),
  version: Count,
  /** Set if it was missed in a contest. Its player is not told of it until this time. */
  secretUntil: v.optional(Time),
  /** Set if that contest is a race, whose maker can close it sooner. */
  race: v.optional(Id),
});

export type Miss = Readonly<v.InferOutput<typeof MissSchema>>;

/** A player's latest misses, oldest first. They are original, since `prune` deletes practice. */
export const MISSES = defineKind<{ misses: readonly Miss[] }, [player: string]>({
  name: "misses",
  source: "original",
  keySchema: v.strictTuple([Id]),
  schema: v.object({ misses: v.array(MissSchema) }),
  belongsToPlayer: true,
});
