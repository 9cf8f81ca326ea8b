/** Deno KV with what production needs on top: deadlines, retries and format versions. */

/** The format of every record this release writes. */
export const FORMAT = 1;

/** How long one call may take. The remote client resends for ever, so an outage would hang it. */
const DEADLINE_MS = 4_000;
const MAX_ATTEMPTS = 60;
const GET_MANY_LIMIT = 10;
const PAGE_SIZE = 200;

/** KV failed or did not answer. A write may or may not have landed. */
export class Unavailable extends Error {
  override name = "Unavailable";
}

/** A record as read. Both `value` and `versionstamp` are null where there is none. */
export interface Entry<Value> {
  readonly key: Deno.KvKey;
  readonly value: Value;
  readonly versionstamp: string | null;
}

/** Changes that land together or not at all. */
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

function pause(attempt: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, Math.random() * Math.min(attempt * 2, 50)));
}

function opened<Value>(entry: Deno.KvEntryMaybe<unknown>): Entry<Value> {
  const format = (entry.value as { format?: number } | null)?.format ?? FORMAT;
  if (format > FORMAT) {
    throw new Unavailable(`A record has format ${format}: a newer Gloam wrote this database.`);
  }
  return entry as Entry<Value>;
}

/** Calls again while another process holds the SQLite file. Such a call has changed nothing. */
export async function whenUnlocked<T>(call: () => Promise<T>): Promise<T> {
  const giveUpAt = performance.now() + DEADLINE_MS;
  for (let attempt = 1;; attempt++) {
    try {
      return await call();
    } catch (error) {
      if (performance.now() > giveUpAt || !String(error).includes("database is locked")) {
        throw error;
      }
      await pause(attempt);
    }
  }
}

/**
 * Runs a read-decide-commit step until it gives an answer; it gives none after a conflict.
 * A remote commit can report a conflict although it landed, so a step must know its own work.
 */
export async function untilSettled<T>(step: () => Promise<T | undefined>): Promise<T> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const answer = await step();
    if (answer !== undefined) return answer;
    if (attempt > 1) await pause(attempt);
  }
  throw new Unavailable("Too many writers are changing one record at once.");
}

export class Database {
  /** With a null `deadline`, a call waits for as long as KV takes. */
  constructor(readonly kv: Deno.Kv, private readonly deadline: number | null = DEADLINE_MS) {}

  #call<T>(call: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const fail = (reason: string): void => reject(new Unavailable(reason));
      const { deadline } = this;
      const timer = deadline && setTimeout(fail, deadline, `No answer within ${deadline} ms.`);
      whenUnlocked(call)
        .then(resolve, (error) => fail(error instanceof Error ? error.message : String(error)))
        .finally(() => timer && clearTimeout(timer));
    });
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
    const read = () => Array.fromAsync(this.kv.list(selector, { limit, reverse }));
    return (await this.#call(read)).map(opened<Value>);
  }

  async isEmpty(): Promise<boolean> {
    return (await this.list({ prefix: [] }, 1)).length === 0;
  }

  /** Every record in a range, a page at a time. `start` is included and `end` is not. */
  async *pages<Value>(
    range: { prefix: Deno.KvKey } | { start: Deno.KvKey; end: Deno.KvKey },
  ): AsyncGenerator<Entry<Value>[]> {
    for (let selector: Deno.KvListSelector = range;;) {
      const page: Entry<Value>[] = await this.list<Value>(selector, PAGE_SIZE);
      if (page.length > 0) yield page;
      if (page.length < PAGE_SIZE) return;
      selector = { ...range, start: keyAfter(page[page.length - 1].key) };
    }
  }

  /** The new versionstamp, or nothing if a check failed. */
  async commit({ checks, changes }: Write): Promise<string | undefined> {
    const result = await this.#call(() => {
      const atomic = this.kv.atomic().check(...checks);
      for (const [key, value] of changes) {
        if (value === null) atomic.delete(key);
        else atomic.set(key, value);
      }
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
}

/** The first key that sorts after this one. */
export function keyAfter(key: Deno.KvKey): Deno.KvKey {
  return [...key, new Uint8Array()];
}
