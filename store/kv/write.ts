/**
 * A write: changes to the database that are committed together or not at all. `Database.commit`
 * sends it.
 */
import type { Key } from "../records/kind.ts";

const encoder = new TextEncoder();

export class Write {
  readonly checks: Deno.AtomicCheck[] = [];
  /** A null value deletes the record. */
  readonly changes: [Deno.KvKey, object | null][] = [];
  /** The keys of the counters to add 1 to. */
  readonly increments: Deno.KvKey[] = [];
  readonly followUps: (() => Promise<unknown>)[] = [];

  /** About how many bytes it stores, going by its keys and values as JSON. */
  get bytes(): number {
    const stored = this.changes.filter(([, value]) => value !== null);
    return stored.length === 0 ? 0 : encoder.encode(JSON.stringify(stored)).length;
  }

  /** Makes the write succeed only if this record is still as it was when it was read. */
  check({ key, versionstamp }: Deno.AtomicCheck): this {
    this.checks.push({ key, versionstamp });
    return this;
  }

  set<Value>(key: Key<Value>, value: NoInfer<Value> & object): this {
    this.changes.push([key, value]);
    return this;
  }

  delete(key: Deno.KvKey): this {
    this.changes.push([key, null]);
    return this;
  }

  /**
   * Adds 1 to a counter without reading it, so writers never conflict over it. A hosted database can
   * be sent one write twice, and then counts twice unless the write has a check that fails the second time.
   */
  increment(key: Deno.KvKey): this {
    this.increments.push(key);
    return this;
  }

  /**
   * Adds clean-up to run once the write has been committed. It must be safe to skip, since its
   * failure is ignored.
   */
  followWith(task: () => Promise<unknown>): this {
    this.followUps.push(task);
    return this;
  }

  /** Adds all of another write to this one. */
  include({ checks, changes, increments, followUps }: Write): this {
    this.checks.push(...checks);
    this.changes.push(...changes);
    this.increments.push(...increments);
    this.followUps.push(...followUps);
    return this;
  }
}
