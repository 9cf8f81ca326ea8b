/** Limits how often one client may do expensive things. Each process keeps its own counts. */
import QuickLRU from "quick-lru";
import { MINUTE } from "../engine/calendar.ts";
import { Problem } from "./problem.ts";

const MAX_COUNTERS = 20_000;

/** The activities that are limited. Each has its own count, against the same limit. */
export type Activity =
  | "new runs"
  | "new races"
  | "changes to a player"
  | "analyses and downloads"
  | "streams";

export const DEFAULT_RATE_LIMIT = 600;

/**
 * How much one client's runs may add to the database in a minute. Each address has two clients, its
 * people and its bots. A client's player and race records are not counted, but add under 1 MB more.
 */
export const STORED_BYTES_A_MINUTE = 4_000_000;

export class RateLimiter {
  readonly #windows = new QuickLRU<string, { until: number; used: number }>({
    maxSize: MAX_COUNTERS,
  });

  /** A `perMinute` of 0 turns off every limit. */
  constructor(private readonly perMinute: number, private readonly now: () => number) {}

  /** Counts one use, and throws a problem if it is one too many. */
  count(activity: Activity, client: string): void {
    const complaint = `Too many ${activity} from this address: the limit is ${this.perMinute}`;
    this.#spend(`${activity} ${client}`, 1, this.perMinute, complaint);
  }

  /** Counts bytes that are about to be stored, and throws a problem if they are too many. */
  countBytes(bytes: number, client: string): void {
    // An operator who allows more requests, as for a large school, allows more storage with them.
    const limit = STORED_BYTES_A_MINUTE * Math.max(1, this.perMinute / DEFAULT_RATE_LIMIT);
    const megabytes = Math.round(limit / 1e6);
    const complaint = `Too much has been stored from this address: the limit is ${megabytes} MB`;
    this.#spend(`bytes ${client}`, bytes, limit, complaint);
  }

  #spend(key: string, amount: number, limit: number, complaint: string): void {
    if (this.perMinute === 0) return;
    const now = this.now();
    let window = this.#windows.get(key);
    // A window that ends more than a minute ahead is from before the clock was set back.
    if (!window || window.until <= now || window.until > now + MINUTE) {
      this.#windows.set(key, window = { until: now + MINUTE, used: 0 });
    }
    if (window.used + amount > limit) {
      const seconds = Math.ceil((window.until - now) / 1000);
      throw new Problem("too many", `${complaint} a minute. Try again in ${seconds} s.`, seconds);
    }
    window.used += amount;
  }
}
