/** How a device shows the games. Each choice is a cookie of its own name, and no part of a player. */
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { Ctx } from "./context.ts";

/** Letters in place of pictures, and no clock in a timed run. */
export const CHOICES = ["letters", "noclock"] as const;
type Choice = typeof CHOICES[number];

/** The longest that browsers allow. */
export const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export function hasChosen(c: Ctx, choice: Choice): boolean {
  return getCookie(c, choice) === "1";
}

export function rememberChoice(c: Ctx, choice: Choice, chosen: boolean): void {
  if (chosen) setCookie(c, choice, "1", { sameSite: "Lax", maxAge: COOKIE_SECONDS });
  else deleteCookie(c, choice);
}
