/**
 * What a player is told after a finished run: their rank, their streak, and in a daily how everyone
 * else did.
 */
import { tableOf } from "../../engine/catalog.ts";
import { dailyDayOf } from "../../engine/contest.ts";
import { finishOf } from "../../engine/result_order.ts";
import { getBests } from "../../store/ranking/bests.ts";
import { type Rank, rankOf, sizeOf } from "../../store/ranking/summaries.ts";
import type { Best, Summary } from "../../store/records/ranking.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { isTooFast } from "../../store/runs/timing.ts";
import type { PlayerRank } from "../../views/scores/player_rank.tsx";
import { contestOf, purposeOf, stakesOf } from "../purposes/mod.ts";
import type { Services } from "../services.ts";
import { readStreaks } from "./current_streaks.ts";
import { leaderboardCacheOf } from "./leaderboard_cache.ts";
import { leaderboardQueryOf } from "./leaderboards.ts";

/**
 * Returns the day's number of players and its histogram. The cached summary may be slightly older
 * than this best, so the best's band is added if it is missing.
 */
function fieldOf([summary]: readonly Summary[], best: Best, rank: Rank): PlayerRank["field"] {
  const hasOwnBand = summary.histogram.some(([band]) => band === best.band);
  const histogram = hasOwnBand
    ? summary.histogram
    : [...summary.histogram, [best.band, 1] as const];
  return {
    size: Math.max(sizeOf({ ...summary, histogram }), "place" in rank ? rank.place : 0),
    bands: histogram.map(([band, count]) => ({
      ...finishOf(band),
      count,
      own: band === best.band,
    })),
  };
}

async function readLeaderboardPlayerRank(
  services: Services,
  record: RunRecord,
): Promise<PlayerRank> {
  const { catalog, db, now } = services;
  const [edition, day] = [catalog.of(record.run), dailyDayOf(contestOf(record))];
  const table = tableOf(edition, day !== undefined);
  const leaderboard = catalog.leaderboardOf(table);
  if (!leaderboard) return {};
  const suspected = stakesOf(record, now()) === "ranked" && isTooFast(edition.rules, record);
  const query = leaderboardQueryOf(leaderboard, {
    day,
    bots: suspected || record.bot ? "1" : undefined,
  }, now());
  const [[best], [streak]] = await Promise.all([
    getBests(db, record.owner, [table.id], query.period, suspected),
    readStreaks(services, record.owner, [table]),
  ]);
  const board = { id: leaderboard.id, by: leaderboard.by, day, bots: query.bots };
  if (!best) return { board, streak: streak?.length };

  const summaries = await leaderboardCacheOf(services).summaries(query);
  const { score, won = false, ms } = best;
  const rank = rankOf(best, summaries);
  return {
    board,
    streak: streak?.length,
    best: { score, won, ms, rank, isThisRun: best.run === record.id },
    field: day && table.isTimed ? fieldOf(summaries, best, rank) : undefined,
  };
}

/**
 * Returns a finished run's rank: in its race if it has one, and otherwise on its leaderboard.
 */
export function readPlayerRank(services: Services, record: RunRecord): Promise<PlayerRank> {
  return (purposeOf(record).playerRankOf ?? readLeaderboardPlayerRank)(services, record);
}
