/** Opens the database that the settings name, and proves that it answers. */
import { describeLocation, type Location, reasonOf, SetupError } from "./settings.ts";
import { Database, whenUnlocked } from "./store/database.ts";
import { getUnfinishedRestore } from "./store/dump.ts";

export interface Opened {
  readonly db: Database;
  /** A restore into it began and has not finished. */
  readonly halfRestored: boolean;
}

export async function openDatabase(
  location: Location,
  openKv: (path?: string) => Promise<Deno.Kv> = Deno.openKv,
): Promise<Opened> {
  try {
    const folder = location.kind === "file" && /^(.+)[/\\]/.exec(location.path ?? "")?.[1];
    if (folder) Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
    const kv = await whenUnlocked(() => openKv(location.path));
    const db = new Database(kv);
    // A file that has just opened will answer, and a process's first timer costs it 6 ms.
    const probed = location.kind === "hosted" ? db : new Database(kv, null);
    return { db, halfRestored: await getUnfinishedRestore(probed) !== undefined };
  } catch (error) {
    throw new SetupError(
      `Cannot open the database ${describeLocation(location)}: ${reasonOf(error)}`,
    );
  }
}
