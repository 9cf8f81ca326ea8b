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
    const db = new Database(await whenUnlocked(() => openKv(location.path)));
    return { db, halfRestored: await getUnfinishedRestore(db) !== undefined };
  } catch (error) {
    throw new SetupError(
      `Cannot open the database ${describeLocation(location)}: ${reasonOf(error)}`,
    );
  }
}
