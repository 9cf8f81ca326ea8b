/** The page that shows a leaderboard. */
import { readFields } from "../../app/fields.ts";
import {
  type AskedScores,
  findLeaderboard,
  leaderboardInfoOf,
  readScores,
  ScoreQuery,
} from "../../app/ranking/leaderboards.ts";
import type { Services } from "../../app/services.ts";
import { closesAt } from "../../engine/calendar.ts";
import { tableOf } from "../../engine/catalog.ts";
import { scoresPage } from "../../views/pages/scores.tsx";
import { leaderboardUrl } from "../../views/scores/score_table.tsx";
import type { Ctx } from "../http/context.ts";
import { askerOf } from "../http/identity.ts";
import { seeOther, sendPage } from "../http/reply.tsx";

/** The leaderboard of the first mode that has one. It is what filters with no board apply to. */
function defaultBoard({ catalog }: Services): string {
  return catalog.current.map((edition) => catalog.leaderboardOf(tableOf(edition, false)))
    .find(Boolean)?.id ?? "";
}

/**
 * Returns the first leaderboard that has players: of today's three if possible, and else of any.
 * `asker` makes a player's own new score count, even if the cache is older than it.
 */
async function boardWithPlayers(services: Services, asker?: string): Promise<string> {
  const { catalog } = services;
  const featured = catalog.featured.flatMap((edition) =>
    catalog.leaderboardOf(tableOf(edition, true)) ?? []
  );
  const usual = findLeaderboard(catalog, defaultBoard(services));
  const first = [...featured, usual];
  for (const boards of [first, catalog.leaderboards.filter((board) => !first.includes(board))]) {
    const pages = await Promise.all(boards.map((board) => readScores(services, board, {}, asker)));
    const found = boards.find((_, at) => pages[at].rows.length > 0);
    if (found) return found.id;
  }
  return first[0].id;
}

/** Returns the URL of the board that the picker chose, with the filters that apply to it. */
function pickedUrl({ catalog }: Services, id: string, { period, day, bots }: AskedScores): string {
  return findLeaderboard(catalog, id).isDaily
    ? leaderboardUrl(id, { period, day, bots })
    : leaderboardUrl(id, { period: period === "week" ? period : undefined, bots });
}

export async function showLeaderboard(services: Services, c: Ctx): Promise<Response> {
  const { catalog } = services;
  const query = readFields(ScoreQuery, c.req.query());
  const picked = c.req.query("board");
  if (picked) return seeOther(c, pickedUrl(services, picked, query));
  const isFiltered = Object.values(query).some(Boolean);
  const id = c.req.param("board") ??
    (isFiltered ? defaultBoard(services) : await boardWithPlayers(services, askerOf(c).id));
  const leaderboard = findLeaderboard(catalog, id);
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
