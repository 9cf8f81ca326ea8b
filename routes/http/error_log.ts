/** The error log: lines of JSON, and few of them however long an outage lasts. */

/** Of the requests that fail for one cause, one in this long is logged. */
export const REPEAT_AFTER_MS = 5_000;

/** The method and path, but no header, query or body: those are where secrets travel. */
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
