/** Marks a database that a restore is still filling, so that no server starts on half of the data. */
import type { Database } from "./kv/database.ts";
import { Write } from "./kv/write.ts";
import { RESTORE_UNDER_WAY } from "./records/runs.ts";

/** The checksum of the backup whose restore into this database was begun and not finished, if there is one. */
export async function getUnfinishedRestore(db: Database): Promise<string | undefined> {
  return (await db.get(RESTORE_UNDER_WAY.key())).value?.checksum;
}

/**
 * Marks the database as being restored. Returns false unless the database is empty, or holds an
 * interrupted restore of this backup.
 */
export async function beginRestore(db: Database, checksum: string): Promise<boolean> {
  if (await getUnfinishedRestore(db) === checksum) return true;
  if (!await db.isEmpty()) return false;
  const key = RESTORE_UNDER_WAY.key();
  await db.commit(new Write().check({ key, versionstamp: null }).set(key, { checksum }));
  return await getUnfinishedRestore(db) === checksum;
}

export async function endRestore(db: Database): Promise<void> {
  await db.commit(new Write().delete(RESTORE_UNDER_WAY.key()));
}
