/** What the end of a ranked run does to its player's bests. */
import { dayOf, weekOf } from "../engine/calendar.ts";
import { isTimed, type Playable, type Table, tableOf } from "../engine/catalog.ts";
import { type Finish, meritOf, scoreBandOf } from "../engine/merit.ts";
import { bandOf, enlist, unlist } from "./census.ts";
import type { Database } from "./database.ts";
import { keys } from "./keys.ts";
import { type Best, bestKey, periods } from "./leaderboards.ts";
import { finishOfRun, isTooFast, type RunRecord } from "./records.ts";
import { CONFLICT, untilSettled } from "./retry.ts";
import { writeStreak } from "./streaks.ts";
import { Write } from "./write.ts";

export function tableOfRun<Edition extends Playable>(
  edition: Edition,
  { contest }: RunRecord,
): Table<Edition> {
  return tableOf(edition, Boolean(contest?.day));
}

/** What a finished run claims in each period. In a table of streaks, the score is the streak. */
async function claimsOf(
  db: Database,
  write: Write,
  table: Table,
  record: RunRecord,
  finish: Finish,
  day: string,
): Promise<[period: string, claim: Finish][]> {
  const week = periods.week(weekOf(day));
  if (table.isDaily) {
    await writeStreak(db, write, table, record, day);
    return [periods.all, week, periods.day(day)].map((period) => [period, finish]);
  }
  if (table.ranking?.by === "streak") {
    const { length, inWeek } = await writeStreak(db, write, table, record, day);
    if (length === 0) return [];
    return [[periods.all, { ...finish, score: length }], [week, { ...finish, score: inWeek }]];
  }
  return table.ranking?.by === "time" && !finish.won ? [] : [[periods.all, finish], [week, finish]];
}

/** Adds a run's score to the write that ends it, if it is a ranked one that has a leaderboard. */
export async function writeScore(
  db: Database,
  write: Write,
  edition: Playable,
  record: RunRecord,
): Promise<void> {
  const table = tableOfRun(edition, record);
  const finish = finishOfRun(edition.rules, record);
  if (!table.ranking || !record.ranked || !finish) return;

  const { id: run, owner: player, activeAt: at } = record;
  // A daily counts on the day it was started, even if it ends after midnight.
  const day = record.contest?.day ?? dayOf(at);
  const apart = isTooFast(edition.rules, record);
  const common = { player, bot: record.bot || apart, mode: record.run.mode, at, day, run };
  const claims = await claimsOf(db, write, table, record, finish, day);
  const olds = await db.getMany<Best>(
    claims.map(([period]) => bestKey(player, table.id, period, apart)),
  );
  for (const [index, [, claim]] of claims.entries()) {
    const old = olds[index];
    const merit = isTimed(table) ? meritOf(claim) : claim.score;
    if (old.value && old.value.merit >= merit) continue;
    const best: Best = { ...common, ...claim, merit, band: bandOf(table, claim) };
    if (old.value) await unlist(db, write, old.key, old.value);
    enlist(write.check(old), old.key, best);
  }
}

/** Each takes up to two checks, and some kinds of KV allow a write only ten. */
const BESTS_AT_ONCE = 5;

/** Commits what `change` makes of each best that `wanted` picks, as it then stands. */
async function changeBests(
  db: Database,
  prefix: Deno.KvKey,
  wanted: (best: Best) => boolean,
  change: (write: Write, key: Deno.KvKey, best: Best) => Promise<void> | void,
): Promise<void> {
  for await (const page of db.pages<Best>({ prefix })) {
    const pending = page.filter(({ value }) => wanted(value)).map(({ key }) => key);
    while (pending.length > 0) {
      const some = pending.splice(0, BESTS_AT_ONCE);
      await untilSettled(async () => {
        const write = new Write();
        for (const entry of await db.getMany<Best>(some)) {
          if (entry.value && wanted(entry.value)) {
            await change(write.check(entry), entry.key, entry.value);
          }
        }
        if (write.changes.length > 0 && !await db.commit(write)) return CONFLICT;
      });
    }
  }
}

/** Takes a player off every leaderboard, and forgets their streaks. */
export async function clearScores(db: Database, player: string): Promise<void> {
  await changeBests(
    db,
    keys.best(player),
    () => true,
    (write, key, best) => unlist(db, write, key, best),
  );
  await db.clear(keys.streak(player));
}

/** Adds to the census every entry that format 1 stored, all of which go by score. */
export function completeCensus(db: Database): Promise<void> {
  return changeBests(
    db,
    keys.best(),
    ({ band }) => band === undefined,
    (write, key, best) => enlist(write, key, { ...best, band: scoreBandOf(best.score) }),
  );
}
