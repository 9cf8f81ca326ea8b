/**
 * The records behind the leaderboards. All of them are worked out from players' runs.
 *
 * A score table holds the ranked runs of one mode and version that are compared with each other. It
 * is kept for several periods: all time, each week, and for a daily each day. People and bots are
 * ranked separately. One table in one period, for people or for bots, is a rank list.
 */
import { defineKind } from "./kind.ts";

export type RankList = readonly [bot: boolean, table: string, period: string];

/** What decides a result's place in a rank list: higher rank value first, then earlier, then the run's id. */
export interface Place {
  /** In a timed table this is `rankValueOf` the result. In any other it is the score. */
  readonly rankValue: number;
  readonly at: number;
  /** For a streak, this is its last win. */
  readonly run: string;
}

/** A player's best result in one rank list. */
export interface Best extends Place {
  readonly player: string;
  /** Whether it is ranked with the bots: it is a program's, or was too fast to be a person's. */
  readonly bot: boolean;
  readonly mode: string;
  readonly score: number;
  readonly won?: boolean;
  readonly ms: number | null;
  readonly scoreFirst?: true;
  /** The day that it counts on. For a daily that can be the day before `at`. */
  readonly day: string;
  /** The band of the histogram that it falls in. */
  readonly band: number;
}

/** Each player's bests. A person's runs that are suspected of being a bot's keep a separate best. */
export const BEST = defineKind<
  Best,
  [player: string, table: string, period: string, suspected: "bots"]
>({
  name: "best",
  source: "derived",
  belongsToPlayer: true,
});

/** The same bests again, in the order of each rank list. */
export const RANK = defineKind<
  Best,
  [bot: boolean, table: string, period: string, negatedRankValue: number, at: number, run: string]
>({ name: "rank", source: "derived" });

/** Enough about a rank list to give a rank or a histogram without reading its entries. */
export interface Summary {
  /** The rank value and the time of each of its best entries, best first. */
  readonly top: readonly (readonly [rankValue: number, at: number])[];
  /** For each band of results, how many entries are in it. */
  readonly histogram: readonly (readonly [band: number, count: number])[];
}

export type SummaryItem = Place & Pick<Best, "band">;

/** A change to a rank list that is not yet in its summary. */
export interface SummaryChange {
  readonly removed?: SummaryItem;
  readonly added?: SummaryItem;
}

/** A rank list's summary has the id `""`. Each change that is waiting to join it has a random id. */
export const SUMMARY = defineKind<
  Summary | SummaryChange,
  [bot: boolean, table: string, period: string, id: string]
>({ name: "summary", source: "derived" });

/** A player's streak: of wins in one table, or of days on which they finished any daily. */
export interface Streak {
  readonly length: number;
  readonly longest: number;
  /** For a streak of wins, how many of them fall in the week of `day`. */
  readonly inWeek: number;
  /** The latest run that counted, and the day that it counted on. */
  readonly run: string;
  readonly day: string;
  /** Set on a new streak of days that follows exactly one missed day: the length of the one before. */
  readonly beforeGap?: number;
}

export const STREAK = defineKind<Streak, [player: string, table: string]>({
  name: "streak",
  source: "derived",
  belongsToPlayer: true,
});
