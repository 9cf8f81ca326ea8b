/**
 * Works out a player's bests and streaks, in memory. The end of a run, a restore and `verify` all
 * use this one calculation: the first starts from what is stored, and the others from nothing.
 */
import { weekOf } from "../../engine/calendar.ts";
import type { Playable, ScoreTable } from "../../engine/catalog.ts";
import { type Finish, rankValueOf, scoreBandOf, timeBandOf } from "../../engine/result_order.ts";
import type { Key } from "../records/kind.ts";
import type { Best, Streak } from "../records/ranking.ts";
import type { RunRecord, StreakLink } from "../records/runs.ts";
import { isTooFast } from "../runs/timing.ts";
import { bestKey, periods } from "./bests.ts";
import { dayStreakAfter, streakKey, winStreakAfter } from "./streaks.ts";

/** One run's result, as it counts in a score table. */
export interface ScoredResult {
  readonly table: ScoreTable<Playable>;
  readonly record: RunRecord;
  /** The day that it counts on. */
  readonly day: string;
  /** Null for a run that has no score, and only ends a streak of wins. */
  readonly finish: Finish | null;
}

/** A best or a streak, with its key in the database. */
export interface Score {
  readonly key: Deno.KvKey;
  readonly value: Best | Streak;
}

export function isBest(value: Best | Streak): value is Best {
  return "rankValue" in value;
}

/** The band of the histogram for a result. It is a rank value, so that bands sort as results do. */
export function bandOf(table: ScoreTable, { won, score, ms, scoreFirst }: Finish): number {
  if (!table.isTimed) return scoreBandOf(score);
  const time = table.ranking?.by === "time" && ms !== null ? timeBandOf(ms) : null;
  return rankValueOf({ won, score: scoreBandOf(score), ms: time, scoreFirst });
}

/**
 * The keys of the streak and of the bests that a result can change. The bests are all-time, weekly,
 * and daily.
 */
export function scoreKeysOf(
  { table, record, day, finish }: ScoredResult,
): { streak?: Key<Streak>; bests: Key<Best>[] } {
  const spans = [
    periods.all,
    periods.week(weekOf(day)),
    ...table.isDaily ? [periods.day(day)] : [],
  ];
  const suspected = isTooFast(table.edition.rules, record);
  const hasStreak = table.isDaily || table.ranking?.by === "streak";
  // A daily lists every finish, and so does a table of scores. Tables of times and streaks list
  // only wins.
  const isListed = finish && (finish.won || table.isDaily || table.ranking?.by === "score");
  return {
    streak: hasStreak ? streakKey(record.owner, table) : undefined,
    bests: isListed
      ? spans.map((period) => bestKey(record.owner, table.id, period, suspected))
      : [],
  };
}

export class ScoreSheet {
  readonly #scores = new Map<string, Score>();

  constructor(scores: Iterable<Score> = []) {
    for (const score of scores) this.#scores.set(score.key.join(), score);
  }

  get all(): Score[] {
    return [...this.#scores.values()];
  }

  get<Value>(key: Key<Value>): Value | null {
    return this.#scores.get(key.join())?.value as Value ?? null;
  }

  /**
   * Counts a result. If that makes its run the latest of a streak, this returns the run's place
   * there.
   */
  add(result: ScoredResult): StreakLink | undefined {
    const { table, record, day, finish } = result;
    const keys = scoreKeysOf(result);
    const link = keys.streak && this.#addToStreak(keys.streak, result);
    if (!finish) return undefined;

    // In a table of streaks the score is the streak's length: in full for all time, and only this
    // week's wins for the week.
    const streak = keys.streak && !table.isDaily ? this.get(keys.streak) : null;
    for (const [index, key] of keys.bests.entries()) {
      const listed = streak ? { ...finish, score: [streak.length, streak.inWeek][index] } : finish;
      this.#keepIfBetter(key, {
        player: record.owner,
        bot: record.bot || isTooFast(table.edition.rules, record),
        mode: record.run.mode,
        at: record.activeAt,
        day,
        run: record.id,
        ...listed,
        rankValue: table.isTimed ? rankValueOf(listed) : listed.score,
        band: bandOf(table, listed),
      });
    }
    return link;
  }

  #addToStreak(
    key: Key<Streak>,
    { table, record: { id }, day, finish }: ScoredResult,
  ): StreakLink | undefined {
    const old = this.get(key);
    const streak = table.isDaily
      ? dayStreakAfter(old, id, day)
      : winStreakAfter(old, id, day, finish?.won === true);
    this.#scores.set(key.join(), { key, value: streak });
    if (streak.run !== id) return undefined;
    return { length: streak.length, previous: old && streak.length > 1 ? old.run : null };
  }

  /** Of two equal results, the one that ended first is kept. */
  #keepIfBetter(key: Key<Best>, best: Best): void {
    const old = this.get(key);
    if (old && (best.rankValue - old.rankValue || old.at - best.at) <= 0) return;
    this.#scores.set(key.join(), { key, value: best });
  }
}
