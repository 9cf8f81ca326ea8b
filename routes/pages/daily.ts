/** The page of today's dailies. */
import { Problem } from "../../app/problem.ts";
import { readStreaks } from "../../app/ranking/current_streaks.ts";
import { leaderboardInfoOf, readScores } from "../../app/ranking/leaderboards.ts";
import { readPlayerRank } from "../../app/ranking/player_rank.ts";
import { sceneOf } from "../../app/runs/scene.ts";
import type { Services } from "../../app/services.ts";
import type { Listing } from "../../editions/edition.ts";
import { addDays, dayOf } from "../../engine/calendar.ts";
import { tableOf } from "../../engine/catalog.ts";
import { dailyTerms, isOpen } from "../../engine/contest.ts";
import { getDaily, getDailyTry } from "../../store/contests/dailies.ts";
import type { Player } from "../../store/records/players.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { dailyPage, type Today } from "../../views/pages/daily.tsx";
import type { Ctx } from "../http/context.ts";
import { askerOf } from "../http/identity.ts";
import { sendPage } from "../http/reply.tsx";
import { publicUrl } from "../http/request.ts";

const ROWS_SHOWN = 5;

/** A player's counted try at one day of a daily, while that day is open. */
async function findTry(
  { db, now }: Services,
  player: Player | null,
  edition: Listing,
  day: string,
): Promise<RunRecord | null> {
  const terms = dailyTerms(edition.daily!.series, day);
  if (!player || !isOpen(terms, now())) return null;
  return (await getDailyTry(db, player, edition, terms))?.value ?? null;
}

async function readToday(
  services: Services,
  latest: Listing,
  day: string,
  asker: string | undefined,
): Promise<Today & { readonly player: Player | null }> {
  const { catalog, db } = services;
  const daily = latest.daily!;
  const contest = await getDaily(db, dailyTerms(daily.series, day));
  const edition = contest ? catalog.listingOf(contest.deal) : latest;
  const leaderboard = catalog.leaderboardOf(tableOf(edition, true))!;
  const { rows, asker: player } = await readScores(services, leaderboard, { day }, asker);
  const [own, yesterday] = await Promise.all(
    [day, addDays(day, -1)].map((day) => findTry(services, player, edition, day)),
  );
  if (own) await catalog.load(own.run);
  return {
    offer: edition,
    daily,
    leaderboard: leaderboardInfoOf(leaderboard),
    rows: rows.filter(({ own }, index) => own || index < ROWS_SHOWN),
    own: own && sceneOf(services, own),
    playerRank: own?.run.outcome ? await readPlayerRank(services, own) : {},
    yesterday: yesterday && !yesterday.run.outcome ? yesterday.id : null,
    player,
  };
}

export async function showDailies(services: Services, c: Ctx): Promise<Response> {
  const { catalog } = services;
  const dailies = [...new Set([...catalog.featured, ...catalog.dailies])];
  if (dailies.length === 0) throw new Problem("not found", "This site has no daily.");
  const now = services.now();
  const todays = await Promise.all(
    dailies.map((edition) => readToday(services, edition, dayOf(now), askerOf(c).id)),
  );
  const { player } = todays[0];
  const [streak] = player
    ? await readStreaks(services, player.id, [tableOf(dailies[0], true)])
    : [];
  const origin = publicUrl(c).origin;
  return sendPage(c, dailyPage({ now, origin, todays, streak: streak?.length ?? 0 }));
}
