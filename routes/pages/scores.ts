/** The leaderboards and the daily's page. */
import { dayOf } from "../../engine/calendar.ts";
import { tableOf } from "../../engine/catalog.ts";
import { dailyTerms } from "../../engine/contest.ts";
import { getContest } from "../../store/contests.ts";
import { isRanked } from "../../store/records.ts";
import { getRun } from "../../store/runs.ts";
import { getStreaks } from "../../store/scores.ts";
import { dailyPage } from "../../views/pages/daily.tsx";
import { scoresPage } from "../../views/pages/scores.tsx";
import { askerId } from "../common/identity.ts";
import { sceneOf } from "../common/scene.ts";
import { findLeaderboard, infoOf, readScores, ScoreQuery } from "../common/scores.ts";
import type { App, Ctx } from "../http/context.ts";
import { readFields } from "../http/fields.ts";
import { Problem } from "../http/problem.ts";
import { sendPage } from "../http/reply.tsx";
import { publicUrl } from "../http/request.ts";
import type { Needs } from "../services.ts";

type Given = Needs<"catalog" | "db" | "listings" | "names" | "now">;

const DAILY_ROWS = 10;

async function showLeaderboard(services: Given, c: Ctx): Promise<Response> {
  const { catalog } = services;
  const latest = catalog.current.map((edition) => catalog.leaderboardOf(edition)).find(Boolean);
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
      paged: query.after !== undefined,
    }),
  );
}

async function showDaily(services: Given, c: Ctx): Promise<Response> {
  const { catalog, db } = services;
  const now = services.now();
  const latest = catalog.current.find(({ daily }) => daily);
  if (!latest?.daily) throw new Problem(404, "This site has no daily.");
  const today = dailyTerms(latest.daily.series, dayOf(now));
  const contest = await getContest(db, today.id);
  const edition = contest ? catalog.of(contest.deal) : latest;
  const leaderboard = catalog.leaderboardOf(edition)!;

  const { rows, asker } = await readScores(services, leaderboard, {}, askerId(c));
  const [record, [streak]] = asker
    ? await Promise.all([
      getRun(db, asker.latest[tableOf(edition.rules)] ?? ""),
      getStreaks(db, asker.id, [edition], now),
    ])
    : [null, [null]];
  const isCurrent = record &&
    (record.contest?.id === today.id || (!record.run.outcome && isRanked(record, now)));
  return sendPage(
    c,
    dailyPage({
      offer: edition,
      now,
      origin: publicUrl(c).origin,
      leaderboard: infoOf(leaderboard),
      rows: rows.filter(({ own }, index) => own || index < DAILY_ROWS),
      own: isCurrent ? sceneOf(services, record) : null,
      streak: streak?.length ?? 0,
    }),
  );
}

export function addScorePages(app: App, services: Given): void {
  app.get("/scores", (c) => showLeaderboard(services, c));
  app.get("/scores/:board", (c) => showLeaderboard(services, c));
  app.get("/daily", (c) => showDaily(services, c));
}
