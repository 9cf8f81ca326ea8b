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
  const ignore = (): void => {};
  const reader = db.kv.watch<[RunRecord]>([keys.run(id)]).getReader();

  async function watch(): Promise<void> {
    for (let next = await reader.read(); !next.done && !stopped; next = await reader.read()) {
      onRead(next.value[0].value);
    }
  }
  async function poll(): Promise<void> {
    const record = await getRun(db, id).catch(() => undefined);
    if (!stopped) timer = setTimeout(poll, pollMs);
    if (!stopped && record !== undefined) onRead(record);
  }

  let timer = setTimeout(poll, pollMs);
  watch().catch(ignore);
  return function stop(): void {
    stopped = true;
    clearTimeout(timer);
    reader.cancel().catch(ignore);
  };
}
