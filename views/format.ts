/** Numbers and times as pages write them. Times are UTC, like the daily. */
import { HOUR, MINUTE } from "../engine/calendar.ts";
import type { Finish } from "../engine/merit.ts";

/** `12,345`. */
export function grouped(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `5 h 12 min`, rounded up, so that it never says 0 min too early. */
export function duration(ms: number): string {
  const whole = Math.ceil(ms / MINUTE) * MINUTE;
  const minutes = `${whole % HOUR / MINUTE} min`;
  return whole < HOUR ? minutes : `${Math.floor(whole / HOUR)} h ${minutes}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A run's time, as `2:41.3` or `1:02:41`. It is rounded down, as a stopwatch shows it. */
export function stopwatch(ms: number, tenths = true): string {
  const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, "0");
  const seconds = twoDigits(ms % MINUTE / 1000);
  if (ms >= HOUR) return `${Math.floor(ms / HOUR)}:${twoDigits(ms % HOUR / MINUTE)}:${seconds}`;
  return `${Math.floor(ms / MINUTE)}:${seconds}${tenths ? `.${Math.floor(ms % 1000 / 100)}` : ""}`;
}

/** `2026-12-26 at 01:00 UTC`. */
export function moment(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace("T", " at ")} UTC`;
}

/** `1 point`, `1,200 points`. */
export function points(score: number): string {
  return `${grouped(score)} ${score === 1 ? "point" : "points"}`;
}

/** The figure that a result is ranked by: a win's time where that comes first, and otherwise its score. */
export function headline({ won, score, ms }: Finish, byTime: boolean): string {
  return byTime && won && ms !== null ? stopwatch(ms) : grouped(score);
}

/** `1st`, `22nd`, `113th`. */
export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${grouped(place)}${!isTeen && ["", "st", "nd", "rd"][place % 10] || "th"}`;
}
