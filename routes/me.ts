/** The player's own page, and what they can do with their data. */
import type { StatusCode } from "hono/utils/http-status";
import { fold } from "../engine/text.ts";
import { BOARDS, getBests, periods } from "../store/boards.ts";
import { isRunId, isSecret } from "../store/ids.ts";
import { renaming } from "../store/names.ts";
import { getPlayer, type Player, playerIdOf, updatePlayer } from "../store/players.ts";
import { tableOf } from "../store/records.ts";
import { beginDeletion, finishDeletion, isLeaving } from "../store/removal.ts";
import { listHistory, walkHistory } from "../store/runs.ts";
import type { Pace } from "../store/scheduler.ts";
import { getStreaks } from "../store/scores.ts";
import { Unavailable } from "../store/unavailable.ts";
import {
  mePage,
  type MeProps,
  type Profile,
  type Tally,
  unfinishedDeletionPage,
} from "../views/pages/me.tsx";
import { type App, type Ctx, type Services, servicesOf } from "./context.ts";
import {
  askerId,
  credentialOf,
  forgetPlayer,
  getAsker,
  getAskerOrNew,
  rememberPlayer,
} from "./identity.ts";
import { bodyOf, openJson, withMoves } from "./json_stream.ts";
import { ownNameOf, readName } from "./naming.ts";
import { Problem } from "./problem.ts";
import { limitRate, paceOf } from "./rate_limit.ts";
import { respond, seeOther, sendPage } from "./reply.tsx";
import { readForm, wholeNumber } from "./request.ts";
import { sceneOf } from "./scene.ts";

const HISTORY_PAGE = 20;

const NOTICES = new Map([
  ["saved", "Saved."],
  ["adopted", "This device now plays as you."],
  ["deleted", "Your data has been deleted."],
]);

async function readTallies({ db, now }: Services, { id }: Player): Promise<Tally[]> {
  const games = BOARDS.flatMap(({ game, modes }) => modes.map((mode) => ({ game, mode })));
  const tables = games.map(tableOf);
  const [bests, streaks] = await Promise.all([
    getBests(db, id, tables, periods.all),
    getStreaks(db, id, tables, now()),
  ]);
  return games.map((game, at): Tally => ({
    ...game,
    best: bests[at] && { score: bests[at].score, run: bests[at].run },
    streak: streaks[at] && { length: streaks[at].length, longest: streaks[at].longest },
  })).filter(({ best, streak }) => best || streak);
}

async function readProfile(c: Ctx, player: Player): Promise<Profile> {
  const services = servicesOf(c);
  const before = c.req.query("before");
  const start = before ? wholeNumber("before", before, 1, player.runs + 1) : undefined;
  const [tallies, records] = await Promise.all([
    readTallies(services, player),
    listHistory(services.db, player.id, HISTORY_PAGE + 1, start),
  ]);
  return {
    unlisted: player.unlisted,
    tallies,
    history: records.slice(0, HISTORY_PAGE)
      .map((record) => ({ scene: sceneOf(record, services.now()), at: record.activeAt })),
    older: records.length > HISTORY_PAGE ? records[HISTORY_PAGE - 1].nth : null,
  };
}

async function sendMe(
  c: Ctx,
  props: Omit<MeProps, "profile" | "name">,
  status?: StatusCode,
): Promise<Response> {
  const { db, names } = servicesOf(c);
  const [id, player] = [askerId(c), await getAsker(c)];
  if (id && !player && await isLeaving(db, id)) {
    return sendPage(c, unfinishedDeletionPage(true), status);
  }
  const profile = player && await readProfile(c, player);
  return sendPage(c, mePage({ profile, name: ownNameOf(player, names), ...props }), status);
}

function noPlayer(): Problem {
  return new Problem(401, "This browser has no player yet. Play a game first.");
}

async function requireAsker(c: Ctx): Promise<Player> {
  const player = await getAsker(c);
  if (!player) throw noPlayer();
  return player;
}

async function change(c: Ctx): Promise<Response> {
  limitRate(c, "changes to a player");
  const form = await readForm(c);
  const [typed, unlisted] = [form.get("name"), form.get("unlisted")];
  const run = isRunId(form.get("run") ?? "") ? form.get("run")! : undefined;
  const { db, listings, names } = servicesOf(c);
  const visitor = await getAskerOrNew(c);
  let name: string | undefined;
  try {
    if (typed !== null || unlisted === null) name = readName(typed ?? "");
    // A form that was drawn for a player must not bring them back once they are deleted.
    if (visitor.isNew && isSecret(credentialOf(c)?.secret ?? "") && !form.has("new")) {
      throw new Problem(401, "This browser's player has been deleted, so nothing was saved.");
    }
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return sendMe(c, { notice: error.message, draft: { name: typed ?? "", run } }, error.status);
  }
  const rename = name === undefined ? undefined : await renaming(name, names);
  const player = await updatePlayer(db, visitor, (old) => ({
    ...rename?.(old) ?? old,
    unlisted: unlisted === null ? old.unlisted : unlisted === "1",
  }));
  if (!visitor.isNew) listings.playerChanged(player.id);
  rememberPlayer(c, visitor.credential);
  const saved = name === undefined || !ownNameOf(player, names).notice;
  if (run) return seeOther(c, `/runs/${run}${saved ? "?notice=renamed" : ""}`);
  return seeOther(c, saved ? "/me?notice=saved" : "/me");
}

/** Pressing twice, or again after a failure, is no error. */
async function remove(c: Ctx): Promise<Response> {
  const { db, listings, log } = servicesOf(c);
  const id = askerId(c);
  if (!id) throw noPlayer();
  if ((await readForm(c)).get("confirm") !== "delete") {
    throw new Problem(400, "Deleting needs the form field confirm=delete.");
  }
  let begun = false;
  try {
    begun = await beginDeletion(db, id);
    if (begun) {
      listings.playerChanged(id);
      await finishDeletion(db, id);
    }
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    const { method, path } = c.req;
    log.addRepeating(error.summary, { status: 503, method, path, error: error.message });
    return sendPage(c, unfinishedDeletionPage(begun, error.summary), 503);
  }
  forgetPlayer(c);
  return seeOther(c, "/me?notice=deleted");
}

async function adopt(c: Ctx): Promise<Response> {
  limitRate(c, "changes to a player");
  const typed = (await readForm(c)).get("key") ?? "";
  const credential = { secret: fold(typed).replace(/[ \p{Pd}]/gu, ""), bot: false };
  if (!await getPlayer(servicesOf(c).db, playerIdOf(credential))) {
    return sendMe(c, { notice: "No player has that key. Check it against the other device." }, 400);
  }
  rememberPlayer(c, credential);
  return seeOther(c, "/me?notice=adopted");
}

/** One JSON document, a run at a time. It withholds a seed for as long as the run's page does. */
async function* writeData(services: Services, pace: Pace, player: Player): AsyncGenerator<string> {
  const { db, names, now } = services;
  const { name, withheld, unlisted } = player;
  const records = await readTallies(services, player);
  const shownAs = ownNameOf(player, names).shown;
  yield openJson({ format: 1, name: withheld?.name ?? name, shownAs, unlisted, records }, "runs");
  let separator = "\n";
  for await (const record of walkHistory(db, player.id)) {
    const { id, game, mode, ranked, day, seed, turn, outcome } = sceneOf(record, now());
    const [{ version }, at] = [record.run, new Date(record.activeAt)];
    yield separator;
    const fields = { id, game, mode, version, ranked, day, at, seed, turn, outcome };
    yield* withMoves(db, pace, fields, record);
    separator = ",\n";
  }
  yield "\n]}\n";
}

export function addMeRoutes(app: App): void {
  app.get("/me", (c) => sendMe(c, { notice: NOTICES.get(c.req.query("notice") ?? "") }));
  app.post("/me", change);
  app.post("/me/adopt", adopt);

  // A POST, so that the key is in no page that a player merely opened.
  app.post("/me/key", async (c) => {
    await requireAsker(c);
    return sendMe(c, { key: credentialOf(c)?.secret });
  });

  app.get("/me/data", async (c) => {
    limitRate(c, "analyses and downloads");
    const parts = writeData(servicesOf(c), paceOf(c), await requireAsker(c));
    return respond(c, await bodyOf(parts), 200, {
      "content-type": "application/json",
      "content-disposition": 'attachment; filename="gloam.json"',
    });
  });

  app.post("/me/delete", remove);
}
