/**
 * Reading a page of a leaderboard: the query that a request may give, and the rows that answer it.
 */
import * as v from "valibot";
import type { Listing } from "../../editions/edition.ts";
import { described } from "../../editions/schema.ts";
import { closesAt, dayOf, isDay, weekOf } from "../../engine/calendar.ts";
import type { Catalog, Leaderboard } from "../../engine/catalog.ts";
import { type LeaderboardQuery, periods } from "../../store/ranking/bests.ts";
import { type Rank, rankOf } from "../../store/ranking/summaries.ts";
import type { Player } from "../../store/records/players.ts";
import type { Best } from "../../store/records/ranking.ts";
import type {
  LeaderboardFilter,
  LeaderboardInfo,
  ScoreRow,
} from "../../views/scores/score_table.tsx";
import { checked, oneOf, optional } from "../fields.ts";
import { publicName } from "../players/names.ts";
import { Problem, quoted } from "../problem.ts";
import type { Services } from "../services.ts";
import { leaderboardCacheOf } from "./leaderboard_cache.ts";

const BAD_DAY = "Only a daily board takes a day, written like 2026-12-25.";

/**
 * A cursor identifies the last row of the previous page, by its rank, rank value, end time and run
 * id.
 */
const CURSOR = /^\d{1,9}-\d{1,15}-\d{1,15}-[0-9a-f]{16}$/;

export const ScoreQuery = v.object({
  bots: optional(described(oneOf("bots", ["0", "1"]), "1 for the bots' board.")),
  period: optional(
    described(oneOf("period", ["all", "week"]), "All time by default; on a daily board, today."),
  ),
  mode: optional(described(v.string(), "Narrows a board of several modes to one.")),
  day: optional(
    v.pipe(v.string(), v.check(isDay, BAD_DAY), v.description("A day of a daily board.")),
  ),
  after: optional(v.pipe(
    v.string(),
    v.regex(CURSOR, "after must be the cursor that the page before gave."),
    v.description("The next of the page before."),
  )),
});

export type AskedScores = v.InferOutput<typeof ScoreQuery>;

export interface Scores {
  /** The query, with each choice that is the default left out. */
  readonly filter: LeaderboardFilter;
  /**
   * A page of the leaderboard, followed by the viewer's own best results, if they are not on that
   * page.
   */
  readonly rows: readonly ScoreRow[];
  readonly next: string | null;
  readonly asker: Player | null;
}

export function findLeaderboard(
  { leaderboards }: Catalog<Listing>,
  id: string,
): Leaderboard<Listing> {
  const leaderboard = leaderboards.find((leaderboard) => leaderboard.id === id);
  if (leaderboard) return leaderboard;
  const known = leaderboards.map(({ id }) => id).join(", ");
  throw new Problem("not found", `There is no board ${quoted(id)}. The boards are ${known}.`);
}

/** What a page needs to know about a leaderboard in order to draw it. */
export function leaderboardInfoOf(
  { id, by, tables, isDaily }: Leaderboard<Listing>,
): LeaderboardInfo {
  const modes = tables.map(({ edition }) => edition.rules.mode);
  const game = tables[0].edition.screen.title;
  return { id, game, by, modes, daily: isDaily, timed: tables[0].isTimed };
}

function filterOf(
  { modes, daily }: LeaderboardInfo,
  { mode, period, day, bots }: AskedScores,
): LeaderboardFilter {
  if (day && !daily) throw new Problem("invalid", BAD_DAY);
  return {
    mode: mode && checked(oneOf("mode", modes), mode),
    period: period === "all" && !daily ? undefined : period,
    day,
    bots: bots === "1" ? bots : undefined,
  };
}

function periodOf(
  { daily }: LeaderboardInfo,
  { period, day }: LeaderboardFilter,
  now: number,
): string {
  if (period === "week") return periods.week(weekOf(day ?? dayOf(now)));
  return daily && !period ? periods.day(day ?? dayOf(now)) : periods.all;
}

/** Returns the query for the rank lists that a filter selects from a leaderboard. */
export function leaderboardQueryOf(
  leaderboard: Leaderboard<Listing>,
  filter: LeaderboardFilter,
  now: number,
): LeaderboardQuery {
  const { mode, bots } = filter;
  return {
    tables: leaderboard.tables.filter(({ edition }) => !mode || edition.rules.mode === mode)
      .map(({ id }) => id),
    period: periodOf(leaderboardInfoOf(leaderboard), filter, now),
    bots: bots !== undefined,
  };
}

/** A page of a leaderboard, as the player with the id `askerId` should see it. */
export async function readScores(
  services: Services,
  leaderboard: Leaderboard<Listing>,
  asked: AskedScores,
  askerId?: string,
): Promise<Scores> {
  const [cache, now] = [leaderboardCacheOf(services), services.now()];
  const filter = filterOf(leaderboardInfoOf(leaderboard), asked);
  const query = leaderboardQueryOf(leaderboard, filter, now);
  const [skipped = 0, rankValue, at, run] = asked.after?.split("-") ?? [];
  const after = run ? { rankValue: Number(rankValue), at: Number(at), run } : undefined;
  const { page, viewer } = await cache.page(query, after, askerId);

  async function rowOf(best: Best, player: Player, rank: Rank): Promise<ScoreRow> {
    const { score, won = false, ms, scoreFirst, mode, day, run } = best;
    const own = player.id === askerId;
    const isOpen = own || !leaderboard.isDaily || now >= closesAt(day);
    return {
      rank,
      name: await publicName(player, services.names),
      score,
      won,
      ms,
      scoreFirst,
      mode,
      day,
      run,
      own,
      isOpen,
    };
  }
  const placeOf = (index: number): number => Number(skipped) + index + 1;
  const rows = await Promise.all(
    page.rows.map(({ best, player }, index) => rowOf(best, player, { place: placeOf(index) })),
  );
  const last = page.more ? page.rows.at(-1)?.best : undefined;
  const next = last
    ? [placeOf(rows.length - 1), last.rankValue, last.at, last.run].join("-")
    : null;
  for (const best of viewer.bests) {
    if (!viewer.player || rows.some((row) => row.run === best.run)) continue;
    rows.push(await rowOf(best, viewer.player, rankOf(best, await cache.summaries(query))));
  }
  return { filter, rows, next, asker: viewer.player };
}
