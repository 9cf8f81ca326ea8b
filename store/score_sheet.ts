/**
 * Works out a player's bests and streaks, in memory. The end of a run, a restore and `verify` all
 * use this one calculation: the first starts from what is stored, and the others from nothing.
 */
import { dayOf, weekOf } from "../engine/calendar.ts";
import { isTimed, type Playable, type Table, tableOf } from "../engine/catalog.ts";
import { meritOf } from "../engine/merit.ts";
import { bandOf } from "./census.ts";
import { type Best, bestKey, periods } from "./leaderboards.ts";
import { finishOfRun, isTooFast, type RunRecord } from "./records.ts";
import { type Streak, streakAfter, streakKey, type StreakLink } from "./streaks.ts";

/** A best or a streak, under its key in the database. */
export interface Score {
  readonly key: Deno.KvKey;
  readonly value: Best | Streak;
}

export function isBest(value: Best | Streak): value is Best {
  return "merit" in value;
}

export function tableOfRun<Edition extends Playable>(
  edition: Edition,
  { contest }: RunRecord,
): Table<Edition> {
  return tableOf(edition, Boolean(contest?.day));
}

/** A daily counts on the day that it was started, even if it ends after midnight. */
function dayOfRun({ contest, activeAt }: RunRecord): string {
  return contest?.day ?? dayOf(activeAt);
}

/** The keys of the streak and of the bests that a run can change. The all-time best is first. */
export function scoreKeysOf(
  edition: Playable,
  record: RunRecord,
): { streak?: Deno.KvKey; bests: Deno.KvKey[] } {
  const table = tableOfRun(edition, record);
  const counts = record.ranked && record.run.outcome !== null;
  if (!table.ranking || !(counts || record.endedStreak)) return { bests: [] };
  const day = dayOfRun(record);
  const spans = [
    periods.all,
    periods.week(weekOf(day)),
    ...table.isDaily ? [periods.day(day)] : [],
  ];
  const suspected = isTooFast(edition.rules, record);
  const hasStreak = table.isDaily || table.ranking.by === "streak";
  return {
    streak: hasStreak ? streakKey(record.owner, table) : undefined,
    bests: counts ? spans.map((period) => bestKey(record.owner, table.id, period, suspected)) : [],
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

  get<Value extends Best | Streak>(key: Deno.KvKey): Value | null {
    return this.#scores.get(key.join())?.value as Value ?? null;
  }

  /** Counts a run, if it is one that counts. If it became the latest of a streak, gives its place there. */
  add(edition: Playable, record: RunRecord): StreakLink | undefined {
    const keys = scoreKeysOf(edition, record);
    const table = tableOfRun(edition, record);
    const link = keys.streak && this.#addToStreak(keys.streak, table, record);
    const finish = finishOfRun(edition.rules, record);
    if (!finish || !table.isDaily && table.ranking?.by !== "score" && !finish.won) return link;

    // In a table of streaks the score is the streak: all of it, and then this week's part of it.
    const streak = keys.streak && !table.isDaily ? this.get<Streak>(keys.streak) : null;
    for (const [index, key] of keys.bests.entries()) {
      const result = streak ? { ...finish, score: [streak.length, streak.inWeek][index] } : finish;
      this.#offer(key, {
        player: record.owner,
        bot: record.bot || isTooFast(edition.rules, record),
        mode: record.run.mode,
        at: record.activeAt,
        day: dayOfRun(record),
        run: record.id,
        ...result,
        merit: isTimed(table) ? meritOf(result) : result.score,
        band: bandOf(table, result),
      });
    }
    return link;
  }

  #addToStreak(key: Deno.KvKey, table: Table, record: RunRecord): StreakLink | undefined {
    const old = this.get<Streak>(key);
    const streak = streakAfter(old, table, record, dayOfRun(record));
    this.#scores.set(key.join(), { key, value: streak });
    if (streak === old || streak.run !== record.id || !record.ranked) return undefined;
    return { length: streak.length, previous: old && streak.length > 1 ? old.run : null };
  }

  /** Of two equal results, the one that ended first stays. */
  #offer(key: Deno.KvKey, best: Best): void {
    const old = this.get<Best>(key);
    if (old && (best.merit - old.merit || old.at - best.at) <= 0) return;
    this.#scores.set(key.join(), { key, value: best });
  }
}
