/** The player's own page, and what they can do with their data. */
import type { StatusCode } from "hono/utils/http-status";
import { fold } from "../engine/text.ts";
import { BOARDS, getBests, periods } from "../store/boards.ts";
import { isRunId } from "../store/ids.ts";
import { readLog } from "../store/past.ts";
import { getPlayer, type Player, playerIdOf, updatePlayer } from "../store/players.ts";
import { tableOf } from "../store/records.ts";
import { deletePlayer } from "../store/removal.ts";
import { listHistory, walkHistory } from "../store/runs.ts";
import { getStreaks } from "../store/scores.ts";
import { mePage, type MeProps, type Profile, type Tally } from "../views/pages/me.tsx";
import { type App, type Ctx, type Services, servicesOf } from "./context.ts";
import { credentialOf, forgetPlayer, getAsker, getAskerOrNew, rememberPlayer } from "./identity.ts";
import { readName } from "./playing.ts";
import { Problem } from "./problem.ts";
import { limitRate } from "./rate_limit.ts";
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
    name: player.name,
    unlisted: player.unlisted,
    tallies,
    history: records.slice(0, HISTORY_PAGE)
      .map((record) => ({ scene: sceneOf(record, services.now()), at: record.activeAt })),
    older: records.length > HISTORY_PAGE ? records[HISTORY_PAGE - 1].nth : null,
  };
}

async function sendMe(
  c: Ctx,
  props: Omit<MeProps, "profile">,
  status?: StatusCode,
): Promise<Response> {
  const player = await getAsker(c);
  return sendPage(c, mePage({ profile: player && await readProfile(c, player), ...props }), status);
}

async function requireAsker(c: Ctx): Promise<Player> {
  const player = await getAsker(c);
  if (!player) throw new Problem(401, "This browser has no player yet. Play a game first.");
  return player;
}

async function change(c: Ctx): Promise<Response> {
  limitRate(c, "changes to a player");
  const form = await readForm(c);
  const [typed, unlisted] = [form.get("name"), form.get("unlisted")];
  const run = isRunId(form.get("run") ?? "") ? form.get("run")! : undefined;
  let changes: Partial<Player> = unlisted === null ? {} : { unlisted: unlisted === "1" };
  try {
    if (typed !== null || unlisted === null) changes = { ...changes, name: readName(typed ?? "") };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return sendMe(c, { notice: error.message, draft: { name: typed ?? "", run } }, error.status);
  }
  const { player, credential } = await getAskerOrNew(c);
  await updatePlayer(servicesOf(c).db, player, changes);
  rememberPlayer(c, credential);
  return seeOther(c, run ? `/runs/${run}?notice=renamed` : "/me?notice=saved");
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
async function* writeData(services: Services, player: Player): AsyncGenerator<string> {
  const { db, now } = services;
  const { name, unlisted } = player;
  const head = {
    format: 1,
    name,
    unlisted,
    records: await readTallies(services, player),
    runs: [],
  };
  yield JSON.stringify(head).slice(0, -"]}".length);
  let separator = "\n";
  for await (const record of walkHistory(db, player.id)) {
    const { id, game, mode, ranked, day, seed, turn, outcome } = sceneOf(record, now());
    const [{ version }, at] = [record.run, new Date(record.activeAt)];
    const moves = await readLog(db, record);
    yield separator +
      JSON.stringify({ id, game, mode, version, ranked, day, at, seed, turn, outcome, moves });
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
    const text = ReadableStream.from(writeData(servicesOf(c), await requireAsker(c)));
    return respond(c, text.pipeThrough(new TextEncoderStream()), 200, {
      "content-type": "application/json",
      "content-disposition": 'attachment; filename="gloam.json"',
    });
  });

  app.post("/me/delete", async (c) => {
    const { id } = await requireAsker(c);
    if ((await readForm(c)).get("confirm") !== "delete") {
      throw new Problem(400, "Deleting needs the form field confirm=delete.");
    }
    await deletePlayer(servicesOf(c).db, id);
    forgetPlayer(c);
    return seeOther(c, "/me?notice=deleted");
  });
}
