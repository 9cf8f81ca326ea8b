/** UTC days and weeks, for the daily and the leaderboards. Times are milliseconds since 1970. */

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** How long after midnight a run of the previous day's daily can still finish and be ranked. */
export const GRACE = HOUR;

/** Returns the UTC day of a time, such as `2026-12-25`. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Returns whether the text is a real day, in the form that `dayOf` writes. */
export function isDay(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && time >= 0 && dayOf(time) === text;
}

/** Returns the day that is `count` days after `day`. A negative count goes back. */
export function addDays(day: string, count: number): string {
  return dayOf(Date.parse(day) + count * DAY);
}

/** Returns the Monday that starts the week containing `day`. */
export function weekOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** Returns the time at which a day's daily closes and its seed becomes public. */
export function closesAt(day: string): number {
  return Date.parse(day) + DAY + GRACE;
}

/** Returns the latest day whose dailies have closed. */
export function lastClosedDay(now: number): string {
  return addDays(dayOf(now - GRACE), -1);
}

const FIRST_DAY = "2026-12-25";

/** Returns a day's number. The day of the first daily is 1. */
export function dayNumberOf(day: string): number {
  return (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY + 1;
}
