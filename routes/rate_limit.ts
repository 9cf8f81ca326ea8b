/** Limits on how often one address may do costly things. Each isolate counts for itself. */
import QuickLRU from "quick-lru";
import { MINUTE } from "../engine/calendar.ts";
import type { Pace } from "../store/scheduler.ts";
import { type Ctx, servicesOf } from "./context.ts";
import { Problem } from "./problem.ts";
import { clientAddress, isApi } from "./request.ts";

const MOST_COUNTERS = 20_000;

/** Each is counted apart, against the same limit. */
export type Activity = "new runs" | "changes to a player" | "analyses and downloads" | "streams";

/** One IPv6 customer has a whole /64 to pick addresses from. */
function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

export class RateLimiter {
  readonly #windows = new QuickLRU<string, { until: number; count: number }>({
    maxSize: MOST_COUNTERS,
  });

  /** `perMinute` 0 allows everything. */
  constructor(readonly perMinute: number) {}

  /** Counts one use, and gives the milliseconds to wait if it is one too many. */
  take(activity: Activity, visitor: string, now: number): number | undefined {
    if (this.perMinute === 0) return undefined;
    const key = `${activity} ${visitor}`;
    let window = this.#windows.get(key);
    // A window that ends more than a minute ahead is from before the clock was set back.
    if (!window || window.until <= now || window.until > now + MINUTE) {
      this.#windows.set(key, window = { until: now + MINUTE, count: 0 });
    }
    return ++window.count > this.perMinute ? window.until - now : undefined;
  }
}

/** Who a limit applies to: the people at one address, or the programs there. */
export function visitorOf(c: Ctx): string {
  return `${isApi(c) ? "bots" : "people"} ${networkOf(clientAddress(c))}`;
}

/** The pace for long work that anyone may ask for. */
export function paceOf(c: Ctx): Pace {
  return servicesOf(c).scheduler.paceFor(visitorOf(c));
}

export function limitRate(c: Ctx, activity: Activity): void {
  const { limiter, now } = servicesOf(c);
  const wait = limiter.take(activity, visitorOf(c), now());
  if (wait === undefined) return;
  const seconds = Math.ceil(wait / 1000);
  throw new Problem(
    429,
    `Too many ${activity} from this address: the limit is ${limiter.perMinute} a minute. ` +
      `Try again in ${seconds} s.`,
    seconds,
  );
}
