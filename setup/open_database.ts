/** Opens the database that the settings name, and proves that it answers. */
import { whenUnlocked } from "../store/kv/conflicts.ts";
import { Database } from "../store/kv/database.ts";
import { getUnfinishedRestore } from "../store/restore_marker.ts";
import { checkFile, type FileAccess, watchFile } from "./database_file.ts";
import { statOf } from "./environment.ts";
import { reasonOf, SetupError } from "./errors.ts";
import { openHosted } from "./hosted.ts";
import { describeLocation, type Location } from "./location.ts";

/**
 * The file access for each intent. Only serving and restoring create a file. For any other command,
 * a missing file means that its name was mistyped.
 */
const ACCESS = {
  serve: { create: true, write: true },
  restore: { create: true, write: true },
  change: { create: false, write: true },
  read: { create: false, write: false },
} as const satisfies Record<string, FileAccess>;

export type Intent = keyof typeof ACCESS;

const UNATTACHED = "No KV database is attached to this app. Attach one and deploy again.";

/**
 * Returns whether this Deno allows an in-memory KV. If it does, `Deno.openKv()` with no database
 * attached quietly keeps data in memory, so we must refuse to start. If it does not (see
 * `DENO_KV_REQUIRES_DISTRIBUTED_DATABASE`), then `Deno.openKv()` itself throws in that case.
 */
function allowsMemory(): Promise<boolean> {
  return Deno.openKv(":memory:").then((kv) => (kv.close(), true), () => false);
}

async function connect(location: Location, access: FileAccess): Promise<Database> {
  switch (location.kind) {
    case "file": {
      if (!access.create && !statOf(location.path)?.size) {
        throw new SetupError(`There is no database at ${location.path}.`);
      }
      checkFile(location.path, access);
      const kv = await whenUnlocked(() => Deno.openKv(location.path));
      return new Database(kv, { isLocal: true, isFileGone: watchFile(location.path) });
    }
    case "memory":
      return new Database(await Deno.openKv(":memory:"), { isLocal: true });
    case "hosted":
      return new Database(await openHosted(location.url, location.token));
    case "attached":
      if (!location.named && await allowsMemory()) throw new SetupError(UNATTACHED);
      return new Database(await Deno.openKv());
  }
}

export async function openDatabase(location: Location, intent: Intent): Promise<Database> {
  let db: Database | undefined;
  try {
    db = await connect(location, ACCESS[intent]);
    if (await getUnfinishedRestore(db) && intent !== "restore") {
      throw new Error("a restore into it was cut off. Run the restore again.");
    }
    return db;
  } catch (error) {
    db?.close();
    if (error instanceof SetupError) throw error;
    if (/no KV database is attached/.test(String(error))) throw new SetupError(UNATTACHED);
    const name = describeLocation(location);
    throw new SetupError(`Cannot open the database ${name}: ${reasonOf(error)}`);
  }
}
