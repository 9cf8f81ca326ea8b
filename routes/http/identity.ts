/** Reads who sent a request: from the cookie on a page, and from the bearer token in the API. */
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import {
  type Asker,
  type Credential,
  getVisitor,
  playerIdOf,
  type Visitor,
} from "../../app/players/visitors.ts";
import { Problem } from "../../app/problem.ts";
import type { Services } from "../../app/services.ts";
import type { Ctx } from "./context.ts";
import { COOKIE_SECONDS } from "./look.ts";
import { clientOf, isApi, publicUrl } from "./request.ts";

const COOKIE = "gloam";

function readAsker(c: Ctx): Asker {
  const [isProgram, client] = [isApi(c), clientOf(c)];
  const secret = isProgram
    ? /^bearer +(\S+) *$/i.exec(c.req.header("authorization") ?? "")?.[1]
    : getCookie(c, COOKIE);
  if (!secret) return { isProgram, client };
  const credential = { secret, bot: isProgram };
  return { credential, id: playerIdOf(credential), isProgram, client };
}

export function askerOf(c: Ctx): Asker {
  const asker = c.get("asker") ?? readAsker(c);
  c.set("asker", asker);
  return asker;
}

/**
 * Returns the asker's player, or a new one if they have none. It throws if the API is sent an
 * unknown token.
 */
export async function visitorOf({ db }: Services, c: Ctx): Promise<Visitor> {
  const visitor = await getVisitor(db, askerOf(c));
  if (visitor.isNew && isApi(c) && c.req.header("authorization") !== undefined) {
    throw new Problem("unknown player", "No player has this token. Send none to be a new player.");
  }
  return visitor;
}

/** Sets the cookie, or renews it. */
export function rememberPlayer(c: Ctx, { secret }: Credential): void {
  const secure = publicUrl(c).protocol === "https:";
  setCookie(c, COOKIE, secret, { httpOnly: true, sameSite: "Lax", secure, maxAge: COOKIE_SECONDS });
}

export function forgetPlayer(c: Ctx): void {
  deleteCookie(c, COOKIE);
}
