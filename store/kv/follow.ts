/** Follows a record as it changes. */
import type { Key } from "../records/kind.ts";
import type { Database } from "./database.ts";

/** Starts following something, and gives the function that stops. `onRead` gets null once it is gone. */
export type Follow<Value> = (pollMs: number, onRead: (value: Value | null) => void) => () => void;

/**
 * Reports a record whenever it may have changed; the same or an older value can come twice.
 * `kv.watch` gives changes at once, but on a SQLite file only those of this process, and its stream
 * can break. A read every `pollMs` covers both.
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
        // Whatever failed the read has probably broken the watch too.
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
