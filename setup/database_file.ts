/** The SQLite file under a local database: checked before KV opens it, and watched while it is open. */
import { statOf } from "./environment.ts";

const OWNER_ONLY = 0o600;
const PAGE_BYTES = 4096;

/** How long a file that has been seen in its place is trusted to be there still. */
const TRUST_MS = 50;

/** A database's file, and those in which SQLite keeps its latest writes and an index of them. */
export function filesOf(path: string): string[] {
  return [path, `${path}-wal`, `${path}-shm`];
}

/** Opening another program's SQLite file as KV would add tables to it, and report an empty site. */
function refuseOtherContents(file: Deno.FsFile): void {
  const page = new Uint8Array(PAGE_BYTES);
  if (file.readSync(page) === null) return;
  const text = new TextDecoder().decode(page);
  if (text.includes('"gloam":"backup"')) {
    throw new Error("it is a backup, not a database. Use restore to load it into one.");
  }
  if (!text.startsWith("SQLite format 3\0")) throw new Error("it is not a database.");
  // The first page lists the tables, and bytes 103 and 104 count its entries.
  const hasTables = page[103] + page[104] > 0;
  if (hasTables && !text.includes("CREATE TABLE data_version")) {
    throw new Error("it is another program's SQLite database.");
  }
}

export interface FileAccess {
  /** Makes the file, and its folder, if they are missing. */
  readonly create: boolean;
  readonly write: boolean;
}

/** Throws unless the file can be used as asked. SQLite itself would open a read-only one. */
export function checkFile(path: string, access: FileAccess): void {
  const info = statOf(path);
  if (info ? !info.isFile : /[/\\]$/.test(path)) throw new Error("it is not a file.");
  if (!info) Deno.mkdirSync(path.replace(/[^/\\]*$/, ""), { recursive: true, mode: 0o700 });
  try {
    // Closing a handle drops all of a process's locks on its file, so this comes before KV opens it.
    using file = Deno.openSync(path, { ...access, read: true, mode: OWNER_ONLY });
    refuseOtherContents(file);
  } catch (error) {
    const barred = /\(os error (1|13|30)\)/.test(String(error));
    throw barred && info ? new Error("it is read-only, or belongs to another user.") : error;
  }
  if (access.write) makePrivate(path);
}

/** The file holds the seeds of runs in play. Access that the operator gave only a group stays. */
function makePrivate(path: string): void {
  for (const file of filesOf(Deno.realPathSync(path))) {
    try {
      if (Deno.statSync(file).mode! & 0o004) Deno.chmodSync(file, OWNER_ONLY);
    } catch {
      // It is not there, or it is another user's to change.
    }
  }
}

/**
 * SQLite carries on writing to a file that has been deleted, moved or replaced, and all of that is
 * lost at the next start. This gives a check for it, once KV has the file open. It goes by `stat`
 * alone: `Deno.watchFs` opens and closes what it watches, which would drop SQLite's locks.
 */
export function watchFile(path: string): () => boolean {
  const files = filesOf(Deno.realPathSync(path));
  const identify = (): string => files.map((file) => statOf(file)?.ino).join();
  const original = identify();
  let [gone, seenAt] = [false, performance.now()];
  return function isGone(): boolean {
    if (performance.now() - seenAt > TRUST_MS) {
      [gone, seenAt] = [identify() !== original, performance.now()];
    }
    return gone;
  };
}
