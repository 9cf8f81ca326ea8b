/** Changes that land together or not at all. */
import { keys } from "./keys.ts";
import { packRun } from "./packing.ts";
import type { RunRecord } from "./records.ts";

/** The format of every record this release writes. */
export const FORMAT = 2;

const encoder = new TextEncoder();

export class Write {
  readonly checks: Deno.AtomicCheck[] = [];
  /** A null value deletes. */
  readonly changes: [Deno.KvKey, object | null][] = [];

  readonly sums: [Deno.KvKey, bigint][] = [];

  /** About how many bytes it stores, going by its keys and values as JSON. */
  get bytes(): number {
    const stored = this.changes.filter(([, value]) => value !== null);
    return stored.length === 0 ? 0 : encoder.encode(JSON.stringify(stored)).length;
  }

  /** Adds all of another write to this one. */
  include({ checks, changes, sums }: Write): this {
    this.checks.push(...checks);
    this.changes.push(...changes);
    this.sums.push(...sums);
    return this;
  }

  /** Lands only if this record is still as it was read. */
  check({ key, versionstamp }: Deno.AtomicCheck): this {
    this.checks.push({ key, versionstamp });
    return this;
  }

  set(key: Deno.KvKey, value: object): this {
    const stored = key[0] === keys.run()[0] ? packRun(value as RunRecord) : value;
    this.changes.push([key, { format: FORMAT, ...stored }]);
    return this;
  }

  delete(key: Deno.KvKey): this {
    this.changes.push([key, null]);
    return this;
  }

  /**
   * Changes a counter without reading it, so that no number of writers conflict over it. A hosted
   * database can be sent one write twice: this one must also have a check that fails the second time.
   */
  count(key: Deno.KvKey, change: 1 | -1): this {
    // KV's counters have no sign, and wrap round.
    this.sums.push([key, BigInt.asUintN(64, BigInt(change))]);
    return this;
  }
}
