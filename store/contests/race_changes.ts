/**
 * The log of changes to a series, which is a race and its rematches. A process that keeps a race's
 * standings in memory uses it to read only the racer's entry that changed, instead of up to 200. A
 * change's key holds the time on its writer's clock, so a new change can sort before one that a
 * reader has already passed. A counter of all the changes is stored with the log, so that the
 * reader can tell when it has missed one.
 */
import { newId } from "../ids.ts";
import { type Database, type Entry, LIST_LIMIT } from "../kv/database.ts";
import { Write } from "../kv/write.ts";
import { RACE_CHANGE, type RaceChange } from "../records/contests.ts";
import type { Key } from "../records/kind.ts";

/** When a change is missing, the log is read again from this much further back, and then from further still. */
const LOOK_BACK_MS = [500, 10_000];

let lastTime = 0;

/**
 * Returns the current time, or just after the last time returned if that is later, so that one
 * process's changes are keyed in order.
 */
function nextTime(): number {
  return lastTime = Math.max(Date.now(), lastTime + 0.001);
}

/** The key of a series' counter of changes. Watch this key to learn of every change. */
export function changeCounterKey(series: string): Key<Deno.KvU64> {
  return RACE_CHANGE.key(series, true) as Key<Deno.KvU64>;
}

export function writeRaceChange(write: Write, series: string, change: RaceChange): Write {
  return write.set(RACE_CHANGE.key(series, nextTime(), newId()), change).increment(
    changeCounterKey(series),
  );
}

/**
 * Empties a series' log, but keeps its counter. So a reader can tell that it has missed changes,
 * and reads its race again.
 */
export async function trimRaceChanges(db: Database, series: string): Promise<void> {
  const range = { prefix: RACE_CHANGE.key(series), end: changeCounterKey(series) };
  for await (const page of db.pages(range)) {
    await db.commit(page.reduce((write, { key }) => write.delete(key), new Write()));
  }
}

function splitCounter(
  entries: readonly Entry<RaceChange | Deno.KvU64>[],
): { count: number; changes: Entry<RaceChange>[] } {
  const counter = entries.find(({ key }) => key[2] === true);
  return {
    count: counter ? Number((counter.value as Deno.KvU64).value) : 0,
    changes: entries.filter((entry) => entry !== counter) as Entry<RaceChange>[],
  };
}

/** Reads the changes to a series that are made after `start` was called. */
export class RaceChangeReader {
  /** The time of each change that this reader has recently returned, by the change's id. */
  readonly #seen = new Map<unknown, number>();

  private constructor(
    private readonly db: Database,
    private readonly series: string,
    /** How many changes it has accounted for. */
    private count: number,
    /** The time of the newest change when it started. It never reads further back than this. */
    private readonly startTime: number,
    private newestTime: number = startTime,
  ) {}

  static async start(db: Database, series: string): Promise<RaceChangeReader> {
    const { count, changes } = splitCounter(
      await db.list({ prefix: RACE_CHANGE.key(series) }, 2, true),
    );
    return new RaceChangeReader(db, series, count, Number(changes[0]?.key[2] ?? 0));
  }

  /**
   * Whether the log is empty. A reader notices a race's deletion because the count falls. If the
   * count was already 0 it cannot, so the caller must check that the race still exists.
   */
  get isEmpty(): boolean {
    return this.count === 0;
  }

  /**
   * Returns the changes since the last call, or undefined if it cannot find them all. The caller
   * must then start a new reader, and read the whole race again.
   */
  async read(): Promise<RaceChange[] | undefined> {
    for (const lookBack of [0, ...LOOK_BACK_MS]) {
      const after = Math.max(this.startTime, this.newestTime - lookBack);
      // A change's id is hexadecimal, so this key sorts after every change at that time.
      const range = {
        prefix: RACE_CHANGE.key(this.series),
        start: RACE_CHANGE.key(this.series, after, "~"),
      };
      const { count, changes } = splitCounter(await this.db.list(range, LIST_LIMIT));
      const unseen = changes.filter(({ key }) => !this.#seen.has(key[3]));
      if (this.count + unseen.length !== count) continue;
      this.#markSeen(unseen);
      return unseen.map(({ value }) => value);
    }
    return undefined;
  }

  #markSeen(changes: readonly Entry<RaceChange>[]): void {
    this.count += changes.length;
    for (const { key: [, , time, id] } of changes) {
      this.#seen.set(id, Number(time));
      this.newestTime = Math.max(this.newestTime, Number(time));
    }
    const oldestNeeded = this.newestTime - Math.max(...LOOK_BACK_MS);
    for (const [id, time] of this.#seen) if (time < oldestNeeded) this.#seen.delete(id);
  }
}
