/** Numbers and times as pages write them. Times are UTC, like the daily. */
import { HOUR, MINUTE } from "../engine/calendar.ts";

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
