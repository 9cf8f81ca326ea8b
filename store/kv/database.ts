/**
 * The database: Deno KV, with what a server needs on top. Every call has a deadline, records are
 * read in the current format whatever format they were written in, and writes are grouped.
 */
import type { Key } from "../records/kind.ts";
import { decodeRecord, encodeRecord } from "../records/mod.ts";
import { whenUnlocked } from "./conflicts.ts";
import { Unavailable, WriteTooLarge } from "./errors.ts";
import { CircuitBreaker } from "./circuit_breaker.ts";
import { GroupCommit, HOSTED_LIMITS, LOCAL_LIMITS } from "./group_commit.ts";
import { Write } from "./write.ts";

/** KV's own limits: keys in one `getMany`, and entries in one call to `list`. */
const GET_MANY_LIMIT = 10;
export const LIST_LIMIT = 500;

const PAGE_SIZE = 200;

/** Nothing is ever stored here. Health checks read it and delete it. */
const UNUSED_KEY = ["nothing"];

/** How long a failed write counts against the database's health, unless a later one succeeds. */
const FAILURE_MEMORY_MS = 10_000;

/** How KV words its refusal of a write that is past one of its limits. */
const OVER_A_LIMIT = /too ?(large|long)|too ?many ?(checks|mutations)/i;

/** A record as it was read. Both `value` and `versionstamp` are null if there was none. */
export interface Entry<Value> {
  readonly key: Key<NonNullable<Value>>;
  readonly value: Value;
  readonly versionstamp: string | null;
}

/** A range of keys. `start` is included, and `end` is not. */
export type KeyRange<Value> =
  | { readonly prefix: Key<Value>; readonly start?: Deno.KvKey; readonly end?: Deno.KvKey }
  | { readonly start: Key<Value>; readonly end: Deno.KvKey };

export interface DatabaseOptions {
  /** How long one call may take, in milliseconds. */
  readonly deadline?: number;
  /** Set for a database in a file or in memory, whose writes are grouped differently from a hosted one's. */
  readonly isLocal?: boolean;
  /** For a database in a file: whether that file has been deleted, moved or replaced. */
  readonly isFileGone?: () => boolean;
}

/**
 * The key stays as it was read, even if the current format has another, since writes are checked
 * against it.
 */
function decodeEntry<Value>(
  { key, value, versionstamp }: Deno.KvEntryMaybe<unknown>,
): Entry<Value> {
  // A counter is an object too, but its one field is a bigint.
  const isRecord = typeof value === "object" && value !== null &&
    typeof (value as Deno.KvU64).value !== "bigint";
  return { key, value: (isRecord ? decodeRecord(key, value).value : value) as Value, versionstamp };
}

/** The first key that sorts after this one. */
export function keyAfter(key: Deno.KvKey): Deno.KvKey {
  return [...key, new Uint8Array()];
}

export class Database {
  readonly #breaker: CircuitBreaker;
  readonly #groups: GroupCommit;
  readonly #isFileGone?: () => boolean;
  #failedWrite?: { readonly error: unknown; readonly at: number };

  constructor(readonly kv: Deno.Kv, { deadline, isLocal, isFileGone }: DatabaseOptions = {}) {
    this.#breaker = new CircuitBreaker(() => kv.get(UNUSED_KEY), deadline);
    this.#groups = new GroupCommit(
      (write) => this.#send(write),
      isLocal ? LOCAL_LIMITS : HOSTED_LIMITS,
    );
    this.#isFileGone = isFileGone;
  }

  #call<Result>(call: () => Promise<Result>): Promise<Result> {
    return this.#breaker.run(() => whenUnlocked(call));
  }

  async get<Value>(key: Key<Value>): Promise<Entry<Value | null>> {
    return decodeEntry(await this.#call(() => this.kv.get(key)));
  }

  /** Any number of records, in the order of the keys given. Up to ten are read at one instant. */
  async getMany<Value>(keys: readonly Key<Value>[]): Promise<Entry<Value | null>[]> {
    const reads: Promise<Deno.KvEntryMaybe<unknown>[]>[] = [];
    for (let at = 0; at < keys.length; at += GET_MANY_LIMIT) {
      reads.push(this.#call(() => this.kv.getMany(keys.slice(at, at + GET_MANY_LIMIT))));
    }
    return (await Promise.all(reads)).flat().map(decodeEntry<Value | null>);
  }

  /** The first `limit` records of a range, or the last if `reverse` is set, all read at one instant. */
  async list<Value>(
    range: KeyRange<Value>,
    limit: number,
    reverse = false,
  ): Promise<Entry<Value>[]> {
    return (await this.listAsStored(range, limit, reverse)).map(decodeEntry<Value>);
  }

  /** Like `list`, but with each value exactly as KV holds it. */
  listAsStored(
    range: KeyRange<unknown>,
    limit: number,
    reverse = false,
  ): Promise<Deno.KvEntry<unknown>[]> {
    return this.#call(() =>
      Array.fromAsync(this.kv.list(range, { limit, reverse, batchSize: limit }))
    );
  }

  async isEmpty(): Promise<boolean> {
    return (await this.listAsStored({ prefix: [] }, 1)).length === 0;
  }

  /** Every record in a range, a page at a time. */
  async *pages<Value>(
    range: KeyRange<Value>,
    size: number = PAGE_SIZE,
  ): AsyncGenerator<Entry<Value>[]> {
    for (let rest = range;;) {
      const page: Entry<Value>[] = await this.list(rest, size);
      if (page.length > 0) yield page;
      if (page.length < size) return;
      rest = { ...range, start: keyAfter(page[page.length - 1].key) };
    }
  }

  /** Every record in a range, one at a time, with as few calls as possible. */
  async *walk<Value>(range: KeyRange<Value>): AsyncGenerator<Entry<Value>> {
    for await (const page of this.pages(range, LIST_LIMIT)) yield* page;
  }

  /**
   * Calls `onChange` with a record now and each time that it changes, and returns a function that stops
   * that. It may skip values, and it stops without notice if its connection breaks.
   */
  watch<Value>(key: Key<Value>, onChange: (value: Value | null) => void): () => void {
    // `@deno/kv` lets an error escape from its stream of distinct values, so this takes the raw one.
    const reader = this.kv.watch([key], { raw: true }).getReader();
    async function follow(): Promise<void> {
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        onChange(decodeEntry<Value | null>(next.value[0]).value);
      }
    }
    follow().catch(() => {});
    return () => void reader.cancel().catch(() => {});
  }

  /**
   * Commits a write, and returns the versionstamp of the records written. If a check fails, it
   * writes nothing and returns undefined.
   */
  async commit(write: Write): Promise<string | undefined> {
    let versionstamp: string | undefined;
    try {
      versionstamp = await this.#groups.commit(write);
    } catch (error) {
      if (OVER_A_LIMIT.test(String(error))) throw new WriteTooLarge(String(error));
      this.#failedWrite = { error, at: performance.now() };
      throw error;
    }
    if (!versionstamp) return undefined;
    this.#failedWrite = undefined;
    if (write.followUps.length > 0) await Promise.allSettled(write.followUps.map((task) => task()));
    return versionstamp;
  }

  async #send({ checks, changes, increments }: Write): Promise<string | undefined> {
    if (this.#isFileGone?.()) {
      throw new Unavailable("The database file was deleted or moved while it was in use.");
    }
    const result = await this.#call(() => {
      const atomic = this.kv.atomic().check(...checks);
      for (const [key, value] of changes) {
        if (value === null) atomic.delete(key);
        else atomic.set(key, encodeRecord(key, value));
      }
      for (const key of increments) atomic.sum(key, 1n);
      return atomic.commit();
    });
    return result.ok ? result.versionstamp : undefined;
  }

  /** Deletes every record under a prefix. */
  async clear(prefix: Deno.KvKey): Promise<void> {
    for await (const page of this.pages({ prefix })) {
      await this.commit(page.reduce((write, { key }) => write.delete(key), new Write()));
    }
  }

  /**
   * Throws `Unavailable` unless a move could be saved. A file is tested with a write that changes
   * nothing. A hosted database bills for writes, so it is tested with a read. Either test can pass on
   * a disk that is too full for a move, so a real write that has just failed counts as well.
   */
  async checkHealth(): Promise<void> {
    await (this.#isFileGone ? this.#send(new Write().delete(UNUSED_KEY)) : this.get(UNUSED_KEY));
    const failed = this.#failedWrite;
    if (failed && performance.now() - failed.at < FAILURE_MEMORY_MS) throw failed.error;
  }

  /** When the last process closes a file, SQLite moves its latest writes into it from the `-wal` file. */
  close(): void {
    this.kv.close();
  }
}
