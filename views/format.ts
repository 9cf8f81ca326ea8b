/** Formats numbers and times for pages. Dates and times of day are in UTC, like the dailies. */
import { HOUR, MINUTE } from "../engine/calendar.ts";
import type { Finish } from "../engine/result_order.ts";

// A process's first `Intl` object takes tens of milliseconds to make, so each waits until it is used.
let numberFormat: Intl.NumberFormat | undefined;
let cardinalRules: Intl.PluralRules | undefined;
let ordinalRules: Intl.PluralRules | undefined;

const ORDINAL_SUFFIXES: Readonly<Record<string, string>> = { one: "st", two: "nd", few: "rd" };

/** Returns a whole number with its digits grouped: `12,345`. */
export function grouped(value: number): string {
  // The front page has only small numbers, and so does not wait for `Intl`.
  if (Math.abs(value) < 1000) return String(value);
  return (numberFormat ??= new Intl.NumberFormat("en")).format(value);
}

/** Returns `1 point`, `1,200 points` and so on. */
export function points(score: number): string {
  cardinalRules ??= new Intl.PluralRules("en");
  return `${grouped(score)} ${cardinalRules.select(score) === "one" ? "point" : "points"}`;
}

/** Returns `1st`, `22nd`, `113th` and so on. */
export function ordinal(place: number): string {
  ordinalRules ??= new Intl.PluralRules("en", { type: "ordinal" });
  return grouped(place) + (ORDINAL_SUFFIXES[ordinalRules.select(place)] ?? "th");
}

/** Returns a wait as `5 h 12 min`. It is rounded up, so that it says 0 min only once it is over. */
export function duration(ms: number): string {
  const whole = Math.ceil(ms / MINUTE) * MINUTE;
  const minutes = `${whole % HOUR / MINUTE} min`;
  return whole < HOUR ? minutes : `${Math.floor(whole / HOUR)} h ${minutes}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Returns a run's time as `2:41.3` or `1:02:41`. It is rounded down, as on a stopwatch. */
export function stopwatch(ms: number, tenths = true): string {
  const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, "0");
  const seconds = twoDigits(ms % MINUTE / 1000);
  if (ms >= HOUR) return `${Math.floor(ms / HOUR)}:${twoDigits(ms % HOUR / MINUTE)}:${seconds}`;
  return `${Math.floor(ms / MINUTE)}:${seconds}${tenths ? `.${Math.floor(ms % 1000 / 100)}` : ""}`;
}

/** Returns a timestamp as `2026-12-26 at 01:00 UTC`. */
export function moment(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace("T", " at ")} UTC`;
}

/** Returns what a result is ranked by: the time of a win if `byTime` is set, and otherwise the score. */
export function headline({ won, score, ms }: Finish, byTime: boolean): string {
  return byTime && won && ms !== null ? stopwatch(ms) : grouped(score);
}
