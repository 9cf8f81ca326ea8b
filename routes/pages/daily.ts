/** The page of today's dailies. */
import type { Edition } from "../../editions/edition.ts";
import { addDays, dayOf } from "../../engine/calendar.ts";
import { tableOf } from "../../engine/catalog.ts";
import { dailyTerms, isOpen } from "../../engine/contest.ts";
import { getContest } from "../../store/contests.ts";
import type { Player } from "../../store/players.ts";
import type { RunRecord } from "../../store/records.ts";
import { getDailyTry } from "../../store/start.ts";
import { getStreaks } from "../../store/streaks.ts";
import { dailyPage, type Today } from "../../views/pages/daily.tsx";
import { askerId } from "../common/identity.ts";
import { sceneOf } from "../common/scene.ts";
import { infoOf, readScores } from "../common/scores.ts";
import { readStanding } from "../common/standing.ts";
import type { App, Ctx } from "../http/context.ts";
import { Problem } from "../http/problem.ts";
import { sendPage } from "../http/reply.tsx";
import { publicUrl } from "../http/request.ts";
import type { Needs } from "../services.ts";

type Given = Needs<"catalog" | "db" | "listings" | "names" | "now">;

const ROWS_SHOWN = 5;

/** A player's counted try at one day of a daily, while that day is open. */
export async function findTry(
  { db, now }: Needs<"db" | "now">,
  player: Player | null,
  edition: Edition,
  day: string,
): Promise<RunRecord | null> {
  const terms = dailyTerms(edition.daily!.series, day);
  if (!player || !isOpen(terms, now())) return null;
  return (await getDailyTry(db, player, tableOf(edition, true), terms))?.value ?? null;
}

async function readToday(
  services: Given,
  latest: Edition,
  day: string,
  asker: string | undefined,
): Promise<Today & { readonly player: Player | null }> {
  const { catalog, db } = services;
  const daily = latest.daily!;
  const contest = await getContest(db, dailyTerms(daily.series, day).id);
  const edition = contest ? catalog.of(contest.deal) : latest;
  const leaderboard = catalog.leaderboardOf(tableOf(edition, true))!;
  const { rows, asker: player } = await readScores(services, leaderboard, { day }, asker);
  const [own, yesterday] = await Promise.all(
    [day, addDays(day, -1)].map((day) => findTry(services, player, edition, day)),
  );
  return {
    offer: edition,
    daily,
    leaderboard: infoOf(leaderboard),
    rows: rows.filter(({ own }, index) => own || index < ROWS_SHOWN),
    own: own && sceneOf(services, own),
    standing: own?.run.outcome ? await readStanding(services, own) : {},
    yesterday: yesterday && !yesterday.run.outcome ? yesterday.id : null,
    player,
  };
}

async function showDailies(services: Given, c: Ctx): Promise<Response> {
  const { catalog: { dailies } } = services;
  if (dailies.length === 0) throw new Problem(404, "This site has no daily.");
  const now = services.now();
  const todays = await Promise.all(
    dailies.map((edition) => readToday(services, edition, dayOf(now), askerId(c))),
  );
  const { player } = todays[0];
  const [streak] = player
    ? await getStreaks(services, player.id, [tableOf(dailies[0], true)], now)
    : [];
  const origin = publicUrl(c).origin;
  return sendPage(c, dailyPage({ now, origin, todays, streak: streak?.length ?? 0 }));
}

export function addDailyPage(app: App, services: Given): void {
  app.get("/daily", (c) => showDailies(services, c));
}
