/** The one error of the store: KV failed or did not answer. A write may or may not have landed. */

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

export class Unavailable extends Error {
  override name = "Unavailable";

  /** `summary` is for players, and `detail`, which may name a host, for the operator alone. */
  constructor(readonly summary: string, detail?: string) {
    super(detail ? `${summary} (${detail})` : summary);
  }

  /** Whatever a call to KV threw. */
  static from(error: unknown): Unavailable {
    if (error instanceof Unavailable) return error;
    const [detail] = (error instanceof Error ? error.message : String(error)).split("\n");
    const summary = CAUSES.find(([pattern]) => pattern.test(detail))?.[1];
    return new Unavailable(summary ?? UNREACHABLE, detail);
  }
}
