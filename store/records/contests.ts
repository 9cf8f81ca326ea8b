/** The records of dailies and races. */
import * as v from "valibot";
import type { Finish } from "../../engine/result_order.ts";
import { Day, DealSchema, defineKind, Id, Time } from "./kind.ts";

const DailyContestSchema = v.object({
  kind: v.literal("daily"),
  id: v.string(),
  day: Day,
  closesAt: Time,
  /**
   * It is fixed by the day's first player, so that everyone plays the same game that day, even if a
   * new version of the rules is released.
   */
  deal: DealSchema,
});

const RaceSchema = v.object({
  kind: v.literal("race"),
  id: Id,
  /** Its maker can bring this forward. */
  closesAt: Time,
  deal: DealSchema,
  /** The id of the player who made it, or null once they have been deleted. */
  maker: v.nullable(Id),
  madeAt: Time,
  allowsBots: v.boolean(),
  /** A race and its rematches are a series. This is the id of the first race in it. */
  series: Id,
  /** The ids of the races before it in its series, oldest first, as far back as its tally goes. */
  earlier: v.array(Id),
  /** The id of its rematch, once one has been called. */
  next: v.nullable(Id),
});

export type DailyContest = Readonly<v.InferOutput<typeof DailyContestSchema>>;
export type Race = Readonly<v.InferOutput<typeof RaceSchema>>;
export type Contest = DailyContest | Race;

export const CONTEST = defineKind<Contest, [contest: string]>({
  name: "contest",
  source: "original",
  keySchema: v.strictTuple([v.string()]),
  schema: v.variant("kind", [DailyContestSchema, RaceSchema]),
});

/** The run that is a player's one counted try at a contest. */
export const ATTEMPT = defineKind<{ run: string }, [player: string, contest: string]>({
  name: "attempt",
  source: "derived",
  belongsToPlayer: true,
});

/** The races that a player has made, oldest first. Only the key holds any information. */
export const RACE_MADE = defineKind<object, [player: string, madeAt: number, race: string]>({
  name: "made",
  source: "derived",
  belongsToPlayer: true,
});

/** What a race's standings need to know about one of its runs. It says nothing about the board. */
export interface RaceEntry {
  readonly run: string;
  readonly player: string;
  /** Whether its player is a program, or played too fast to be a person. */
  readonly bot: boolean;
  /** How far it has got, by the rules' `progress`. */
  readonly stage: number;
  readonly end: (Finish & { readonly at: number; readonly gaveUp: boolean }) | null;
}

/** Each run in a race has one of 200 numbered entries. */
export const RACE_ENTRY = defineKind<RaceEntry, [race: string, entry: number]>({
  name: "seat",
  source: "derived",
});

/** The entries that have finished, best first, so that a race's winner is one read. */
export const RACE_FINISHER = defineKind<
  RaceEntry,
  [race: string, negatedRankValue: number, at: number, run: string]
>({ name: "finish", source: "derived" });

/**
 * Says which record of a race has changed, so that a process which shows the race reads that one
 * and no other.
 */
export interface RaceChange {
  readonly race: string;
  /** The number of the entry that changed. Without it, the race's own record did. */
  readonly entry?: number;
  /** Set if the change is to the name of that entry's player, or of the race's maker. */
  readonly renamed?: true;
}

/**
 * The changes to the races of one series, in order of time. With `true` in place of a time, the key
 * holds a counter of them. KV sorts that key last, so one call reads the latest changes and the
 * count.
 */
export const RACE_CHANGE = defineKind<
  RaceChange | Deno.KvU64,
  [series: string, at: number | true, id: string]
>({
  name: "race change",
  source: "derived",
});
