/** Rows of a leaderboard, and links to one. */
import type { Child } from "hono/jsx";
import type { Ranking } from "../../engine/catalog.ts";
import type { Finish } from "../../engine/merit.ts";
import { Table } from "../components/tables.tsx";
import { capitalised, grouped, headline, stopwatch } from "../format.ts";

/** A place, or far down a board the share that is as good, in per cent, if that is known. */
export type Rank = { readonly place: number } | { readonly percentile: number | null };

export interface ScoreRow extends Finish {
  readonly rank: Rank;
  readonly name: string;
  readonly mode: string;
  readonly day: string;
  readonly run: string;
  readonly own: boolean;
  /** The viewer may open its replay. */
  readonly isOpen: boolean;
}

export interface LeaderboardInfo {
  readonly id: string;
  /** The title of its game. */
  readonly game: string;
  readonly modes: readonly string[];
  readonly by: Ranking["by"];
  /** It has a table for each day. */
  readonly daily: boolean;
  /** Wins come first on it, and time parts equal scores. */
  readonly timed: boolean;
}

/** The query that picks a table of a board. */
export type LeaderboardFilter = Readonly<
  Partial<Record<"mode" | "period" | "day" | "bots", string>>
>;

export const SCOUTING_NOTE =
  "Only your first run of the day counts. Other players' replays open when it closes, at 01:00 UTC.";

export function leaderboardUrl(id: string, query: LeaderboardFilter & { after?: string }): string {
  const pairs = Object.entries(query).filter(([, value]) => value !== undefined);
  return `/scores/${id}${pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : ""}`;
}

/** `26`, or `top 37%`. */
export function rankText(rank: Rank): string {
  if ("place" in rank) return grouped(rank.place);
  return rank.percentile === null ? "far down" : `top ${rank.percentile}%`;
}

/** A result on a timed board, with whatever else its place depends on. */
export function TimedResult({ finish, byTime }: { finish: Finish; byTime: boolean }): Child {
  const { won, ms } = finish;
  const detail = !won ? "points, lost" : !byTime && ms !== null && `in ${stopwatch(ms)}`;
  return (
    <>
      <b>{headline(finish, byTime)}</b> {detail && <small>{detail}</small>}
    </>
  );
}

interface ScoreTableProps {
  readonly leaderboard: LeaderboardInfo;
  readonly rows: readonly ScoreRow[];
  /** It is of a day that has closed, so nobody can join it. */
  readonly isOver?: boolean;
  /** Leaves out the day and the replay. */
  readonly brief?: boolean;
}

export function ScoreTable({ leaderboard, rows, isOver, brief }: ScoreTableProps): Child {
  const { by, modes, daily, timed } = leaderboard;
  if (rows.length === 0) {
    return (
      <p class="empty">
        {isOver ? "Nobody finished that day." : (
          <>
            No scores yet. <a href={daily ? "/daily" : "/"}>Be the first.</a>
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
