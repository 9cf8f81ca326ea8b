/** Reading a leaderboard, as the pages and the API both do. */
import * as v from "valibot";
import type { Edition } from "../../editions/edition.ts";
import { described } from "../../editions/schema.ts";
import { closesAt, dayOf, isDay, weekOf } from "../../engine/calendar.ts";
import { type Catalog, isTimed, type Leaderboard } from "../../engine/catalog.ts";
import type { Rank } from "../../store/census.ts";
import { type Best, type LeaderboardQuery, periods } from "../../store/leaderboards.ts";
import { type Naming, shownName } from "../../store/names.ts";
import type { Player } from "../../store/players.ts";
import type {
  LeaderboardFilter,
  LeaderboardInfo,
  ScoreRow,
} from "../../views/scores/score_table.tsx";
import { checked, oneOf, optional } from "../http/fields.ts";
import { Problem, quoted } from "../http/problem.ts";
import type { Needs } from "../services.ts";

const BAD_DAY = "Only a daily board takes a day, written like 2026-12-25.";

/** A cursor is the last row of the page before: its rank, merit, time and run. */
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
  /** A page of the leaderboard, followed by any best of the asker's that is not on it. */
  readonly rows: readonly ScoreRow[];
  readonly next: string | null;
  readonly asker: Player | null;
}

export function findLeaderboard(
  { leaderboards }: Catalog<Edition>,
  id: string,
): Leaderboard<Edition> {
  const leaderboard = leaderboards.find((leaderboard) => leaderboard.id === id);
  if (leaderboard) return leaderboard;
  const known = leaderboards.map(({ id }) => id).join(", ");
  throw new Problem(404, `There is no board ${quoted(id)}. The boards are ${known}.`);
}

export function infoOf({ id, by, tables, isDaily }: Leaderboard<Edition>): LeaderboardInfo {
  const modes = tables.map(({ edition }) => edition.rules.mode);
  const game = tables[0].edition.screen.title;
  return { id, game, by, modes, daily: isDaily, timed: isTimed(tables[0]) };
}

function filterOf(
  { modes, daily }: LeaderboardInfo,
  { mode, period, day, bots }: AskedScores,
): LeaderboardFilter {
  if (day && !daily) throw new Problem(400, BAD_DAY);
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

/** The part of a leaderboard that a filter picks. */
export function queryOf(
  leaderboard: Leaderboard<Edition>,
  filter: LeaderboardFilter,
  now: number,
): LeaderboardQuery {
  const { mode, bots } = filter;
  return {
    tables: leaderboard.tables.filter(({ edition }) => !mode || edition.rules.mode === mode)
      .map(({ id }) => id),
    period: periodOf(infoOf(leaderboard), filter, now),
    bots: bots !== undefined,
  };
}

export async function readScores(
  { listings, names, now }: Needs<"listings" | "names" | "now">,
  leaderboard: Leaderboard<Edition>,
  asked: AskedScores,
  askerId?: string,
): Promise<Scores> {
  const filter = filterOf(infoOf(leaderboard), asked);
  const query = queryOf(leaderboard, filter, now());
  const [skipped = 0, merit, at, run] = asked.after?.split("-") ?? [];
  const after = run ? { merit: Number(merit), at: Number(at), run } : undefined;
  const { page, own } = await listings.leaderboard({ ...query, after }, askerId);

  function rowOf(best: Best, naming: Naming, rank: Rank): ScoreRow {
    const { score, won = false, ms, mode, day, run } = best;
    const own = naming.id === askerId;
    const isOpen = own || !leaderboard.isDaily || now() >= closesAt(day);
    return { rank, name: shownName(naming, names), score, won, ms, mode, day, run, own, isOpen };
  }
  const placeOf = (index: number): number => Number(skipped) + index + 1;
  const rows = page.rows.map((row, index) => rowOf(row, row.naming, { place: placeOf(index) }));
  const last = page.more ? page.rows.at(-1) : undefined;
  const next = last ? [placeOf(rows.length - 1), last.merit, last.at, last.run].join("-") : null;
  for (const best of own.bests) {
    if (!own.player || rows.some((row) => row.run === best.run)) continue;
    rows.push(rowOf(best, own.player, await listings.rank(query, best)));
  }
  return { filter, rows, next, asker: own.player };
}
