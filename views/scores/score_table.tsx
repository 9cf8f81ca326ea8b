/** Draws the rows of a leaderboard, and builds links to leaderboards. */
import type { Child } from "hono/jsx";
import type { Ranking } from "../../engine/catalog.ts";
import { type Finish, rankedTimeOf } from "../../engine/result_order.ts";
import { Table } from "../components/tables.tsx";
import { capitalised, grouped, headline, stopwatch } from "../format.ts";

/**
 * An exact place, or for a result far down a leaderboard the percentage of results that are at
 * least as good.
 */
export type Rank = { readonly place: number } | { readonly percentile: number };

export interface ScoreRow extends Finish {
  readonly rank: Rank;
  readonly name: string;
  readonly mode: string;
  readonly day: string;
  readonly run: string;
  readonly own: boolean;
  /** Whether the viewer may open the run's replay. */
  readonly isOpen: boolean;
}

export interface LeaderboardInfo {
  readonly id: string;
  /** The title of the leaderboard's game. */
  readonly game: string;
  readonly modes: readonly string[];
  readonly by: Ranking["by"];
  /** Whether it is a daily's leaderboard, with separate scores for each day. */
  readonly daily: boolean;
  /** Whether time breaks ties in score. Wins then rank above losses, unless `scoreFirst` is set. */
  readonly timed: boolean;
}

/** The query parameters that filter a leaderboard. */
export type LeaderboardFilter = Readonly<
  Partial<Record<"mode" | "period" | "day" | "bots", string>>
>;

export const DAILY_RULES_NOTE =
  "Only your first run of the day counts. Other players' replays open when it closes, at 01:00 UTC.";

export function leaderboardUrl(id: string, query: LeaderboardFilter & { after?: string }): string {
  const pairs = Object.entries(query).filter(([, value]) => value !== undefined);
  return `/scores/${id}${pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : ""}`;
}

/** Returns a rank as `26` or `top 37%`. */
export function rankText(rank: Rank): string {
  if ("place" in rank) return grouped(rank.place);
  return `top ${rank.percentile}%`;
}

/**
 * Draws a result on a timed leaderboard: the figure that it is ranked by, then its time or "lost".
 */
export function TimedResult({ finish, byTime }: { finish: Finish; byTime: boolean }): Child {
  const ms = rankedTimeOf(finish);
  const untimed = !finish.won && (finish.scoreFirst ? "gave up" : "points, lost");
  const detail = ms === null ? untimed : !byTime && `in ${stopwatch(ms)}`;
  return (
    <>
      <b>{headline(finish, byTime)}</b> {detail && <small>{detail}</small>}
    </>
  );
}

interface ScoreTableProps {
  readonly leaderboard: LeaderboardInfo;
  readonly rows: readonly ScoreRow[];
  /** Whether the rows are of a day that has closed, so that nobody can add a score. */
  readonly isOver?: boolean;
  /** Whether to leave out the column with the day and the replay link. */
  readonly brief?: boolean;
}

export function ScoreTable({ leaderboard, rows, isOver, brief }: ScoreTableProps): Child {
  const { by, modes, daily, timed } = leaderboard;
  if (rows.length === 0) {
    return (
      <p class="empty">
        {isOver ? "Nobody finished that day." : (
          <>
            No scores yet. <a href={daily ? "/daily" : "/modes"}>Be the first.</a>
          </>
        )}
      </p>
    );
  }
  const last = brief ? [] : [rows.some(({ isOpen }) => isOpen) ? "Replay" : "Day"];
  return (
    <Table columns={["Rank", "Player", capitalised(by), ...last]}>
      {rows.map((row) => (
        <tr class={row.own ? "own" : undefined}>
          <td class="figure">{rankText(row.rank)}</td>
          <td class="name">
            <bdi>{row.name}</bdi> {row.own && <small>(you)</small>}
          </td>
          <td>
            {timed
              ? <TimedResult finish={row} byTime={by === "time"} />
              : <b>{grouped(row.score)}</b>} {modes.length > 1 && <small>{row.mode}</small>}
          </td>
          {!brief && (
            <td class="date">
              {row.isOpen ? <a href={`/runs/${row.run}/replay`}>{row.day}</a> : row.day}
            </td>
          )}
        </tr>
      ))}
    </Table>
  );
}
