/** Limits on how often one client may do costly things. Each isolate counts for itself. */
import QuickLRU from "quick-lru";
import { MINUTE } from "../../engine/calendar.ts";
import { Problem } from "./problem.ts";

const MOST_COUNTERS = 20_000;

/** Each is counted apart, against the same limit. */
export type Activity =
  | "new runs"
  | "new races"
  | "changes to a player"
  | "analyses and downloads"
  | "streams";

export class RateLimiter {
  readonly #windows = new QuickLRU<string, { until: number; count: number }>({
    maxSize: MOST_COUNTERS,
  });

  /** `perMinute` 0 allows everything. */
  constructor(private readonly perMinute: number, private readonly now: () => number) {}

  /** Counts one use, and throws a 429 if it is one too many. */
  count(activity: Activity, client: string): void {
    if (this.perMinute === 0) return;
    const [key, now] = [`${activity} ${client}`, this.now()];
    let window = this.#windows.get(key);
    // A window that ends more than a minute ahead is from before the clock was set back.
    if (!window || window.until <= now || window.until > now + MINUTE) {
      this.#windows.set(key, window = { until: now + MINUTE, count: 0 });
    }
    if (++window.count <= this.perMinute) return;
    const seconds = Math.ceil((window.until - now) / 1000);
    throw new Problem(
      429,
      `Too many ${activity} from this address: the limit is ${this.perMinute} a minute. ` +
        `Try again in ${seconds} s.`,
      seconds,
    );
  }
}
