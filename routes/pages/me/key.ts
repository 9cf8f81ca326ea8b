/**
 * A player's key is the secret in their cookie. These routes show the key, and sign another browser
 * in as that player when the key is entered there.
 */
import { publicName } from "../../../app/players/names.ts";
import { readKey } from "../../../app/players/typed_key.ts";
import { playerIdOf, requirePlayer } from "../../../app/players/visitors.ts";
import { readPersonalBests } from "../../../app/ranking/personal_bests.ts";
import type { Services } from "../../../app/services.ts";
import { listRacesMade } from "../../../store/contests/races.ts";
import { getPlayer } from "../../../store/players/players.ts";
import type { Player } from "../../../store/records/players.ts";
import { qrOf } from "../../../views/components/qr_code.tsx";
import { leavingPage, type ShownKey } from "../../../views/pages/my_key.tsx";
import type { Ctx } from "../../http/context.ts";
import { askerOf, rememberPlayer } from "../../http/identity.ts";
import { seeOther, sendPage } from "../../http/reply.tsx";
import { clientOf, fieldsOf, publicUrl, readForm } from "../../http/request.ts";
import { sendMe } from "./page.ts";
import { openPass, type Pass, sealPass } from "./pass.ts";

function playerWith({ db }: Services, secret: string): Promise<Player | null> {
  return getPlayer(db, playerIdOf({ secret, bot: false }));
}

/**
 * Returns the key with its QR code. The code's link has the key after the `#`, which a browser
 * never sends.
 */
async function shownKeyOf(c: Ctx, secret: string): Promise<ShownKey> {
  return { secret, qr: await qrOf(`${publicUrl(c).origin}/me#key=${secret}`) };
}

async function redirectWithPass({ now }: Services, c: Ctx, pass: Pass): Promise<Response> {
  const sealed = await sealPass(askerOf(c).credential!.secret, pass, now());
  return seeOther(c, `/me?pass=${sealed}${pass.next ? "" : "#device"}`);
}

/**
 * Sends the page that a pass (a short-lived token in the URL, see `pass.ts`) asks for. An invalid
 * or expired pass gets the ordinary You page.
 */
export async function followPass(services: Services, c: Ctx, sealed: string): Promise<Response> {
  const { names, now } = services;
  const secret = askerOf(c).credential?.secret;
  const pass = secret && await openPass(secret, sealed, now());
  const player = pass && await playerWith(services, secret);
  if (!player) return sendMe(services, c, {});

  const key = pass.showKey ? await shownKeyOf(c, secret) : undefined;
  const other = pass.next && await playerWith(services, pass.next);
  if (!other) return sendMe(services, c, { key });
  return sendPage(
    c,
    leavingPage({
      name: await publicName(player, names),
      runs: player.runs,
      hasRecords: (await readPersonalBests(services, player.id)).length > 0,
      hasRaces: (await listRacesMade(services.db, player.id, 1)).length > 0,
      key,
      next: { name: await publicName(other, names), secret: pass.next },
      pass: sealed,
    }),
  );
}

/**
 * Shows the player's key. It is a POST, so that merely opening a page never shows the key. With the
 * field `redirect`, which the site's own form sends, it redirects to a URL with a pass, so that Back
 * and Reload work. If the form was on the page that asks whether to switch players, its `pass` field
 * leads back to that page.
 */
export async function showKey(services: Services, c: Ctx): Promise<Response> {
  await requirePlayer(services.db, askerOf(c));
  const { secret } = askerOf(c).credential!;
  const { redirect, pass = "" } = fieldsOf(await readForm(c));
  if (redirect === undefined) return sendMe(services, c, { key: await shownKeyOf(c, secret) });
  const earlierPass = await openPass(secret, pass, services.now());
  return redirectWithPass(services, c, { showKey: true, next: earlierPass?.next });
}

/**
 * Makes this browser play as the player whose key was entered. With the field `ask`, a browser
 * that already has a player is first asked to confirm the switch. Every player has something to
 * lose, since one is stored only with a run, a race, a place in a lobby or a name.
 */
export async function adoptKey(services: Services, c: Ctx): Promise<Response> {
  services.limiter.count("changes to a player", clientOf(c));
  const { key: typed = "", ask } = fieldsOf(await readForm(c));
  const refuse = (problem: string): Promise<Response> =>
    sendMe(services, c, { refusedKey: { typed, problem } }, 400);

  const parsed = readKey(typed);
  if ("problem" in parsed) return refuse(parsed.problem);
  const { secret } = parsed;
  const other = await playerWith(services, secret);
  if (!other) return refuse("No player has that key. Check it against the other device.");

  const current = ask === undefined ? null : await getPlayer(services.db, askerOf(c).id);
  if (current && current.id !== other.id) {
    return redirectWithPass(services, c, { showKey: false, next: secret });
  }
  rememberPlayer(c, { secret, bot: false });
  return seeOther(c, "/me?notice=adopted");
}
