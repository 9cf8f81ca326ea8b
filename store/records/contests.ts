/** The records of dailies and races. */
import * as v from "valibot";
import type { Finish } from "../../engine/result_order.ts";
import { Count, Day, DealSchema, defineKind, Id, Time } from "./kind.ts";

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

/** What a live race has, and a race by link does not. Each round of a live race is a `Race`. */
const LiveSchema = v.object({
  /** The five letters by which people join. */
  code: v.string(),
  /** Whether its maker is its host, who sees every run and cannot enter. */
  hasHost: v.boolean(),
  /** Which race of its series this is, counted from 1. */
  round: Count,
  /** When the boards are handed out. It is null until its maker has pressed Start. */
  startsAt: v.nullable(Time),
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
  /** Set on a rematch: its caller's run in the race before. A live race's maker calls every round. */
  callersRun: v.optional(Id),
  /** Whether its racers are stored as members of its series. A series from before format 3 has none. */
  hasMembers: v.optional(v.boolean()),
  live: v.optional(LiveSchema),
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

/** The race that a code leads to, and until when. That is the latest race to be given the code. */
export interface JoinCode {
  readonly race: string;
  readonly until: number;
}

export const JOIN_CODE = defineKind<JoinCode, [code: string]>({ name: "code", source: "derived" });

/** A player who has joined a series of races. */
const MemberSchema = v.object({
  player: Id,
  series: Id,
  joinedAt: Time,
  /**
   * Their number in the series' roster. In a live race it is also the number of their entry in every
   * round. It is null once they have been barred.
   */
  place: v.nullable(Count),
});

export type Member = Readonly<v.InferOutput<typeof MemberSchema>>;

export const MEMBER = defineKind<Member, [player: string, series: string]>({
  name: "member",
  source: "original",
  belongsToPlayer: true,
  keySchema: v.strictTuple([Id, Id]),
  schema: MemberSchema,
});

/** A series' members, by their places. */
export const ROSTER = defineKind<Member, [series: string, place: number]>({
  name: "roster",
  source: "derived",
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
  /** Its time on reaching each stage, ending with `stage`. A game with no goal keeps none. */
  readonly splits?: readonly number[];
  readonly end: (Finish & { readonly at: number; readonly gaveUp: boolean }) | null;
}

/** Each run in a race has one of 200 numbered entries. */
export const RACE_ENTRY = defineKind<RaceEntry, [race: string, entry: number]>({
  name: "seat",
  source: "derived",
});

/** The runs that have been taken out of a race's standings. They too must open when it closes. */
export const RACE_REMOVED = defineKind<object, [race: string, run: string]>({
  name: "removed",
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
  /** The race that changed. It is unset if the change is to the series' roster. */
  readonly race?: string;
  /** The number of the race's entry that changed. Without it, the race's own record did. */
  readonly entry?: number;
  /** The place in the roster that changed. */
  readonly place?: number;
  /** Set if the change is to the name of that entry's or place's player, or of the race's maker. */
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
