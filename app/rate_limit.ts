/** Limits how often one client may do expensive things. Each process keeps its own counts. */
import QuickLRU from "quick-lru";
import { MINUTE } from "../engine/calendar.ts";
import { Problem } from "./problem.ts";

const MAX_COUNTERS = 20_000;

/** The activities that are limited. Each has its own count, against the same limit. */
export type Activity =
  | "new runs"
  | "new races"
  | "joins"
  | "changes to a player"
  | "analyses and downloads"
  | "streams";

export const DEFAULT_RATE_LIMIT = 600;

/**
 * How much one client's runs may add to the database in a minute. Each address has two clients, its
 * people and its bots. A client's player and race records are not counted, but add under 1 MB more.
 */
export const STORED_BYTES_A_MINUTE = 4_000_000;

/** How much of something one client may use in a window of time, and what to say when it is spent. */
export interface Allowance {
  readonly name: string;
  readonly limit: number;
  readonly windowMs: number;
  readonly complaint: string;
}

interface Window {
  readonly until: number;
  readonly used: number;
}

export class RateLimiter {
  readonly #windows = new QuickLRU<string, Window>({ maxSize: MAX_COUNTERS });

  /** A `perMinute` of 0 turns off every limit. */
  constructor(private readonly perMinute: number, private readonly now: () => number) {}

  /** Counts one use, and throws a problem if it is one too many. */
  count(activity: Activity, client: string): void {
    const limit = this.perMinute;
    const complaint = `Too many ${activity} from this address: the limit is ${limit} a minute.`;
    this.spend({ name: activity, limit, windowMs: MINUTE, complaint }, client, 1);
  }

  /** Counts bytes that are about to be stored, and throws a problem if they are too many. */
  countBytes(bytes: number, client: string): void {
    // An operator who allows more requests, as for a large school, allows more storage with them.
    const limit = STORED_BYTES_A_MINUTE * Math.max(1, this.perMinute / DEFAULT_RATE_LIMIT);
    const complaint = "Too much has been stored from this address: " +
      `the limit is ${Math.round(limit / 1e6)} MB a minute.`;
    this.spend({ name: "bytes", limit, windowMs: MINUTE, complaint }, client, bytes);
  }

  /** Uses some of a client's allowance, and throws a problem if too little is left. */
  spend(allowance: Allowance, client: string, amount: number): void {
    if (this.perMinute === 0) return;
    this.checkRoom(allowance, client, amount);
    const key = `${allowance.name} ${client}`;
    const { until, used } = this.#windowOf(allowance, client);
    this.#windows.set(key, { until, used: used + amount });
  }

  /** Throws a problem if less than `amount` of a client's allowance is left. It uses none. */
  checkRoom(allowance: Allowance, client: string, amount = 1): void {
    const { until, used } = this.#windowOf(allowance, client);
    if (this.perMinute === 0 || used + amount <= allowance.limit) return;
    const seconds = Math.ceil((until - this.now()) / 1000);
    throw new Problem("too many", `${allowance.complaint} Try again in ${seconds} s.`, seconds);
  }

  #windowOf({ name, windowMs }: Allowance, client: string): Window {
    const [window, now] = [this.#windows.get(`${name} ${client}`), this.now()];
    // A window that ends too far ahead is from before the clock was set back.
    const isCurrent = window && now < window.until && window.until <= now + windowMs;
    return isCurrent ? window : { until: now + windowMs, used: 0 };
  }
}
