/**
 * The error log, in lines of JSON. Repeated failures are counted, so that an outage cannot flood
 * it.
 */

/** A failure with the same cause is logged at most once in this time. */
export const REPEAT_AFTER_MS = 5_000;

/** A failed request. Its headers, query and body are never logged, since they may hold secrets. */
export interface Failure {
  readonly status: number;
  readonly method: string;
  readonly path: string;
  readonly error: string;
  readonly stack?: string;
}

export class ErrorLog {
  /** For each cause: when it was last logged, and how many failures have gone unlogged since. */
  readonly #causes = new Map<string, { at: number; skipped: number }>();

  constructor(private readonly write: (line: string) => void, private readonly now: () => number) {}

  add(failure: Failure, skipped?: number): void {
    this.write(JSON.stringify({ time: new Date(this.now()), level: "error", ...failure, skipped }));
  }

  /** Logs a failure that many requests may share. `cause` is one of a few fixed texts. */
  addRepeating(cause: string, failure: Failure): void {
    const last = this.#causes.get(cause);
    if (last && Math.abs(this.now() - last.at) < REPEAT_AFTER_MS) {
      last.skipped++;
      return;
    }
    this.#causes.set(cause, { at: this.now(), skipped: 0 });
    this.add(failure, last?.skipped || undefined);
  }
}
