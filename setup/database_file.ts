/**
 * Checks a local database's SQLite file before KV opens it, and notices if it disappears while
 * open.
 */
import { statOf } from "./environment.ts";

const OWNER_ONLY = 0o600;
const PAGE_BYTES = 4096;

/** How long the result of checking that the file still exists is cached. */
const TRUST_MS = 50;

/** Returns the paths of a database's file, its write-ahead log, and that log's index. */
export function filesOf(path: string): string[] {
  return [path, `${path}-wal`, `${path}-shm`];
}

/**
 * Throws unless the file is empty or a KV database. Given another program's SQLite file, KV would
 * add its own tables, and the site would look empty.
 */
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
  /** Whether to create the file if it is missing. */
  readonly create: boolean;
  readonly write: boolean;
}

/**
 * Throws unless the file allows this access. SQLite would open a read-only file, and fail only on a
 * write.
 */
export function checkFile(path: string, access: FileAccess): void {
  const info = statOf(path);
  if (info ? !info.isFile : /[/\\]$/.test(path)) throw new Error("it is not a file.");
  if (!info) Deno.mkdirSync(path.replace(/[^/\\]*$/, ""), { recursive: true, mode: 0o700 });
  try {
    // Closing a handle drops all of a process's locks on its file, so this comes before KV opens
    // it.
    using file = Deno.openSync(path, { ...access, read: true, mode: OWNER_ONLY });
    refuseOtherContents(file);
  } catch (error) {
    const barred = /\(os error (1|13|30)\)/.test(String(error));
    throw barred && info ? new Error("it is read-only, or belongs to another user.") : error;
  }
  if (access.write) makePrivate(path);
}

/**
 * Makes a world-readable database private, since it holds the seeds of runs in play. A file that
 * only its owner and group can read is left as the operator set it.
 */
function makePrivate(path: string): void {
  for (const file of filesOf(Deno.realPathSync(path))) {
    try {
      if (Deno.statSync(file).mode! & 0o004) Deno.chmodSync(file, OWNER_ONLY);
    } catch {
      // The file does not exist, or belongs to another user.
    }
  }
}

/**
 * Returns a function that tells whether the file has been deleted, moved or replaced. SQLite would
 * carry on writing to such a file, and those writes would be lost at the next start. Call this
 * after KV has opened the file.
 *
 * It uses only `stat`, because `Deno.watchFs` opens and closes the file, which drops SQLite's
 * locks.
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
