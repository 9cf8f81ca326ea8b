/** The routes under `/me`, and changing a player's name and privacy. */
import { isId, isSecret } from "../../store/ids.ts";
import { renaming } from "../../store/names.ts";
import { updatePlayer } from "../../store/players.ts";
import { credentialOf, getVisitor, rememberPlayer } from "../common/identity.ts";
import { ownNameOf, readName } from "../common/naming.ts";
import type { App, Ctx } from "../http/context.ts";
import { Problem } from "../http/problem.ts";
import { seeOther } from "../http/reply.tsx";
import { clientOf, fieldsOf, readForm } from "../http/request.ts";
import type { Needs, Services } from "../services.ts";
import { deleteAll, download } from "./my_data.ts";
import { adopt, followPass, showKey } from "./my_key.ts";
import { type Drawing, sendMe } from "./my_page.ts";

const NOTICES = new Map([
  ["saved", "Saved."],
  ["adopted", "This device now plays as you."],
  ["deleted", "Your data has been deleted."],
  ["nobody", "This browser has no player now, so there is nothing left to delete."],
]);

async function change(
  services: Drawing & Needs<"limiter" | "listings">,
  c: Ctx,
): Promise<Response> {
  const { db, limiter, listings, names } = services;
  limiter.count("changes to a player", clientOf(c));
  const fields = fieldsOf(await readForm(c));
  const { name: typed, unlisted } = fields;
  const run = isId(fields.run ?? "") ? fields.run : undefined;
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
    activeAt: services.now(),
    unlisted: unlisted === undefined ? old.unlisted : unlisted === "1",
  }));
  if (!visitor.isNew) listings.playerChanged(player.id);
  rememberPlayer(c, visitor.credential);
  const saved = name === undefined || !ownNameOf(player, names).notice;
  if (run) return seeOther(c, `/runs/${run}${saved ? "?notice=renamed" : ""}`);
  return seeOther(c, saved ? "/me?notice=saved" : "/me");
}

function openMe(services: Drawing, c: Ctx): Promise<Response> {
  const pass = c.req.query("pass");
  if (pass !== undefined) return followPass(services, c, pass);
  return sendMe(services, c, { notice: NOTICES.get(c.req.query("notice") ?? "") });
}

export function addMePages(app: App, services: Services): void {
  app.get("/me", (c) => openMe(services, c));
  app.post("/me", (c) => change(services, c));
  app.post("/me/adopt", (c) => adopt(services, c));
  app.post("/me/key", (c) => showKey(services, c));
  app.get("/me/data", (c) => download(services, c));
  app.post("/me/delete", (c) => deleteAll(services, c));
}
