/** The best ways through the latest dailies that have closed. */
import { Problem, quoted } from "../../app/problem.ts";
import { readScores } from "../../app/ranking/leaderboards.ts";
import type { Services } from "../../app/services.ts";
import type { Listing } from "../../editions/edition.ts";
import { lastClosedDay } from "../../engine/calendar.ts";
import { tableOf } from "../../engine/catalog.ts";
import { dailyTerms } from "../../engine/contest.ts";
import { getDaily } from "../../store/contests/dailies.ts";
import { type BestWay, yesterdayPage } from "../../views/today/yesterday_page.tsx";
import type { Ctx } from "../http/context.ts";
import { seeOther, sendPage } from "../http/reply.tsx";

async function readBestWay(services: Services, latest: Listing, day: string): Promise<BestWay> {
  const { catalog, db } = services;
  const contest = await getDaily(db, dailyTerms(latest.daily!.series, day));
  const offer = contest ? catalog.listingOf(contest.deal) : latest;
  const leaderboard = catalog.leaderboardOf(tableOf(offer, true))!;
  const { rows } = await readScores(services, leaderboard, { day });
  return { offer, board: leaderboard.id, winner: rows.at(0) };
}

export async function showBestWays(services: Services, c: Ctx): Promise<Response> {
  const day = lastClosedDay(services.now());
  const ways = services.catalog.featured.map((edition) => readBestWay(services, edition, day));
  return sendPage(c, yesterdayPage(day, await Promise.all(ways)));
}

/** Leads to the winner's replay of one daily, or to all the winners if that daily had none. */
export async function showBestWay(services: Services, c: Ctx): Promise<Response> {
  const series = c.req.param("series") ?? "";
  const edition = services.catalog.dailies.find(({ daily }) => daily!.series === series);
  if (!edition) throw new Problem("not found", `There is no daily ${quoted(series)}.`);
  const { winner } = await readBestWay(services, edition, lastClosedDay(services.now()));
  return seeOther(c, winner ? `/runs/${winner.run}/replay` : "/yesterday");
}
