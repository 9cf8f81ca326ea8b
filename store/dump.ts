/** The whole database as a stream of records, and back: what backup and restore stand on. */
import type { Catalog } from "../engine/catalog.ts";
import { type Contest, type Race, raceIdOf } from "../engine/contest.ts";
import { BulkWriter } from "./bulk_writer.ts";
import { keysOf } from "./census.ts";
import type { Database } from "./database.ts";
import { keys } from "./keys.ts";
import { walkRunsWithPast } from "./past.ts";
import { type Player, walkPlayers } from "./players.ts";
import { writeRaceIndexes } from "./races.ts";
import type { RunRecord } from "./records.ts";
import { walkHistory, writeRunIndexes } from "./runs.ts";
import { isBest } from "./score_sheet.ts";
import { sheetOf } from "./scores.ts";
import { SortedGroups } from "./sorted_groups.ts";
import { FORMAT_1_DAILIES, type StoredRecord } from "./upgrade.ts";
import { Write } from "./write.ts";

/** Everything but the indexes. A run started after its player was read is left out. */
export async function* dumpRecords(db: Database): AsyncGenerator<StoredRecord> {
  const runsOf = new Map<string, Player["runs"]>();
  for await (const player of walkPlayers(db)) {
    runsOf.set(player.value.id, player.value.runs);
    yield player;
  }
  for await (const batch of walkRunsWithPast(db)) {
    for (const { entry, past } of batch) {
      if (entry.value.nth <= (runsOf.get(entry.value.owner) ?? 0)) yield* [entry, ...past];
    }
  }
  // Where two releases each opened one day's daily, the later one's is the deal that is served.
  for await (const page of db.pages<Contest>({ prefix: FORMAT_1_DAILIES })) {
    const current = await db.getMany(page.map(({ value }) => keys.contest(value.id)));
    yield* page.flatMap(({ value }, at) =>
      current[at].value ? [] : { key: current[at].key, value }
    );
  }
  yield* db.walk<Contest>({ prefix: keys.contest() });
}

/** The checksum of the backup whose restore was begun here and not finished, if there is one. */
export async function getUnfinishedRestore(db: Database): Promise<string | undefined> {
  return (await db.get<{ checksum: string }>(keys.restoring())).value?.checksum;
}

/** Claims the database, if it is empty or holds a cut-off restore of this same backup. */
export async function beginRestore(db: Database, checksum: string): Promise<boolean> {
  if (await getUnfinishedRestore(db) === checksum) return true;
  if (!await db.isEmpty()) return false;
  const key = keys.restoring();
  await db.commit(new Write().check({ key, versionstamp: null }).set(key, { checksum }));
  return await getUnfinishedRestore(db) === checksum;
}

function writeIndexes(write: Write, catalog: Catalog, { key: [kind], value }: StoredRecord): void {
  if (kind === keys.run()[0]) {
    const record = value as RunRecord;
    writeRunIndexes(write, catalog.of(record.run).rules, record);
  } else if (kind === keys.contest()[0] && raceIdOf(value as Contest)) {
    writeRaceIndexes(write, value as Race);
  }
}

export async function loadRecords(
  db: Database,
  catalog: Catalog,
  records: AsyncIterable<StoredRecord>,
  onCount: (count: number) => void,
): Promise<void> {
  const writer = new BulkWriter(db);
  let count = 0;
  for await (const { key, value } of records) {
    const write = new Write().set(key, value);
    writeIndexes(write, catalog, { key, value });
    await writer.add(write);
    onCount(++count);
  }
  await writer.flush();
}

/** Ranks every player from their runs, and releases the database. */
export async function finishRestore(
  db: Database,
  catalog: Catalog,
  onCount: (count: number) => void,
): Promise<void> {
  const writer = new BulkWriter(db);
  const runs = new SortedGroups(walkHistory(db), ({ owner }) => owner);
  const counters = new Map<string, [Deno.KvKey, number]>();
  let count = 0;
  for await (const { value: player } of walkPlayers(db)) {
    for (const { key, value } of (await sheetOf(catalog, runs.take(player.id), writer)).all) {
      const write = new Write().set(key, value);
      if (isBest(value)) {
        const { entry, counter } = keysOf(key, value);
        write.set(entry, value);
        counters.set(counter!.join(), [counter!, (counters.get(counter!.join())?.[1] ?? 0) + 1]);
      }
      await writer.add(write);
    }
    onCount(++count);
  }
  await writer.flush();
  await db.setCounters([...counters.values()]);
  await db.commit(new Write().delete(keys.restoring()));
}

/** Whether any of these records is in the database. */
export async function holdsAny(db: Database, wanted: readonly Deno.KvKey[]): Promise<boolean> {
  return (await db.getMany(wanted)).some(({ value }) => value !== null);
}

/** Whether the database has records, and none of them is a player or a contest of Gloam's. */
export async function isAnotherPrograms(db: Database): Promise<boolean> {
  const firsts = await Promise.all(
    [keys.player(), keys.contest(), FORMAT_1_DAILIES, keys.leaving()].map((prefix) =>
      db.list<{ format?: unknown } | null>({ prefix }, 1)
    ),
  );
  const isOurs = firsts.flat().some(({ value }) => typeof value?.format === "number");
  return !isOurs && !await db.isEmpty();
}
