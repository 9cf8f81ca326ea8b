/** The menu, the lessons, the watch list, the help and the health check. */
import type { Edition } from "../../editions/edition.ts";
import { dayOf } from "../../engine/calendar.ts";
import { tableOf } from "../../engine/catalog.ts";
import { isId } from "../../store/ids.ts";
import { shownName } from "../../store/names.ts";
import { getPlayer, type Player } from "../../store/players.ts";
import { listUnfinished } from "../../store/runs.ts";
import { helpPage, testModePage } from "../../views/pages/help.tsx";
import { learnPage } from "../../views/pages/learn.tsx";
import { type LeadingDaily, menuPage } from "../../views/pages/menu.tsx";
import { watchPage } from "../../views/pages/watch.tsx";
import { askerId } from "../common/identity.ts";
import { sceneOf } from "../common/scene.ts";
import { readScores } from "../common/scores.ts";
import type { App, Ctx } from "../http/context.ts";
import { CHOICES, rememberChoice } from "../http/look.ts";
import { seeOther, sendPage, sendText } from "../http/reply.tsx";
import { fieldsOf, readForm } from "../http/request.ts";
import type { Needs } from "../services.ts";
import { findTry } from "./daily.ts";

type Given = Needs<"catalog" | "db" | "listings" | "names" | "now">;

const LEADERS_SHOWN = 3;

/** The daily that leads the front door. */
async function readLead(
  services: Given,
  edition: Edition,
  player: Player | null,
): Promise<LeadingDaily> {
  const leaderboard = services.catalog.leaderboardOf(tableOf(edition, true))!;
  const [{ rows }, tried] = await Promise.all([
    readScores(services, leaderboard, {}),
    findTry(services, player, edition, dayOf(services.now())),
  ]);
  return {
    offer: edition,
    daily: edition.daily!,
    by: leaderboard.by,
    leaders: rows.slice(0, LEADERS_SHOWN),
    isTried: tried !== null,
  };
}

/** A newcomer has started no ranked run. Their lesson is the next of the first game's, if any is left. */
function lessonFor({ catalog: { lessons } }: Given, player: Player | null): Edition | undefined {
  if (Object.keys(player?.latest ?? {}).length > 0) return undefined;
  return lessons.find(({ rules: { game, mode } }) =>
    game === lessons[0].rules.game && !player?.lessons?.includes(mode)
  );
}

async function showMenu(services: Given, c: Ctx): Promise<Response> {
  const { catalog, db } = services;
  const [first] = catalog.dailies;
  const player = await getPlayer(db, askerId(c));
  const [lead, unfinished] = await Promise.all([
    first && readLead(services, first, player),
    player ? listUnfinished(db, player) : [],
  ]);
  const scenes = unfinished.filter(({ run }) => !catalog.of(run).lesson)
    .map((record) => sceneOf(services, record));
  const lesson = lessonFor(services, player);
  return sendPage(c, menuPage({ offers: catalog.current, unfinished: scenes, lead, lesson }));
}

async function showLessons({ catalog, db }: Given, c: Ctx): Promise<Response> {
  const player = await getPlayer(db, askerId(c));
  return sendPage(c, learnPage(catalog.lessons, player?.lessons ?? []));
}

async function chooseLook(c: Ctx): Promise<Response> {
  const { run = "", ...fields } = fieldsOf(await readForm(c));
  for (const choice of CHOICES) {
    if (fields[choice] !== undefined) rememberChoice(c, choice, fields[choice] === "1");
  }
  return seeOther(c, isId(run) ? `/runs/${run}` : "/help");
}

async function showWatchList(services: Given, c: Ctx): Promise<Response> {
  const listed = await services.listings.watchList();
  const runs = listed.map((
    { record, player },
  ) => (
    { scene: sceneOf(services, record), name: shownName(player, services.names), bot: player.bot }
  ));
  return sendPage(c, watchPage(runs));
}

export function addSitePages(app: App, services: Given): void {
  const { catalog, db } = services;
  app.get("/", (c) => showMenu(services, c));
  app.get("/learn", (c) => showLessons(services, c));
  app.get("/watch", (c) => showWatchList(services, c));
  app.post("/look", chooseLook);
  app.get("/help", (c) => sendPage(c, helpPage(catalog.current)));
  app.get("/test-mode", (c) => sendPage(c, testModePage(catalog.current)));

  app.get("/healthz", async (c) => {
    await db.checkHealth();
    return sendText(c, "ok\n");
  });
}
