/** The menu, the watch list, the help and the health check. */
import { isRunId } from "../../store/ids.ts";
import { shownName } from "../../store/names.ts";
import { getPlayer } from "../../store/players.ts";
import { listUnfinished } from "../../store/runs.ts";
import { helpPage, testModePage } from "../../views/pages/help.tsx";
import { menuPage } from "../../views/pages/menu.tsx";
import { watchPage } from "../../views/pages/watch.tsx";
import { askerId } from "../common/identity.ts";
import { sceneOf } from "../common/scene.ts";
import { readScores } from "../common/scores.ts";
import type { App, Ctx } from "../http/context.ts";
import { rememberLetters } from "../http/look.ts";
import { seeOther, sendPage, sendText } from "../http/reply.tsx";
import { fieldsOf, readForm } from "../http/request.ts";
import type { Needs } from "../services.ts";

type Given = Needs<"catalog" | "db" | "listings" | "names" | "now">;

const LEADERS_SHOWN = 3;

async function showMenu(services: Given, c: Ctx): Promise<Response> {
  const { catalog, db } = services;
  const daily = catalog.current.find(({ daily }) => daily);
  const leaderboard = daily && catalog.leaderboardOf(daily);
  const [player, today] = await Promise.all([
    getPlayer(db, askerId(c)),
    leaderboard && readScores(services, leaderboard, {}),
  ]);
  const unfinished = player ? await listUnfinished(db, player) : [];
  return sendPage(
    c,
    menuPage({
      offers: catalog.current,
      unfinished: unfinished.map((record) => sceneOf(services, record)),
      leaders: today?.rows.slice(0, LEADERS_SHOWN),
    }),
  );
}

/** Letters or pictures is a choice for one device, so it is a cookie and no part of a player. */
async function chooseLook(c: Ctx): Promise<Response> {
  const { letters, run = "" } = fieldsOf(await readForm(c));
  rememberLetters(c, letters === "1");
  return seeOther(c, isRunId(run) ? `/runs/${run}` : "/help");
}

async function showWatchList(services: Given, c: Ctx): Promise<Response> {
  const runs = (await services.listings.watchList()).map(({ record, player }) => (
    { scene: sceneOf(services, record), name: shownName(player, services.names), bot: player.bot }
  ));
  return sendPage(c, watchPage(runs));
}

export function addSitePages(app: App, services: Given): void {
  const { catalog, db } = services;
  app.get("/", (c) => showMenu(services, c));
  app.get("/watch", (c) => showWatchList(services, c));
  app.post("/look", chooseLook);
  app.get("/help", (c) => sendPage(c, helpPage(catalog.current)));
  app.get("/test-mode", (c) => sendPage(c, testModePage(catalog.current)));

  app.get("/healthz", async (c) => {
    await db.checkHealth();
    return sendText(c, "ok\n");
  });
}
