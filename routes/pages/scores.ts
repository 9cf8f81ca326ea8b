/** The page that shows a leaderboard. */
import { readFields } from "../../app/fields.ts";
import {
  findLeaderboard,
  leaderboardInfoOf,
  readScores,
  ScoreQuery,
} from "../../app/ranking/leaderboards.ts";
import type { Services } from "../../app/services.ts";
import { closesAt } from "../../engine/calendar.ts";
import { tableOf } from "../../engine/catalog.ts";
import { scoresPage } from "../../views/pages/scores.tsx";
import type { Ctx } from "../http/context.ts";
import { askerOf } from "../http/identity.ts";
import { sendPage } from "../http/reply.tsx";

export async function showLeaderboard(services: Services, c: Ctx): Promise<Response> {
  const { catalog } = services;
  // If the URL names no leaderboard, show that of the first mode that has one, at its latest version.
  const fallback = catalog.current.map((edition) => catalog.leaderboardOf(tableOf(edition, false)))
    .find(Boolean);
  const leaderboard = findLeaderboard(catalog, c.req.param("board") ?? fallback?.id ?? "");
  const query = readFields(ScoreQuery, c.req.query());
  const { filter, rows, next } = await readScores(services, leaderboard, query, askerOf(c).id);
  return sendPage(
    c,
    scoresPage({
      leaderboards: catalog.leaderboards.map(leaderboardInfoOf),
      leaderboard: leaderboardInfoOf(leaderboard),
      filter,
      rows,
      next,
      isOver: filter.day !== undefined && !filter.period && services.now() >= closesAt(filter.day),
      paged: query.after !== undefined,
    }),
  );
}
