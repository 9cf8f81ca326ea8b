/** Reading runs, and changing what is stored about one. */
import { isId } from "../ids.ts";
import { CONFLICT, untilSettled } from "../kv/conflicts.ts";
import type { Database, Entry } from "../kv/database.ts";
import { type Follow, followRecord } from "../kv/follow.ts";
import { Write } from "../kv/write.ts";
import type { Player } from "../records/players.ts";
import { HISTORY, RUN, type RunRecord } from "../records/runs.ts";

export function getRunEntry(db: Database, id: string): Promise<Entry<RunRecord | null>> {
  // An id comes from a request, and one that is too long for a key would look like a failure of KV.
  if (isId(id)) return db.get(RUN.key(id));
  return Promise.resolve({ key: RUN.key(), value: null, versionstamp: null });
}

export async function getRun(db: Database, id: string): Promise<RunRecord | null> {
  return (await getRunEntry(db, id)).value;
}

/** The runs with these ids, without any that have been deleted. */
export async function getRuns(db: Database, ids: readonly string[]): Promise<RunRecord[]> {
  const entries = await db.getMany(ids.map((id) => RUN.key(id)));
  return entries.flatMap(({ value }) => value ?? []);
}

/**
 * Replaces a run's record with the result of `change`, trying again if a move is committed in
 * between. `change` may add to the write. If it returns the record that it was given, nothing is
 * written.
 */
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
  return followRecord(db, RUN.key(id));
}

/** Every run in the database. */
export function walkRuns(db: Database): AsyncGenerator<Entry<RunRecord>> {
  return db.walk({ prefix: RUN.key() });
}

/**
 * A page of a player's runs, latest first. It holds only runs whose `nth` is less than `before`.
 */
export async function listHistory(
  db: Database,
  player: string,
  limit: number,
  before = Infinity,
): Promise<RunRecord[]> {
  const range = { prefix: HISTORY.key(player), end: HISTORY.key(player, before) };
  return getRuns(db, (await db.list(range, limit, true)).map(({ value }) => value.run));
}

/** Every run of a player, oldest first. With no player it is every player's, in the order of their ids. */
export async function* walkHistory(db: Database, player?: string): AsyncGenerator<RunRecord> {
  const prefix = player === undefined ? HISTORY.key() : HISTORY.key(player);
  for await (const page of db.pages({ prefix })) {
    yield* await getRuns(db, page.map(({ value }) => value.run));
  }
}

/** How many of a player's latest runs are searched for unfinished practice. */
const RECENT_RUNS = 5;

/** A player's unfinished runs, latest first: all the ranked ones, and any among their last few. */
export async function listUnfinished(db: Database, player: Player): Promise<RunRecord[]> {
  const lists = await Promise.all([
    getRuns(db, Object.values(player.latest)),
    listHistory(db, player.id, RECENT_RUNS),
  ]);
  const unique = new Map(lists.flat().map((record) => [record.id, record]));
  return [...unique.values()].filter(({ run }) => !run.outcome)
    .sort((a, b) => b.activeAt - a.activeAt);
}
