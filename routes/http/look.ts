/**
 * A device's display settings. Each is kept in a cookie of the same name, and is not stored with
 * the player.
 */
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { Ctx } from "./context.ts";

/**
 * `letters` shows letters in place of pictures, `noclock` hides the clock in a timed run, and
 * `norings` hides the rings that mark easy moves, with the tips that point to them. `sound` turns
 * sound on.
 */
export const CHOICES = ["letters", "noclock", "norings", "sound"] as const;
type Choice = typeof CHOICES[number];

/** The longest life that browsers allow a cookie. */
export const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export function hasChosen(c: Ctx, choice: Choice): boolean {
  return getCookie(c, choice) === "1";
}

export function rememberChoice(c: Ctx, choice: Choice, chosen: boolean): void {
  if (chosen) setCookie(c, choice, "1", { sameSite: "Lax", maxAge: COOKIE_SECONDS });
  else deleteCookie(c, choice);
}
