/** Who is asking: pages go by the cookie, and the API by the bearer token. */
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { Database } from "../../store/database.ts";
import {
  type Credential,
  getPlayer,
  newVisitor,
  type Player,
  playerIdOf,
  type Visitor,
} from "../../store/players.ts";
import type { Ctx } from "../http/context.ts";
import { COOKIE_SECONDS } from "../http/look.ts";
import { Problem } from "../http/problem.ts";
import { isApi, publicUrl } from "../http/request.ts";

const COOKIE = "gloam";

export function credentialOf(c: Ctx): Credential | undefined {
  const bot = isApi(c);
  const secret = bot
    ? /^bearer +(\S+) *$/i.exec(c.req.header("authorization") ?? "")?.[1]
    : getCookie(c, COOKIE);
  return secret ? { secret, bot } : undefined;
}

/** The asker's id, which takes no trip to KV. There may be no such player. */
export function askerId(c: Ctx): string | undefined {
  const credential = credentialOf(c);
  return credential && playerIdOf(credential);
}

export function noPlayer(): Problem {
  return new Problem(401, "This browser has no player yet. Play a game first.");
}

export async function requireAsker(db: Database, c: Ctx): Promise<Player> {
  const player = await getPlayer(db, askerId(c));
  if (!player) throw noPlayer();
  return player;
}

/** The asker, or a new player if they are nobody. A secret that we did not make is never adopted. */
export async function getVisitor(db: Database, c: Ctx): Promise<Visitor> {
  const [player, credential] = [await getPlayer(db, askerId(c)), credentialOf(c)];
  return player && credential ? { player, credential, isNew: false } : newVisitor(isApi(c));
}

/** Sets the cookie, or renews it. */
export function rememberPlayer(c: Ctx, { secret }: Credential): void {
  const secure = publicUrl(c).protocol === "https:";
  setCookie(c, COOKIE, secret, { httpOnly: true, sameSite: "Lax", secure, maxAge: COOKIE_SECONDS });
}

export function forgetPlayer(c: Ctx): void {
  deleteCookie(c, COOKIE);
}
