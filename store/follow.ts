/** Follows a run as it is played. */
import type { Database } from "./database.ts";
import { keys } from "./keys.ts";
import type { RunRecord } from "./records.ts";
import { getRun } from "./runs.ts";

/**
 * Calls `onRead` with the run, or null once it is gone, whenever it may have changed; the same or
 * an older turn can come twice. `kv.watch` gives changes at once, but on a SQLite file only those
 * of this process, and its stream can break: a read every `pollMs` covers both.
 * Gives the function that stops it.
 */
export function followRun(
  db: Database,
  id: string,
  pollMs: number,
  onRead: (record: RunRecord | null) => void,
): () => void {
  let stopped = false;
  let stopWatching = db.watch(keys.run(id), onRead);
  let timer = setTimeout(poll, pollMs);

  async function poll(): Promise<void> {
    try {
      const record = await getRun(db, id);
      if (!stopped) onRead(record);
    } catch {
      // Whatever failed the read has probably broken the watch too.
      stopWatching();
      if (!stopped) stopWatching = db.watch(keys.run(id), onRead);
    }
    if (!stopped) timer = setTimeout(poll, pollMs);
  }

  return function stop(): void {
    stopped = true;
    clearTimeout(timer);
    stopWatching();
  };
}
