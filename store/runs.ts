/** Finding runs, and changing what is stored about one. */
import { raceIdOf } from "../engine/contest.ts";
import type { Rules } from "../engine/game.ts";
import type { Database, Entry } from "./database.ts";
import { type Follow, followRecord } from "./follow.ts";
import { isId } from "./ids.ts";
import { keys } from "./keys.ts";
import { writeLive } from "./live.ts";
import type { Player } from "./players.ts";
import type { RunRecord } from "./records.ts";
import { CONFLICT, untilSettled } from "./retry.ts";
import { writeSeat } from "./seats.ts";
import { Write } from "./write.ts";

export function getRunEntry(db: Database, id: string): Promise<Entry<RunRecord | null>> {
  if (isId(id)) return db.get<RunRecord>(keys.run(id));
  return Promise.resolve({ key: keys.run(), value: null, versionstamp: null });
}

export async function getRun(db: Database, id: string): Promise<RunRecord | null> {
  return (await getRunEntry(db, id)).value;
}

export async function getRuns(db: Database, ids: readonly string[]): Promise<RunRecord[]> {
  const entries = await db.getMany<RunRecord>(ids.map((id) => keys.run(id)));
  return entries.flatMap(({ value }) => value ?? []);
}

/** Adds the index entries by which a run is found. */
export function writeRunIndexes(write: Write, rules: Rules, record: RunRecord): void {
  write.set(keys.history(record.owner, record.nth), { run: record.id });
  writeLive(write, null, record);
  writeSeat(write, rules, null, record);
  if (record.contest && (record.ranked || raceIdOf(record.contest))) {
    write.set(keys.attempt(record.owner, record.contest.id), { run: record.id });
  }
}

/** A player's counted try at a contest. Its value is null if the run has since been deleted. */
export async function getAttempt(
  db: Database,
  player: string,
  contest: string,
): Promise<Entry<RunRecord | null> | undefined> {
  const { value } = await db.get<{ run: string }>(keys.attempt(player, contest));
  return value ? getRunEntry(db, value.run) : undefined;
}

/** Stores what `change` makes of a run as it now stands, if anything. It may add to the write. */
export function updateRun(
  db: Database,
  id: string,
  change: (record: RunRecord, write: Write) => Promise<RunRecord> | RunRecord,
): Promise<void> {
  return untilSettled(async () => {
    const entry = await getRunEntry(db, id);
    const write = new Write().check(entry);
    const changed = entry.value && await change(entry.value, write);
    if (!changed || changed === entry.value) return;
    if (!await db.commit(write.set(entry.key, changed))) return CONFLICT;
  });
}

export function followRun(db: Database, id: string): Follow<RunRecord> {
  return followRecord(db, keys.run(id));
}

/** A page of a player's runs, latest first. `before` is the `nth` that the page starts below. */
export async function listHistory(
  db: Database,
  player: string,
  limit: number,
  before = Infinity,
): Promise<RunRecord[]> {
  const selector = { prefix: keys.history(player), end: keys.history(player, before) };
  const index = await db.list<{ run: string }>(selector, limit, true);
  return getRuns(db, index.map(({ value }) => value.run));
}

/** Every run of a player, oldest first. With no player, it is every player's, in the order of their ids. */
export async function* walkHistory(db: Database, player?: string): AsyncGenerator<RunRecord> {
  const prefix = player === undefined ? keys.history() : keys.history(player);
  for await (const page of db.pages<{ run: string }>({ prefix })) {
    yield* await getRuns(db, page.map(({ value }) => value.run));
  }
}

/** Every run in the database. */
export async function* walkRuns(db: Database): AsyncGenerator<Entry<RunRecord>> {
  for await (const page of db.pages<RunRecord>({ prefix: keys.run() })) yield* page;
}

/** A player's unfinished runs: the ranked ones, and any among their latest few. Latest first. */
export async function listUnfinished(db: Database, player: Player): Promise<RunRecord[]> {
  const lists = await Promise.all([
    getRuns(db, Object.values(player.latest)),
    listHistory(db, player.id, 5),
  ]);
  const unique = new Map(lists.flat().map((record) => [record.id, record]));
  return [...unique.values()].filter(({ run }) => !run.outcome)
    .sort((a, b) => b.activeAt - a.activeAt);
}
