/** Showing a player their key, and taking one from another device. */
import { getPlayer, type Player, playerIdOf } from "../../store/players.ts";
import { leavingPage, type ShownKey } from "../../views/pages/my_key.tsx";
import { qrOf } from "../../views/components/qr_code.tsx";
import { askerId, credentialOf, rememberPlayer, requireAsker } from "../common/identity.ts";
import { ownNameOf } from "../common/naming.ts";
import { readRecords } from "../common/tallies.ts";
import type { Ctx } from "../http/context.ts";
import { seeOther, sendPage } from "../http/reply.tsx";
import { clientOf, fieldsOf, publicUrl, readForm } from "../http/request.ts";
import type { Needs } from "../services.ts";
import { openPass, type Pass, sealPass } from "./key_pass.ts";
import { type Drawing, sendMe } from "./my_page.ts";
import { readKey } from "./typed_key.ts";

function playerWith({ db }: Needs<"db">, secret: string): Promise<Player | null> {
  return getPlayer(db, playerIdOf({ secret, bot: false }));
}

/** The link has the key in its fragment, which a browser sends to no server. */
async function shownKeyOf(c: Ctx, secret: string): Promise<ShownKey> {
  return { secret, qr: await qrOf(`${publicUrl(c).origin}/me#key=${secret}`) };
}

async function redirectWithPass({ now }: Needs<"now">, c: Ctx, pass: Pass): Promise<Response> {
  const sealed = await sealPass(credentialOf(c)!.secret, pass, now());
  return seeOther(c, `/me?pass=${sealed}${pass.next ? "" : "#device"}`);
}

/** The page that a pass leads to. One that does not open leads to the plain page. */
export async function followPass(services: Drawing, c: Ctx, sealed: string): Promise<Response> {
  const { names, now } = services;
  const secret = credentialOf(c)?.secret;
  const pass = secret && await openPass(secret, sealed, now());
  const player = pass && await playerWith(services, secret);
  if (!player) return sendMe(services, c, {});

  const key = pass.showKey ? await shownKeyOf(c, secret) : undefined;
  const other = pass.next && await playerWith(services, pass.next);
  if (!other) return sendMe(services, c, { key });
  return sendPage(
    c,
    leavingPage({
      name: ownNameOf(player, names).shown,
      runs: player.runs,
      hasRecords: (await readRecords(services, player.id)).length > 0,
      key,
      next: { name: ownNameOf(other, names).shown, secret: pass.next },
      pass: sealed,
    }),
  );
}

/**
 * A POST, so that the key is in no page that a player merely opened. With the field `redirect` it
 * leads to a GET of that page, and with the `pass` of a question, back to the question.
 */
export async function showKey(services: Drawing, c: Ctx): Promise<Response> {
  await requireAsker(services.db, c);
  const { secret } = credentialOf(c)!;
  const { redirect, pass = "" } = fieldsOf(await readForm(c));
  if (redirect === undefined) return sendMe(services, c, { key: await shownKeyOf(c, secret) });
  const question = await openPass(secret, pass, services.now());
  return redirectWithPass(services, c, { showKey: true, next: question?.next });
}

/** With the field `ask`, a player who has runs is asked before they are left behind. */
export async function adopt(services: Drawing & Needs<"limiter">, c: Ctx): Promise<Response> {
  services.limiter.count("changes to a player", clientOf(c));
  const { key: typed = "", ask } = fieldsOf(await readForm(c));
  const refuse = (problem: string): Promise<Response> =>
    sendMe(services, c, { refusedKey: { typed, problem } }, 400);

  const read = readKey(typed);
  if ("problem" in read) return refuse(read.problem);
  const { secret } = read;
  const other = await playerWith(services, secret);
  if (!other) return refuse("No player has that key. Check it against the other device.");

  const present = ask === undefined ? null : await getPlayer(services.db, askerId(c));
  if (present && present.runs > 0 && present.id !== other.id) {
    return redirectWithPass(services, c, { showKey: false, next: secret });
  }
  rememberPlayer(c, { secret, bot: false });
  return seeOther(c, "/me?notice=adopted");
}
