/** Reading a leaderboard, as the pages and the API both do. */
import * as v from "valibot";
import { described } from "../../editions/schema.ts";
import { dayOf, isDay, weekOf } from "../../engine/calendar.ts";
import { type Catalog, type Leaderboard, tableOf } from "../../engine/catalog.ts";
import { periods } from "../../store/leaderboards.ts";
import { shownName } from "../../store/names.ts";
import type { Player } from "../../store/players.ts";
import type { LeaderboardFilter, LeaderboardInfo, ScoreRow } from "../../views/pages/scores.tsx";
import { checked, oneOf, optional } from "../http/fields.ts";
import { Problem, quoted } from "../http/problem.ts";
import type { Needs } from "../services.ts";

const BAD_DAY = "Only the daily board takes a day, written like 2026-12-25.";

/** A cursor is the last row of the page before: its rank, score, time and run. */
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

export function findLeaderboard({ leaderboards }: Catalog, id: string): Leaderboard {
  const leaderboard = leaderboards.find((leaderboard) => leaderboard.id === id);
  if (leaderboard) return leaderboard;
  const known = leaderboards.map(({ id }) => id).join(", ");
  throw new Problem(404, `There is no board ${quoted(id)}. The boards are ${known}.`);
}

export function infoOf({ id, by, editions }: Leaderboard): LeaderboardInfo {
  return {
    id,
    by,
    modes: editions.map(({ rules }) => rules.mode),
    daily: editions[0].daily !== undefined,
  };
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

export async function readScores(
  { listings, names, now }: Needs<"listings" | "names" | "now">,
  leaderboard: Leaderboard,
  query: AskedScores,
  askerId?: string,
): Promise<Scores> {
  const info = infoOf(leaderboard);
  const filter = filterOf(info, query);
  const [skipped = 0, score, at, run] = query.after?.split("-") ?? [];
  const { page, own } = await listings.leaderboard({
    tables: leaderboard.editions.map(({ rules }) => rules)
      .filter(({ mode }) => mode === (filter.mode ?? mode)).map(tableOf),
    period: periodOf(info, filter, now()),
    bots: filter.bots !== undefined,
    after: run ? { score: Number(score), at: Number(at), run } : undefined,
  }, askerId);

  const rows = page.rows.map(({ naming, score, mode, at, run }, index): ScoreRow => {
    const [rank, name] = [Number(skipped) + index + 1, shownName(naming, names)];
    return { rank, name, score, mode, at, run, own: naming.id === askerId };
  });
  const last = rows.at(-1);
  const next = page.more && last ? [last.rank, last.score, last.at, last.run].join("-") : null;
  for (const { score, mode, at, run } of own.bests) {
    if (!own.player || rows.some((row) => row.run === run)) continue;
    rows.push({ rank: null, name: shownName(own.player, names), score, mode, at, run, own: true });
  }
  return { filter, rows, next, asker: own.player };
}
