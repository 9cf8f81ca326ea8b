/** Trying again: after a conflict with another writer, and while another process holds the file. */
import { Unavailable } from "./errors.ts";

const MAX_ATTEMPTS = 60;

/** Shorter than a call's deadline, so that the lock is what gets reported. */
const LOCK_PATIENCE_MS = 3_500;

/** What a step of `untilSettled` answers when a check failed, and it must read again. */
export const CONFLICT: unique symbol = Symbol("conflict");

function pause(attempt: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, Math.random() * Math.min(attempt * 2, 50)));
}

/** Calls again while another process holds the SQLite file. Such a call has changed nothing. */
export async function whenUnlocked<T>(call: () => Promise<T>): Promise<T> {
  const giveUpAt = performance.now() + LOCK_PATIENCE_MS;
  for (let attempt = 1;; attempt++) {
    try {
      return await call();
    } catch (error) {
      if (performance.now() > giveUpAt || !String(error).includes("database is locked")) {
        throw error;
      }
      await pause(attempt);
    }
  }
}

/**
 * Runs a step that reads, decides and commits, until it meets no conflict. A remote commit can
 * report a conflict although it landed, so a step must know its own work when it reads it.
 */
export async function untilSettled<T>(step: () => Promise<T | typeof CONFLICT>): Promise<T> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const answer = await step();
    if (answer !== CONFLICT) return answer;
    if (attempt > 1) await pause(attempt);
  }
  throw new Unavailable("Too many writers are changing one record at once.");
}
