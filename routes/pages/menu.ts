/** The front page. */
import { readScores } from "../../app/ranking/leaderboards.ts";
import type { Services } from "../../app/services.ts";
import type { Listing } from "../../editions/edition.ts";
import { lazyModule } from "../../editions/lazy_module.ts";
import { dayOf } from "../../engine/calendar.ts";
import { tableOf } from "../../engine/catalog.ts";
import { dailyTerms } from "../../engine/contest.ts";
import { getDailyTry } from "../../store/contests/dailies.ts";
import { getPlayer } from "../../store/players/players.ts";
import type { Player } from "../../store/records/players.ts";
import { listUnfinished } from "../../store/runs/runs.ts";
import { type LeadingDaily, menuPage } from "../../views/pages/menu.tsx";
import type { Scene } from "../../views/screen.ts";
import type { Ctx } from "../http/context.ts";
import { askerOf } from "../http/identity.ts";
import { sendPage } from "../http/reply.tsx";

const LEADERS_SHOWN = 3;

const sceneCode = lazyModule<typeof import("../../app/runs/scene.ts")>(
  import.meta.resolve("../../app/runs/scene.ts"),
);

/** Reads the daily that is featured at the top of the page. */
async function readLeadingDaily(
  services: Services,
  edition: Listing,
  player: Player | null,
): Promise<LeadingDaily> {
  const { catalog, db, now } = services;
  const leaderboard = catalog.leaderboardOf(tableOf(edition, true))!;
  const terms = dailyTerms(edition.daily!.series, dayOf(now()));
  const [{ rows }, tried] = await Promise.all([
    readScores(services, leaderboard, {}),
    player && getDailyTry(db, player, edition, terms),
  ]);
  return {
    offer: edition,
    daily: edition.daily!,
    by: leaderboard.by,
    leaders: rows.slice(0, LEADERS_SHOWN),
    isTried: Boolean(tried?.value),
  };
}

/** The runs that a player could go back to. Lessons are left to the page of lessons. */
async function readUnfinished(services: Services, player: Player): Promise<Scene[]> {
  const records = (await listUnfinished(services.db, player)).filter(({ run }) =>
    !services.catalog.listingOf(run).lesson
  );
  if (records.length === 0) return [];
  // `sceneOf` imports all of `app/purposes`. A visitor with no runs should not wait for that to
  // load.
  const { sceneOf } = await sceneCode();
  await services.catalog.loadAll(records.map(({ run }) => run));
  return records.map((record) => sceneOf(services, record));
}

/**
 * Returns the first game's next unfinished lesson, to offer to a player who has never started a
 * ranked run.
 */
function lessonFor({ catalog: { lessons } }: Services, player: Player | null): Listing | undefined {
  if (Object.keys(player?.latest ?? {}).length > 0) return undefined;
  return lessons.find(({ rules: { game, mode } }) =>
    game === lessons[0].rules.game && !player?.lessons?.includes(mode)
  );
}

export async function showMenu(services: Services, c: Ctx): Promise<Response> {
  const { catalog, db } = services;
  const [firstDaily] = catalog.dailies;
  const player = await getPlayer(db, askerOf(c).id);
  const [lead, unfinished] = await Promise.all([
    firstDaily && readLeadingDaily(services, firstDaily, player),
    player ? readUnfinished(services, player) : [],
  ]);
  return sendPage(
    c,
    menuPage({ offers: catalog.current, unfinished, lead, lesson: lessonFor(services, player) }),
  );
}
