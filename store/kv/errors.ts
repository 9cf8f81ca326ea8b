/** The errors of the store. */

const UNREACHABLE = "The database cannot be reached.";

/** What KV's own errors mean, in words that anyone may be shown. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/disk is full/, "The database's disk is full."],
  [/disk I\/O error/, "The database's disk is full or failing."],
  [/readonly database/, "The database is read-only."],
  [/database is locked/, "The database is locked by another process."],
  [/malformed/, "The database file is damaged."],
  [/deserialize/, "A stored value cannot be read: a newer Deno wrote it, or it is damaged."],
];

/** KV failed or did not answer. A write may or may not have been committed. */
export class Unavailable extends Error {
  override name = "Unavailable";
  /** A noun, such as "race", if repeating the request could create a second of that thing. */
  mayDuplicate?: string;

  /** `summary` is for players, and `detail`, which may name a host, for the operator alone. */
  constructor(readonly summary: string, detail?: string) {
    super(detail ? `${summary} (${detail})` : summary);
  }

  /** Wraps whatever a call to KV threw. */
  static from(error: unknown): Unavailable {
    if (error instanceof Unavailable) return error;
    const [detail] = (error instanceof Error ? error.message : String(error)).split("\n");
    const summary = CAUSES.find(([pattern]) => pattern.test(detail))?.[1];
    return new Unavailable(summary ?? UNREACHABLE, detail);
  }
}

/** KV refused a write for its size. That is the fault of the request, and not of the database. */
export class WriteTooLarge extends Error {}

/**
 * Returns a `catch` handler for a request that creates something new each time, such as a race. The
 * handler marks the error and throws it again. The failed write may have been stored, so the client
 * must not be told that repeating the request is safe.
 */
export function warnOfDuplicate(noun: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof Unavailable) error.mayDuplicate = noun;
    throw error;
  };
}
