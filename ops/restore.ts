/** Restores a backup into an empty database. */
import type { Catalog } from "../engine/catalog.ts";
import { SetupError } from "../setup/errors.ts";
import type { Database } from "../store/database.ts";
import { beginRestore, finishRestore, loadRecords } from "../store/dump.ts";
import { readBackup } from "./backup_reader.ts";
import type { Source } from "./backup_source.ts";
import type { Progress } from "./progress.ts";

/** Loads a backup that `checkBackup` has passed. After a cut-off restore, it starts again. */
export async function restore(
  db: Database,
  catalog: Catalog,
  source: Source,
  checksum: string,
  progress: Progress,
): Promise<void> {
  if (!await beginRestore(db, checksum)) {
    throw new SetupError("This database is not empty. Restore into a new one.");
  }
  await loadRecords(
    db,
    catalog,
    readBackup(source()),
    (count) => progress("records written", count),
  );
  await finishRestore(db, catalog, (count) => progress("players ranked", count));
}
