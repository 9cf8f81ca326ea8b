/** Follows a record as it changes. */
import type { Key } from "../records/kind.ts";
import type { Database } from "./database.ts";

/**
 * Starts following a value, and returns a function that stops. `onRead` gets null if the value is
 * deleted.
 */
export type Follow<Value> = (pollMs: number, onRead: (value: Value | null) => void) => () => void;

/**
 * Reports a record whenever it may have changed, so a value may be repeated or arrive out of order.
 * `kv.watch` reports changes at once, but on a SQLite file it sees only this process's changes, and
 * its stream can break. So the record is also read every `pollMs`.
 */
export function followRecord<Value>(db: Database, key: Key<Value>): Follow<Value> {
  return function follow(pollMs, onRead) {
    let stopped = false;
    function report(value: Value | null): void {
      if (!stopped) onRead(value);
    }
    let stopWatching = db.watch(key, report);
    let timer = setTimeout(poll, pollMs);

    async function poll(): Promise<void> {
      try {
        report((await db.get(key)).value);
      } catch {
        // Whatever made the read fail has probably broken the watch too.
        stopWatching();
        if (!stopped) stopWatching = db.watch(key, report);
      }
      if (!stopped) timer = setTimeout(poll, pollMs);
    }

    return function stop(): void {
      stopped = true;
      clearTimeout(timer);
      stopWatching();
    };
  };
}
