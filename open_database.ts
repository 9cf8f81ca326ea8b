/** Opens the database that the settings name, and proves that it answers. */
import { describeLocation, type Location, reasonOf, SetupError } from "./settings.ts";
import { Database, whenUnlocked } from "./store/database.ts";
import { getUnfinishedRestore } from "./store/dump.ts";

export interface OpenOptions {
  readonly openKv?: (path?: string) => Promise<Deno.Kv>;
  /** Only a restore may open a database that a restore left half done. */
  readonly restoring?: boolean;
}

export async function openDatabase(
  location: Location,
  { openKv = Deno.openKv, restoring = false }: OpenOptions = {},
): Promise<Database> {
  try {
    const folder = location.kind === "file" && /^(.+)[/\\]/.exec(location.path ?? "")?.[1];
    if (folder) Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
    const kv = await whenUnlocked(() => openKv(location.path));
    const db = new Database(kv);
    // A file that has just opened will answer, and a process's first timer costs it 6 ms.
    const probed = location.kind === "hosted" ? db : new Database(kv, null);
    if (await getUnfinishedRestore(probed) && !restoring) {
      throw new Error("a restore into it was cut off. Run the restore again.");
    }
    return db;
  } catch (error) {
    const name = describeLocation(location);
    throw new SetupError(`Cannot open the database ${name}: ${reasonOf(error)}`);
  }
}
