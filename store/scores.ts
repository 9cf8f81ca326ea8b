/** What the end of a ranked run does to its player's streaks and bests. */
import { addDays, dayOf, weekOf } from "../engine/calendar.ts";
import { type Best, boardOf, periods, rankKey } from "./boards.ts";
import type { Database } from "./database.ts";
import { keys } from "./keys.ts";
import { DAILY_TABLE, type RunRecord, tableOf } from "./records.ts";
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

function extend(old: Streak | null, record: RunRecord, day: string): Streak {
  const counts = record.day !== null || record.run.outcome?.won;
  const unbroken = old && (record.day === null || old.day === addDays(day, -1)) ? old : null;
  const length = counts ? (unbroken?.length ?? 0) + 1 : 0;
  const earlier = unbroken && weekOf(unbroken.day) === weekOf(day) ? unbroken.inWeek : 0;
  const longest = Math.max(length, old?.longest ?? 0);
  return { length, longest, inWeek: counts ? earlier + 1 : 0, run: record.id, day };
}

async function writeStreak(
  db: Database,
  write: Write,
  record: RunRecord,
  day: string,
): Promise<Streak> {
  const entry = await db.get<Streak>(keys.streak(record.owner, tableOf(record.run)));
  // A rebuild can meet a run whose commit landed although it reported a conflict.
  if (entry.value?.run === record.id) return entry.value;
  const streak = extend(entry.value, record, day);
  const previous = entry.value && streak.length > 1 ? entry.value.run : null;
  write.check(entry).set(entry.key, streak)
    .set(keys.past(record.id, "streak", 0), { length: streak.length, previous });
  return streak;
}

/** Adds a run's score to the write that ends it, if it is a ranked one that has a board. */
export async function writeScore(db: Database, write: Write, record: RunRecord): Promise<void> {
  const { id, owner, bot, run, activeAt } = record;
  const board = boardOf(run);
  if (!board || !record.ranked || !run.outcome) return;

  // A daily counts on the day it was started, even if it ends after midnight.
  const day = record.day ?? dayOf(activeAt);
  const week = periods.week(weekOf(day));
  const { score } = run.outcome;
  let scores: [period: string, score: number][] = [[periods.all, score], [week, score]];
  if (record.day) {
    await writeStreak(db, write, record, day);
    scores.push([periods.day(day), score]);
  } else if (board.ranks === "streak") {
    const { length, inWeek } = await writeStreak(db, write, record, day);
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

/** Takes a player off every board, and forgets their streaks. */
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

/** A player's streak in each table, or null. A daily streak is 0 once a day has been missed. */
export async function getStreaks(
  db: Database,
  player: string,
  tables: readonly string[],
  now: number,
): Promise<(Streak | null)[]> {
  const entries = await db.getMany<Streak>(tables.map((table) => keys.streak(player, table)));
  return entries.map(({ value }, at) => {
    const lapsed = value && tables[at] === DAILY_TABLE && value.day < addDays(dayOf(now), -1);
    return lapsed ? { ...value, length: 0 } : value;
  });
}

export async function getStreakLink(db: Database, run: string): Promise<StreakLink | null> {
  return (await db.get<StreakLink>(keys.past(run, "streak", 0))).value;
}
