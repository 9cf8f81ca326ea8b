/** The database as a stream of records, for a backup. */
import type { Database } from "./kv/database.ts";
import { formerPrefixesOf } from "./old_formats/upgrade.ts";
import { walkPlayers } from "./players/players.ts";
import { CONTEST } from "./records/contests.ts";
import type { RecordKind, StoredRecord } from "./records/kind.ts";
import { RECORD_KINDS } from "./records/mod.ts";
import { DELETION_UNDER_WAY, PLAYER } from "./records/players.ts";
import { PAST, RUN } from "./records/runs.ts";
import { walkRunsWithPast } from "./runs/with_past.ts";

/** Every record of one kind, including any that are still stored under a former key. */
async function* walkKind(db: Database, kind: RecordKind): AsyncGenerator<StoredRecord> {
  for (const prefix of formerPrefixesOf(kind.name)) {
    for await (const page of db.pages<{ id: string }>({ prefix })) {
      // If a record is under both keys, the one under the current format's key is the one that is
      // in use.
      const current = await db.getMany(page.map(({ value }) => kind.key(value.id)));
      yield* page.flatMap(({ value }, at) =>
        current[at].value ? [] : { key: current[at].key, value }
      );
    }
  }
  yield* db.walk<object>({ prefix: [kind.name] });
}

/**
 * Every record that cannot be rebuilt from others, with players first. People may be playing
 * meanwhile, so a player's records are included only if that player is, and a run only if its
 * player had started it by then.
 */
export async function* dumpRecords(db: Database): AsyncGenerator<StoredRecord> {
  const runsStarted = new Map<unknown, number>();
  for await (const player of walkPlayers(db)) {
    runsStarted.set(player.value.id, player.value.runs);
    yield player;
  }
  for await (const batch of walkRunsWithPast(db)) {
    for (const { entry, past } of batch) {
      if (entry.value.nth <= (runsStarted.get(entry.value.owner) ?? 0)) yield* [entry, ...past];
    }
  }
  const dumped: RecordKind[] = [PLAYER, RUN, PAST];
  for (const kind of RECORD_KINDS) {
    if (kind.source !== "original" || dumped.includes(kind)) continue;
    for await (const record of walkKind(db, kind)) {
      if (!kind.belongsToPlayer || runsStarted.has(record.key[1])) yield record;
    }
  }
}

/** Whether the database has records, and yet no player or contest of Gloam's. */
export async function isAnotherPrograms(db: Database): Promise<boolean> {
  const prefixes = [PLAYER, CONTEST, DELETION_UNDER_WAY].flatMap((
    { name },
  ) => [[name], ...formerPrefixesOf(name)]);
  const firsts = await Promise.all(prefixes.map((prefix) => db.listAsStored({ prefix }, 1)));
  const isOurs = firsts.flat().some(({ value }) =>
    typeof (value as { format?: unknown })?.format === "number"
  );
  return !isOurs && !await db.isEmpty();
}
