/**
 * Writes a backup to a temporary `.partial` file, which is removed if the backup does not finish.
 */
import { basename, dirname, join } from "node:path";

const SUFFIX = /^\.[0-9a-f]{8}\.partial$/;

/** By custom, a process that a signal ends exits with 128 plus the signal's number. */
const EXIT_CODES: readonly (readonly [Deno.Signal, number])[] = Deno.build.os === "windows"
  ? [["SIGINT", 130]]
  : [["SIGHUP", 129], ["SIGINT", 130], ["SIGTERM", 143]];

function removeIfThere(path: string): void {
  try {
    Deno.removeSync(path);
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
}

/**
 * Removes the partial files of killed backups to this path. It waits for any backup that is still
 * running.
 */
async function removeLeftovers(target: string): Promise<void> {
  const [folder, name] = [dirname(target), basename(target)];
  for await (const entry of Deno.readDir(folder)) {
    if (!entry.name.startsWith(name) || !SUFFIX.test(entry.name.slice(name.length))) continue;
    const path = join(folder, entry.name);
    using file = await Deno.open(path).catch(() => undefined);
    await file?.lock(true);
    if (file) removeIfThere(path);
  }
}

/** Has `fill` write a new file beside `target`, which replaces `target` only if that succeeds. */
export async function writeThenRename<Result>(
  target: string,
  fill: (file: Deno.FsFile) => Promise<Result>,
): Promise<Result> {
  await removeLeftovers(target);
  const path = `${target}.${crypto.randomUUID().slice(0, 8)}.partial`;
  const listeners = EXIT_CODES.map(([signal, code]) =>
    [signal, function stop(): void {
      removeIfThere(path);
      Deno.exit(code);
    }] as const
  );
  for (const [signal, stop] of listeners) Deno.addSignalListener(signal, stop);
  try {
    using file = Deno.openSync(path, { createNew: true, read: true, write: true, mode: 0o600 });
    file.lockSync(true);
    const result = await fill(file);
    await Deno.rename(path, target);
    return result;
  } finally {
    removeIfThere(path);
    for (const [signal, stop] of listeners) Deno.removeSignalListener(signal, stop);
  }
}
