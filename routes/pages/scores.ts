/** The leaderboards. */
import { closesAt } from "../../engine/calendar.ts";
import { tableOf } from "../../engine/catalog.ts";
import { scoresPage } from "../../views/pages/scores.tsx";
import { askerId } from "../common/identity.ts";
import { findLeaderboard, infoOf, readScores, ScoreQuery } from "../common/scores.ts";
import type { App, Ctx } from "../http/context.ts";
import { readFields } from "../http/fields.ts";
import { sendPage } from "../http/reply.tsx";
import type { Needs } from "../services.ts";

type Given = Needs<"catalog" | "listings" | "names" | "now">;

async function showLeaderboard(services: Given, c: Ctx): Promise<Response> {
  const { catalog } = services;
  const latest = catalog.current.map((edition) => catalog.leaderboardOf(tableOf(edition, false)))
    .find(Boolean);
  const leaderboard = findLeaderboard(catalog, c.req.param("board") ?? latest?.id ?? "");
  const query = readFields(ScoreQuery, c.req.query());
  const { filter, rows, next } = await readScores(services, leaderboard, query, askerId(c));
  return sendPage(
    c,
    scoresPage({
      leaderboards: catalog.leaderboards.map(infoOf),
      leaderboard: infoOf(leaderboard),
      filter,
      rows,
      next,
      isOver: filter.day !== undefined && !filter.period && services.now() >= closesAt(filter.day),
      paged: query.after !== undefined,
    }),
  );
}

export function addScorePages(app: App, services: Given): void {
  app.get("/scores", (c) => showLeaderboard(services, c));
  app.get("/scores/:board", (c) => showLeaderboard(services, c));
}
