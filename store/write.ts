/** Changes that land together or not at all. */

/** The format of every record this release writes. */
export const FORMAT = 2;

export class Write {
  readonly checks: Deno.AtomicCheck[] = [];
  /** A null value deletes. */
  readonly changes: [Deno.KvKey, object | null][] = [];

  /** Lands only if this record is still as it was read. */
  check({ key, versionstamp }: Deno.AtomicCheck): this {
    this.checks.push({ key, versionstamp });
    return this;
  }

  set(key: Deno.KvKey, value: object): this {
    this.changes.push([key, { format: FORMAT, ...value }]);
    return this;
  }

  delete(key: Deno.KvKey): this {
    this.changes.push([key, null]);
    return this;
  }
}
