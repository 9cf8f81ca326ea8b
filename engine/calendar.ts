/** UTC days and weeks, for the daily and the leaderboards. Times are milliseconds since 1970. */

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** How long after midnight the runs of the day before can still finish ranked. */
export const GRACE = HOUR;

/** The day of a time, as `2026-12-25`. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Whether the text is a real day, written as `dayOf` writes it. */
export function isDay(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && time >= 0 && dayOf(time) === text;
}

export function addDays(day: string, count: number): string {
  return dayOf(Date.parse(day) + count * DAY);
}

/** The Monday that starts the week of a day. */
export function weekOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** When a day's daily closes and its secrets become public. */
export function closesAt(day: string): number {
  return Date.parse(day) + DAY + GRACE;
}
