/** Keeps a player's stored bests and streaks in step with their runs. */
import type { Catalog, Playable } from "../engine/catalog.ts";
import { scoreBandOf } from "../engine/merit.ts";
import { BulkWriter } from "./bulk_writer.ts";
import { enlist, unlist } from "./census.ts";
import type { Database, Entry } from "./database.ts";
import { keys } from "./keys.ts";
import type { Best } from "./leaderboards.ts";
import type { RunRecord } from "./records.ts";
import { CONFLICT, untilSettled } from "./retry.ts";
import { walkHistory } from "./runs.ts";
import { isBest, type Score, scoreKeysOf, ScoreSheet, tableOfRun } from "./score_sheet.ts";
import { type Streak, streakKey } from "./streaks.ts";
import { Write } from "./write.ts";

export { tableOfRun };

/** A best or a streak as it is stored, and what it should be. Either may be null. */
export interface Difference {
  readonly stored: Entry<Score["value"] | null>;
  readonly wanted: Score["value"] | null;
}

function isSame(a: Score["value"] | null, b: Score["value"] | null): boolean {
  if (!a || !b || a.run !== b.run) return a === b;
  if (isBest(a) && isBest(b)) return a.merit === b.merit && a.score === b.score && a.bot === b.bot;
  return !isBest(a) && !isBest(b) && a.length === b.length && a.longest === b.longest &&
    a.inWeek === b.inWeek;
}

/** Every way in which the stored scores differ from a sheet. */
export function differencesOf(
  stored: readonly Entry<Score["value"] | null>[],
  sheet: ScoreSheet,
): Difference[] {
  const storedKeys = new Set(stored.map(({ key }) => key.join()));
  const missing = sheet.all.filter(({ key }) => !storedKeys.has(key.join()))
    .map(({ key }) => ({ key, value: null, versionstamp: null }));
  return [...stored, ...missing].map((entry) => ({ stored: entry, wanted: sheet.get(entry.key) }))
    .filter(({ stored, wanted }) => !isSame(stored.value, wanted));
}

async function writeDifference(
  db: Database,
  write: Write,
  { stored, wanted }: Difference,
): Promise<void> {
  const { key, value } = stored;
  write.check(stored);
  if (value && isBest(value)) await unlist(db, write, key, value);
  if (!wanted) write.delete(key);
  else if (isBest(wanted)) enlist(write, key, wanted);
  else write.set(key, wanted);
}

/** Adds a run's score to the write that ends it, if it is a ranked one that has a leaderboard. */
export async function writeScore(
  db: Database,
  write: Write,
  edition: Playable,
  record: RunRecord,
): Promise<void> {
  const { streak, bests } = scoreKeysOf(edition, record);
  const stored = await db.getMany<Score["value"]>(streak ? [streak, ...bests] : bests);
  const sheet = new ScoreSheet(stored.flatMap(({ key, value }) => value ? { key, value } : []));
  const link = sheet.add(edition, record);
  if (link) write.set(keys.past(record.id, "streak", 0), link);
  for (const difference of differencesOf(stored, sheet)) {
    await writeDifference(db, write, difference);
  }
}

/** Whether the run's player has a streak of wins that losing this run would end. */
export async function isStreakAtStake(
  db: Database,
  edition: Playable,
  record: RunRecord,
): Promise<boolean> {
  const table = tableOfRun(edition, record);
  if (table.ranking?.by !== "streak") return false;
  return Boolean((await db.get<Streak>(streakKey(record.owner, table))).value?.length);
}

/**
 * A hint or a test command makes a ranked run practice. If that did not also end a streak of wins,
 * it would be a way out of any run that was about to be lost. Gives the record to store.
 */
export async function writeForfeit(
  db: Database,
  write: Write,
  edition: Playable,
  record: RunRecord,
): Promise<RunRecord> {
  if (!await isStreakAtStake(db, edition, record)) return record;
  const forfeited: RunRecord = { ...record, endedStreak: true };
  await writeScore(db, write, edition, forfeited);
  return forfeited;
}

/** The sheet that a player's runs give, which must come oldest first. `links` stores their places in streaks. */
export async function sheetOf(
  catalog: Catalog,
  runs: AsyncIterable<RunRecord>,
  links?: BulkWriter,
): Promise<ScoreSheet> {
  const sheet = new ScoreSheet();
  for await (const record of runs) {
    const edition = catalog.find(record.run);
    const link = edition && sheet.add(edition, record);
    if (link) await links?.add(new Write().set(keys.past(record.id, "streak", 0), link));
  }
  return sheet;
}

export async function readScoresOf(db: Database, player: string): Promise<Entry<Score["value"]>[]> {
  const lists = [keys.best(player), keys.streak(player)].map((prefix) =>
    Array.fromAsync(db.walk<Score["value"]>({ prefix }))
  );
  return (await Promise.all(lists)).flat();
}

/**
 * Works out a player's bests and streaks again from their runs. Only those that differ are changed,
 * each in one commit, so a rebuild that is cut off leaves the player on every board.
 */
export function rebuildScores(db: Database, catalog: Catalog, player: string): Promise<void> {
  return untilSettled(async () => {
    const stored = await readScoresOf(db, player);
    const links = new BulkWriter(db);
    const sheet = await sheetOf(catalog, walkHistory(db, player), links);
    await links.flush();
    const differences = differencesOf(stored, sheet);
    for (const difference of differences) {
      const write = new Write();
      await writeDifference(db, write, difference);
      await db.commit(write);
    }
    // The player may have finished a run meanwhile, so it is done only once a pass finds nothing.
    if (differences.length > 0) return CONFLICT;
  });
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
