/** Where a backup may be written: a new file, or over an earlier backup of the same database. */
import { filesOf } from "../../setup/database_file.ts";
import { statOf } from "../../setup/environment.ts";
import { SetupError } from "../../setup/errors.ts";
import type { Location } from "../../setup/location.ts";
import type { Database } from "../../store/kv/database.ts";
import { getPlayers } from "../../store/players/players.ts";
import { PLAYER } from "../../store/records/players.ts";
import { sourceOf } from "./file.ts";
import { DamagedBackup, readBackup } from "./reader.ts";

/** How many of an earlier backup's players are looked for in the database. */
const PLAYERS_COMPARED = 1_000;

/** Returns the path with symbolic links resolved. The file itself need not exist yet. */
function realPathOf(path: string): string {
  if (statOf(path)) return Deno.realPathSync(path);
  const [, folder, name] = /^(.*[/\\])?(.*)$/s.exec(path)!;
  if (!statOf(folder ?? ".")) throw new SetupError(`There is no folder ${folder}.`);
  return `${Deno.realPathSync(folder ?? ".")}/${name}`;
}

/**
 * Returns the real path to write to. It throws if that is part of the database, or is not an
 * ordinary file.
 */
export function findTarget(path: string, location: Location): string {
  if (
    path === "-" || path.startsWith("/dev/") && !path.startsWith("/dev/shm/") ||
    statOf(path)?.isFile === false
  ) {
    throw new SetupError(`${path} is not a file. A backup is read back, so it needs one.`);
  }
  const target = realPathOf(path);
  const database = location.kind === "file" && statOf(location.path) && realPathOf(location.path);
  if (database && [...filesOf(database), `${database}-journal`].includes(target)) {
    throw new SetupError(`${path} is the database itself, or part of it. Choose another name.`);
  }
  return target;
}

/** The ids of the first players in an earlier backup, or in as much of it as can be read. */
async function playersIn(path: string): Promise<string[]> {
  using file = await Deno.open(path);
  const players: string[] = [];
  try {
    for await (const { key } of readBackup(sourceOf(file)())) {
      if (key[0] !== PLAYER.name || players.push(String(key[1])) >= PLAYERS_COMPARED) break;
    }
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    if (!(error instanceof DamagedBackup)) {
      throw new SetupError(`Will not replace ${path}. ${error.message}`);
    }
  }
  return players;
}

/**
 * Throws unless the path is free, or holds a backup that has no players or shares one with this
 * database. If a backup shares none, then `GLOAM_KV` is wrong or the data has been lost, and
 * overwriting would destroy the backup just when it is needed.
 */
export async function checkReplaceable(db: Database, path: string): Promise<void> {
  if (!statOf(path)?.size) return;
  const players = await playersIn(path);
  if (players.length === 0 || (await getPlayers(db, players)).some(Boolean)) return;
  const why = await db.isEmpty() ? "this database is empty" : "none of them is in this database";
  throw new SetupError(
    `Will not replace ${path}: that backup has players, and ${why}. ` +
      "Check GLOAM_KV, or choose another name.",
  );
}
