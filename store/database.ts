/** Deno KV with what production needs on top: deadlines, format versions and a health check. */
import { Gate } from "./gate.ts";
import { keys } from "./keys.ts";
import { unpackRun } from "./packing.ts";
import { whenUnlocked } from "./retry.ts";
import { Unavailable, WriteTooLarge } from "./unavailable.ts";
import { upgrade } from "./upgrade.ts";
import { Write } from "./write.ts";

const GET_MANY_LIMIT = 10;
const PAGE_SIZE = 200;

/** The most that KV gives in one call. */
const WALK_PAGE_SIZE = 500;

/** How KV words its refusal of a write that is past one of its limits. */
const OVER_A_LIMIT = /too ?(large|long)|too ?many ?(checks|mutations)/i;

type Range = { prefix: Deno.KvKey } | { start: Deno.KvKey; end: Deno.KvKey };

/** How long a failed write counts against the database's health, unless a later one lands. */
const FAILURE_MEMORY_MS = 10_000;

/** A record as read. Both `value` and `versionstamp` are null where there is none. */
export interface Entry<Value> {
  readonly key: Deno.KvKey;
  readonly value: Value;
  readonly versionstamp: string | null;
}

export interface DatabaseOptions {
  /** How long one call may take, in milliseconds. */
  readonly deadline?: number;
  /** For a database in a file: whether that has been deleted, moved or replaced. */
  readonly isFileGone?: () => boolean;
}

/** The key stays as it was read, since a write is checked against it. */
function opened<Value>({ key, value, versionstamp }: Deno.KvEntryMaybe<unknown>): Entry<Value> {
  const current = typeof value === "object" && value !== null
    ? upgrade({ key, value: unpackRun(value) }).value
    : value;
  return { key, value: current as Value, versionstamp };
}

export class Database {
  readonly #gate: Gate;
  readonly #isFileGone?: () => boolean;
  #failedWrite?: { readonly error: unknown; readonly at: number };

  constructor(readonly kv: Deno.Kv, { deadline, isFileGone }: DatabaseOptions = {}) {
    this.#gate = new Gate(() => kv.get(keys.nothing()), deadline);
    this.#isFileGone = isFileGone;
  }

  #call<T>(call: () => Promise<T>): Promise<T> {
    return this.#gate.pass(() => whenUnlocked(call));
  }

  async get<Value>(key: Deno.KvKey): Promise<Entry<Value | null>> {
    return opened(await this.#call(() => this.kv.get(key)));
  }

  /** Any number of records, in the order of their keys. */
  async getMany<Value>(keys: readonly Deno.KvKey[]): Promise<Entry<Value | null>[]> {
    const reads: Promise<Deno.KvEntryMaybe<unknown>[]>[] = [];
    for (let at = 0; at < keys.length; at += GET_MANY_LIMIT) {
      reads.push(this.#call(() => this.kv.getMany(keys.slice(at, at + GET_MANY_LIMIT))));
    }
    return (await Promise.all(reads)).flat().map(opened<Value | null>);
  }

  async list<Value>(
    selector: Deno.KvListSelector,
    limit: number,
    reverse = false,
  ): Promise<Entry<Value>[]> {
    const read = () =>
      Array.fromAsync(this.kv.list(selector, { limit, reverse, batchSize: limit }));
    return (await this.#call(read)).map(opened<Value>);
  }

  async isEmpty(): Promise<boolean> {
    return (await this.list({ prefix: [] }, 1)).length === 0;
  }

  /** Every record in a range, a page at a time. `start` is included and `end` is not. */
  async *pages<Value>(
    range: Range,
    size: number = PAGE_SIZE,
  ): AsyncGenerator<Entry<Value>[]> {
    for (let selector: Deno.KvListSelector = range;;) {
      const page: Entry<Value>[] = await this.list<Value>(selector, size);
      if (page.length > 0) yield page;
      if (page.length < size) return;
      selector = { ...range, start: keyAfter(page[page.length - 1].key) };
    }
  }

  /** Every record in a range, one at a time, with as few calls as possible. */
  async *walk<Value>(range: Range): AsyncGenerator<Entry<Value>> {
    for await (const page of this.pages<Value>(range, WALK_PAGE_SIZE)) yield* page;
  }

  /**
   * Calls `onChange` with a record now and as it changes, until the function it gives is called.
   * It may skip values, and it ends in silence if its stream breaks, so callers must also read.
   */
  watch<Value>(key: Deno.KvKey, onChange: (value: Value | null) => void): () => void {
    // `@deno/kv` lets an error escape from its stream of distinct values, so take the raw one.
    const reader = this.kv.watch([key], { raw: true }).getReader();
    async function follow(): Promise<void> {
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        onChange(opened<Value | null>(next.value[0]).value);
      }
    }
    follow().catch(() => {});
    return () => void reader.cancel().catch(() => {});
  }

  /** The new versionstamp, or nothing if a check failed. */
  async commit(write: Write): Promise<string | undefined> {
    try {
      const result = await this.#send(write);
      if (!result.ok) return undefined;
      this.#failedWrite = undefined;
      return result.versionstamp;
    } catch (error) {
      if (OVER_A_LIMIT.test(String(error))) throw new WriteTooLarge(String(error));
      this.#failedWrite = { error, at: performance.now() };
      throw error;
    }
  }

  #send({ checks, changes, sums }: Write): Promise<Deno.KvCommitResult | Deno.KvCommitError> {
    if (this.#isFileGone?.()) {
      throw new Unavailable("The database file was deleted or moved while it was in use.");
    }
    return this.#call(() => {
      const atomic = this.kv.atomic().check(...checks);
      for (const [key, value] of changes) {
        if (value === null) atomic.delete(key);
        else atomic.set(key, value);
      }
      for (const [key, change] of sums) atomic.sum(key, change);
      return atomic.commit();
    });
  }

  /** Sets counters outright, which unlike adding to them can safely be repeated. */
  async setCounters(counters: readonly (readonly [Deno.KvKey, number])[]): Promise<void> {
    for (let at = 0; at < counters.length; at += WALK_PAGE_SIZE) {
      const write = new Write();
      for (const [key, count] of counters.slice(at, at + WALK_PAGE_SIZE)) {
        write.delete(key).sums.push([key, BigInt(count)]);
      }
      await this.commit(write);
    }
  }

  /** Deletes every record under a prefix. */
  async clear(prefix: Deno.KvKey): Promise<void> {
    for await (const page of this.pages({ prefix })) {
      await this.commit(page.reduce((write, { key }) => write.delete(key), new Write()));
    }
  }

  /**
   * Throws `Unavailable` unless a move could be saved. A file is tried with a write that changes
   * nothing, and a hosted database, which bills for writes, with a read. That small write can fit
   * on a disk too full for a move, so a real one that has just failed counts as well.
   */
  async checkHealth(): Promise<void> {
    await (this.#isFileGone
      ? this.#send(new Write().delete(keys.nothing()))
      : this.get(keys.nothing()));
    const failed = this.#failedWrite;
    if (failed && performance.now() - failed.at < FAILURE_MEMORY_MS) throw failed.error;
  }

  /** When the last process closes a file, SQLite folds its latest writes into it. */
  close(): void {
    this.kv.close();
  }
}

/** The first key that sorts after this one. */
export function keyAfter(key: Deno.KvKey): Deno.KvKey {
  return [...key, new Uint8Array()];
}
