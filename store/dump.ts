/** The whole database as a stream of records, and back: what backup and restore stand on. */
import type { Catalog } from "../engine/catalog.ts";
import { type Contest, type Race, raceIdOf } from "../engine/contest.ts";
import type { Database, Entry } from "./database.ts";
import { keys } from "./keys.ts";
import { type Player, walkPlayers } from "./players.ts";
import { writeRaceIndexes } from "./races.ts";
import type { RunRecord } from "./records.ts";
import { rebuildScores } from "./removal.ts";
import { getRun, writeRunIndexes } from "./runs.ts";
import { FORMAT_1_DAILIES, type StoredRecord } from "./upgrade.ts";
import { Write } from "./write.ts";

/** Records in one commit. It allows 1,000 changes and 800 KiB, and a run brings up to six indexes. */
const RECORDS_PER_COMMIT = 100;
const RUNS_AT_ONCE = 20;

/** A run and its past up to the turn that was read, or nothing if it was deleted meanwhile. */
async function dumpRun(db: Database, entry: Entry<RunRecord>): Promise<StoredRecord[]> {
  const { id, run } = entry.value;
  const records: StoredRecord[] = [entry];
  for await (const page of db.pages<Partial<Pick<RunRecord, "run">>>({ prefix: keys.past(id) })) {
    records.push(
      ...page.filter(({ key: [, , kind, number], value }) =>
        kind !== "streak" && (value.run?.turn ?? Number(number)) <= run.turn
      ),
    );
  }
  return await getRun(db, id) ? records : [];
}

/** Everything but the indexes. A run started after its player was read is left out. */
export async function* dumpRecords(db: Database): AsyncGenerator<StoredRecord> {
  const runsOf = new Map<string, Player["runs"]>();
  for await (const player of walkPlayers(db)) {
    runsOf.set(player.value.id, player.value.runs);
    yield player;
  }
  for await (const page of db.pages<RunRecord>({ prefix: keys.run() })) {
    const known = page.filter(({ value }) => value.nth <= (runsOf.get(value.owner) ?? 0));
    while (known.length > 0) {
      const dumps = known.splice(0, RUNS_AT_ONCE).map((entry) => dumpRun(db, entry));
      yield* (await Promise.all(dumps)).flat();
    }
  }
  for (const prefix of [FORMAT_1_DAILIES, keys.contest()]) {
    for await (const page of db.pages<Contest>({ prefix })) {
      yield* page.map(({ value }) => ({ key: keys.contest(value.id), value }));
    }
  }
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
  let write = new Write();
  let count = 0;
  for await (const { key, value } of records) {
    write.set(key, value);
    writeIndexes(write, catalog, { key, value });
    onCount(++count);
    if (count % RECORDS_PER_COMMIT !== 0) continue;
    await db.commit(write);
    write = new Write();
  }
  await db.commit(write);
}

/** Ranks every player from their runs, and releases the database. */
export async function finishRestore(
  db: Database,
  catalog: Catalog,
  onCount: (count: number) => void,
): Promise<void> {
  let count = 0;
  for await (const { value: player } of walkPlayers(db)) {
    await rebuildScores(db, catalog, player.id);
    onCount(++count);
  }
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
