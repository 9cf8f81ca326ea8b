/** Whether a device shows letters in place of pictures. */
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { Ctx } from "./context.ts";

const COOKIE = "letters";

/** The longest that browsers allow. */
export const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export function wantsLetters(c: Ctx): boolean {
  return getCookie(c, COOKIE) === "1";
}

export function rememberLetters(c: Ctx, letters: boolean): void {
  if (letters) setCookie(c, COOKIE, "1", { sameSite: "Lax", maxAge: COOKIE_SECONDS });
  else deleteCookie(c, COOKIE);
}
