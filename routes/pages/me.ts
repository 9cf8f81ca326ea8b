/** The player's own page: their name, their privacy and their key. */
import type { StatusCode } from "hono/utils/http-status";
import { fold } from "../../engine/text.ts";
import { isRunId, isSecret } from "../../store/ids.ts";
import { renaming } from "../../store/names.ts";
import { getPlayer, type Player, playerIdOf, updatePlayer } from "../../store/players.ts";
import { isLeaving } from "../../store/removal.ts";
import { listHistory } from "../../store/runs.ts";
import {
  mePage,
  type MeProps,
  type Profile,
  unfinishedDeletionPage,
} from "../../views/pages/me.tsx";
import {
  askerId,
  credentialOf,
  getVisitor,
  rememberPlayer,
  requireAsker,
} from "../common/identity.ts";
import { ownNameOf, readName } from "../common/naming.ts";
import { sceneOf } from "../common/scene.ts";
import { readRecords } from "../common/tallies.ts";
import type { App, Ctx } from "../http/context.ts";
import { checked, optional, wholeNumber } from "../http/fields.ts";
import { Problem } from "../http/problem.ts";
import { seeOther, sendPage } from "../http/reply.tsx";
import { clientOf, fieldsOf, readForm } from "../http/request.ts";
import type { Needs, Services } from "../services.ts";
import { deleteAll, download } from "./my_data.ts";

type Drawing = Needs<"catalog" | "db" | "names" | "now">;

const HISTORY_PAGE = 20;

const NOTICES = new Map([
  ["saved", "Saved."],
  ["adopted", "This device now plays as you."],
  ["deleted", "Your data has been deleted."],
]);

async function readProfile(services: Drawing, c: Ctx, player: Player): Promise<Profile> {
  const before = checked(
    optional(wholeNumber("before", 1, player.runs + 1)),
    c.req.query("before"),
  );
  const [tallies, records] = await Promise.all([
    readRecords(services, player.id),
    listHistory(services.db, player.id, HISTORY_PAGE + 1, before),
  ]);
  return {
    unlisted: player.unlisted,
    tallies,
    history: records.slice(0, HISTORY_PAGE)
      .map((record) => ({ scene: sceneOf(services, record), at: record.activeAt })),
    older: records.length > HISTORY_PAGE ? records[HISTORY_PAGE - 1].nth : null,
  };
}

async function sendMe(
  services: Drawing,
  c: Ctx,
  props: Omit<MeProps, "profile" | "name">,
  status?: StatusCode,
): Promise<Response> {
  const { db, names } = services;
  const id = askerId(c);
  const player = await getPlayer(db, id);
  if (id && !player && await isLeaving(db, id)) {
    return sendPage(c, unfinishedDeletionPage(true), status);
  }
  const profile = player && await readProfile(services, c, player);
  return sendPage(c, mePage({ profile, name: ownNameOf(player, names), ...props }), status);
}

async function change(
  services: Drawing & Needs<"limiter" | "listings">,
  c: Ctx,
): Promise<Response> {
  const { db, limiter, listings, names } = services;
  limiter.count("changes to a player", clientOf(c));
  const fields = fieldsOf(await readForm(c));
  const { name: typed, unlisted } = fields;
  const run = isRunId(fields.run ?? "") ? fields.run : undefined;
  const visitor = await getVisitor(db, c);
  let name: string | undefined;
  try {
    if (typed !== undefined || unlisted === undefined) name = readName(typed ?? "");
    // A form that was drawn for a player must not bring them back once they are deleted.
    if (visitor.isNew && isSecret(credentialOf(c)?.secret ?? "") && fields.new === undefined) {
      throw new Problem(401, "This browser's player has been deleted, so nothing was saved.");
    }
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return sendMe(
      services,
      c,
      { notice: error.message, draft: { name: typed ?? "", run } },
      error.status,
    );
  }
  const rename = name === undefined ? undefined : await renaming(name, names);
  const player = await updatePlayer(db, visitor, (old) => ({
    ...rename?.(old) ?? old,
    unlisted: unlisted === undefined ? old.unlisted : unlisted === "1",
  }));
  if (!visitor.isNew) listings.playerChanged(player.id);
  rememberPlayer(c, visitor.credential);
  const saved = name === undefined || !ownNameOf(player, names).notice;
  if (run) return seeOther(c, `/runs/${run}${saved ? "?notice=renamed" : ""}`);
  return seeOther(c, saved ? "/me?notice=saved" : "/me");
}

async function adopt(services: Drawing & Needs<"limiter">, c: Ctx): Promise<Response> {
  services.limiter.count("changes to a player", clientOf(c));
  const typed = (await readForm(c)).get("key") ?? "";
  const credential = { secret: fold(typed).replace(/[ \p{Pd}]/gu, ""), bot: false };
  if (!await getPlayer(services.db, playerIdOf(credential))) {
    return sendMe(services, c, {
      notice: "No player has that key. Check it against the other device.",
    }, 400);
  }
  rememberPlayer(c, credential);
  return seeOther(c, "/me?notice=adopted");
}

/** A POST, so that the key is in no page that a player merely opened. */
async function showKey(services: Drawing, c: Ctx): Promise<Response> {
  await requireAsker(services.db, c);
  return sendMe(services, c, { key: credentialOf(c)?.secret });
}

export function addMePages(app: App, services: Services): void {
  app.get("/me", (c) => sendMe(services, c, { notice: NOTICES.get(c.req.query("notice") ?? "") }));
  app.post("/me", (c) => change(services, c));
  app.post("/me/adopt", (c) => adopt(services, c));
  app.post("/me/key", (c) => showKey(services, c));
  app.get("/me/data", (c) => download(services, c));
  app.post("/me/delete", (c) => deleteAll(services, c));
}
