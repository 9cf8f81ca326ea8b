/** The leaderboards and the daily's page. */
import { dayOf, isDay, weekOf } from "../engine/calendar.ts";
import { type Board, boardOf, BOARDS, periods } from "../store/boards.ts";
import { shownName } from "../store/names.ts";
import type { Player } from "../store/players.ts";
import { DAILY, DAILY_TABLE, isRanked, tableOf } from "../store/records.ts";
import { getRun } from "../store/runs.ts";
import { getStreaks } from "../store/scores.ts";
import { dailyPage } from "../views/pages/daily.tsx";
import { type BoardFilter, type ScoreRow, scoresPage } from "../views/pages/scores.tsx";
import { type App, type Ctx, servicesOf } from "./context.ts";
import { askerId } from "./identity.ts";
import { Problem, quoted } from "./problem.ts";
import { sendPage } from "./reply.tsx";
import { publicUrl } from "./request.ts";
import { sceneOf } from "./scene.ts";

const DAILY_ROWS = 10;

export function findBoard(id: string): Board {
  const board = BOARDS.find((board) => board.id === id);
  if (board) return board;
  const known = BOARDS.map(({ id }) => id).join(", ");
  throw new Problem(404, `There is no board ${quoted(id)}. The boards are ${known}.`);
}

export function readFilter(c: Ctx, board: Board): BoardFilter {
  function oneOf(name: string, values: readonly string[]): string | undefined {
    const value = c.req.query(name) || undefined;
    if (value === undefined || values.includes(value)) return value;
    throw new Problem(400, `${name} must be ${values.join(" or ")}, not ${quoted(value)}.`);
  }
  const daily = board === boardOf(DAILY);
  const day = c.req.query("day") || undefined;
  if (day && !(daily && isDay(day))) {
    throw new Problem(400, "Only the daily board takes a day, written like 2026-12-25.");
  }
  const period = oneOf("period", ["all", "week"]);
  return {
    mode: oneOf("mode", board.modes),
    period: period === "all" && !daily ? undefined : period,
    day,
    bots: oneOf("bots", ["0", "1"]) === "1" ? "1" : undefined,
  };
}

function periodOf(board: Board, { period, day }: BoardFilter, now: number): string {
  if (period === "week") return periods.week(weekOf(day ?? dayOf(now)));
  return period || board !== boardOf(DAILY) ? periods.all : periods.day(day ?? dayOf(now));
}

/** A page of a board, followed by any best of the asker's that is not on it. */
export async function readScores(
  c: Ctx,
  board: Board,
  filter: BoardFilter,
  asker: string | undefined,
  cursor?: string,
): Promise<{ rows: ScoreRow[]; next: string | null; player: Player | null }> {
  // A cursor is the last row of the page before: its rank, score, time and run.
  const parts = cursor
    ? /^(\d{1,9})-(\d{1,15})-(\d{1,15})-([0-9a-f]{16})$/.exec(cursor)
    : undefined;
  if (parts === null) throw new Problem(400, "after must be the cursor that the page before gave.");
  const after = parts && { score: +parts[2], at: +parts[3], run: parts[4] };
  const skipped = Number(parts?.[1] ?? 0);

  const { listings, names, now } = servicesOf(c);
  const tables = (filter.mode ? [filter.mode] : board.modes).map((mode) =>
    tableOf({ ...board, mode })
  );
  const period = periodOf(board, filter, now());
  const bots = filter.bots !== undefined;
  const { page, own: { player, bests } } = await listings.board(
    { tables, period, bots, after },
    asker,
  );

  const rows = page.rows.map(({ naming, score, mode, at, run }, index): ScoreRow => {
    const name = shownName(naming, names);
    return { rank: skipped + index + 1, name, score, mode, at, run, own: naming.id === asker };
  });
  const last = rows.at(-1);
  const next = page.more && last ? [last.rank, last.score, last.at, last.run].join("-") : null;
  for (const { score, mode, at, run } of bests) {
    if (!player || rows.some((row) => row.run === run)) continue;
    rows.push({ rank: null, name: shownName(player, names), score, mode, at, run, own: true });
  }
  return { rows, next, player };
}

async function showBoard(c: Ctx): Promise<Response> {
  const board = findBoard(c.req.param("board") ?? BOARDS[0].id);
  const filter = readFilter(c, board);
  const cursor = c.req.query("after");
  const { rows, next } = await readScores(c, board, filter, askerId(c), cursor);
  return sendPage(
    c,
    scoresPage({ boards: BOARDS, board, filter, rows, next, paged: Boolean(cursor) }),
  );
}

async function showDaily(c: Ctx): Promise<Response> {
  const { db } = servicesOf(c);
  const now = servicesOf(c).now();
  const board = boardOf(DAILY)!;
  const filter = { mode: undefined, period: undefined, day: undefined, bots: undefined };
  const { rows, player: asker } = await readScores(c, board, filter, askerId(c));
  const latest = asker?.latest[DAILY_TABLE];
  const [record, [streak]] = latest
    ? await Promise.all([getRun(db, latest.run), getStreaks(db, asker.id, [DAILY_TABLE], now)])
    : [null, [null]];
  const current = record &&
    (record.day === dayOf(now) || (!record.run.outcome && isRanked(record, now)));
  return sendPage(
    c,
    dailyPage({
      now,
      origin: publicUrl(c).origin,
      board,
      rows: rows.filter(({ own }, index) => own || index < DAILY_ROWS),
      own: current ? sceneOf(record, now) : null,
      streak: streak?.length ?? 0,
    }),
  );
}

export function addScoreRoutes(app: App): void {
  app.get("/scores", showBoard);
  app.get("/scores/:board", showBoard);
  app.get("/daily", showDaily);
}
