/** What the end of a ranked run does to its player's streaks and bests. */
import { addDays, dayOf, weekOf } from "../engine/calendar.ts";
import { type Playable, tableOf } from "../engine/catalog.ts";
import { type Best, periods, rankKey } from "./leaderboards.ts";
import type { Database } from "./database.ts";
import { keys } from "./keys.ts";
import type { RunRecord } from "./records.ts";
import { Write } from "./write.ts";

/** Wins in a row; in the daily, days in a row. */
export interface Streak {
  readonly length: number;
  readonly longest: number;
  /** The part of `length` that falls in the week of `day`. */
  readonly inWeek: number;
  /** The latest run that counted, and its day. */
  readonly run: string;
  readonly day: string;
}

/** A win's place in its streak. Following `previous` checks a streak run by run. */
export interface StreakLink {
  readonly length: number;
  readonly previous: string | null;
}

/** A streak of wins belongs to one version of the rules, and a streak of days goes on through all. */
function streakKey(player: string, { rules, daily }: Playable): Deno.KvKey {
  return keys.streak(player, tableOf(daily ? { ...rules, version: 1 } : rules));
}

function extend(old: Streak | null, record: RunRecord, day: string): Streak {
  const ofDays = Boolean(record.contest?.day);
  const counts = ofDays || record.run.outcome?.won;
  const unbroken = old && (!ofDays || old.day === addDays(day, -1)) ? old : null;
  const length = counts ? (unbroken?.length ?? 0) + 1 : 0;
  const earlier = unbroken && weekOf(unbroken.day) === weekOf(day) ? unbroken.inWeek : 0;
  const longest = Math.max(length, old?.longest ?? 0);
  return { length, longest, inWeek: counts ? earlier + 1 : 0, run: record.id, day };
}

async function writeStreak(
  db: Database,
  write: Write,
  edition: Playable,
  record: RunRecord,
  day: string,
): Promise<Streak> {
  const entry = await db.get<Streak>(streakKey(record.owner, edition));
  // A rebuild can meet a run whose commit landed although it reported a conflict.
  if (entry.value?.run === record.id) return entry.value;
  const streak = extend(entry.value, record, day);
  const previous = entry.value && streak.length > 1 ? entry.value.run : null;
  write.check(entry).set(entry.key, streak)
    .set(keys.past(record.id, "streak", 0), { length: streak.length, previous });
  return streak;
}

/** Adds a run's score to the write that ends it, if it is a ranked one that has a leaderboard. */
export async function writeScore(
  db: Database,
  write: Write,
  edition: Playable,
  record: RunRecord,
): Promise<void> {
  const { id, owner, bot, run, activeAt } = record;
  if (!edition.ranking || !record.ranked || !run.outcome) return;

  // A daily counts on the day it was started, even if it ends after midnight.
  const day = record.contest?.day ?? dayOf(activeAt);
  const week = periods.week(weekOf(day));
  const { score } = run.outcome;
  let scores: [period: string, score: number][] = [[periods.all, score], [week, score]];
  if (record.contest?.day) {
    await writeStreak(db, write, edition, record, day);
    scores.push([periods.day(day), score]);
  } else if (edition.ranking.by === "streak") {
    const { length, inWeek } = await writeStreak(db, write, edition, record, day);
    scores = length === 0 ? [] : [[periods.all, length], [week, inWeek]];
  }

  const table = tableOf(run);
  const bests = await db.getMany<Best>(scores.map(([period]) => keys.best(owner, table, period)));
  scores.forEach(([period, score], at) => {
    const old = bests[at];
    if (old.value && old.value.score >= score) return;
    const best: Best = { player: owner, bot, mode: run.mode, score, at: activeAt, run: id };
    if (old.value) write.delete(rankKey(bot, table, period, old.value));
    write.check(old).set(old.key, best).set(rankKey(bot, table, period, best), best);
  });
}

/** Takes a player off every leaderboard, and forgets their streaks. */
export async function clearScores(db: Database, player: string): Promise<void> {
  for await (const page of db.pages<Best>({ prefix: keys.best(player) })) {
    const write = new Write();
    for (const { key, value } of page) {
      write.delete(key).delete(rankKey(value.bot, String(key[2]), String(key[3]), value));
    }
    await db.commit(write);
  }
  await db.clear(keys.streak(player));
}

/** A player's streak in each edition, or null. A daily streak is 0 once a day has been missed. */
export async function getStreaks(
  db: Database,
  player: string,
  editions: readonly Playable[],
  now: number,
): Promise<(Streak | null)[]> {
  const entries = await db.getMany<Streak>(editions.map((edition) => streakKey(player, edition)));
  return entries.map(({ value }, at) => {
    const lapsed = value && editions[at].daily && value.day < addDays(dayOf(now), -1);
    return lapsed ? { ...value, length: 0 } : value;
  });
}

export async function getStreakLink(db: Database, run: string): Promise<StreakLink | null> {
  return (await db.get<StreakLink>(keys.past(run, "streak", 0))).value;
}
