/** The You page, and its form for a player's name and privacy. */
import { ownNameOf } from "../../../app/players/names.ts";
import { changeProfile } from "../../../app/players/profile.ts";
import { readName } from "../../../app/players/typed_name.ts";
import { Problem } from "../../../app/problem.ts";
import type { Services } from "../../../app/services.ts";
import { isId, isSecret } from "../../../store/ids.ts";
import type { Ctx } from "../../http/context.ts";
import { statusOf } from "../../http/errors.ts";
import { askerOf, rememberPlayer, visitorOf } from "../../http/identity.ts";
import { seeOther } from "../../http/reply.tsx";
import { clientOf, fieldsOf, readForm } from "../../http/request.ts";
import { followPass } from "./key.ts";
import { sendMe } from "./page.ts";

const NOTICES = new Map([
  ["saved", "Saved."],
  ["adopted", "This device now plays as you."],
  ["deleted", "Your data has been deleted."],
  ["nobody", "This browser has no player now, so there is nothing left to delete."],
]);

export async function saveProfile(services: Services, c: Ctx): Promise<Response> {
  const { limiter, names } = services;
  limiter.count("changes to a player", clientOf(c));
  const fields = fieldsOf(await readForm(c));
  const { name: typed, unlisted } = fields;
  const run = isId(fields.run ?? "") ? fields.run : undefined;
  const visitor = await visitorOf(services, c);
  let name: string | undefined;
  try {
    if (typed !== undefined || unlisted === undefined) name = readName(typed ?? "");
    // A stale form must not recreate a player who has been deleted, unless it asks for a `new` one.
    if (
      visitor.isNew && isSecret(askerOf(c).credential?.secret ?? "") && fields.new === undefined
    ) {
      throw new Problem(
        "unknown player",
        "This browser's player has been deleted, so nothing was saved.",
      );
    }
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return sendMe(
      services,
      c,
      { notice: error.message, draft: { name: typed ?? "", run } },
      statusOf(error),
    );
  }
  const changes = { name, unlisted: unlisted === undefined ? undefined : unlisted === "1" };
  const player = await changeProfile(services, visitor, changes);
  rememberPlayer(c, visitor.credential);
  const saved = name === undefined || !(await ownNameOf(player, names)).notice;
  if (run) return seeOther(c, `/runs/${run}${saved ? "?notice=renamed" : ""}`);
  return seeOther(c, saved ? "/me?notice=saved" : "/me");
}

export function showMe(services: Services, c: Ctx): Promise<Response> {
  const pass = c.req.query("pass");
  if (pass !== undefined) return followPass(services, c, pass);
  return sendMe(services, c, { notice: NOTICES.get(c.req.query("notice") ?? "") });
}
