/**
 * Retries: after a conflict with another writer, and while another process has locked the SQLite
 * file.
 */
import { Unavailable } from "./errors.ts";

const MAX_ATTEMPTS = 60;

/**
 * How long to wait for a lock. It is shorter than `DEADLINE_MS` in `circuit_breaker.ts`, so that the
 * error says that the database is locked, and not merely that it did not answer.
 */
const LOCK_TIMEOUT_MS = 3_500;

/** What a step of `untilSettled` returns when its write's check failed, and it must read again. */
export const CONFLICT: unique symbol = Symbol("conflict");

/** Waits for a random time that grows with each attempt, so that writers do not retry together. */
function backOff(attempt: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, Math.random() * Math.min(attempt * 2, 50)));
}

/**
 * Repeats a call while another process has locked the SQLite file. That is safe, because a call
 * that failed on the lock has changed nothing.
 */
export async function whenUnlocked<T>(call: () => Promise<T>): Promise<T> {
  const giveUpAt = performance.now() + LOCK_TIMEOUT_MS;
  for (let attempt = 1;; attempt++) {
    try {
      return await call();
    } catch (error) {
      if (performance.now() > giveUpAt || !String(error).includes("database is locked")) {
        throw error;
      }
      await backOff(attempt);
    }
  }
}

/**
 * Repeats a step that reads, decides and commits, until the step meets no conflict. A hosted
 * database can report a conflict for a commit that succeeded, so a repeated step must recognise its
 * own earlier write.
 */
export async function untilSettled<T>(step: () => Promise<T | typeof CONFLICT>): Promise<T> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const answer = await step();
    if (answer !== CONFLICT) return answer;
    if (attempt > 1) await backOff(attempt);
  }
  throw new Unavailable("Too many writers are changing one record at once.");
}
