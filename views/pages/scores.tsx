/** The leaderboards. */
import type { Child } from "hono/jsx";
import { dayOf } from "../../engine/calendar.ts";
import { capitalised, grouped } from "../format.ts";
import { type Page, Tab } from "../layout.tsx";
import { Table } from "../parts.tsx";

export interface ScoreRow {
  /** Null for the viewer's own best, when it is on another page. */
  readonly rank: number | null;
  readonly name: string;
  readonly score: number;
  readonly mode: string;
  readonly at: number;
  readonly run: string;
  readonly own: boolean;
}

export interface LeaderboardInfo {
  readonly id: string;
  readonly modes: readonly string[];
  readonly by: string;
  /** It has a table for each day. */
  readonly daily: boolean;
}

/** The query that picks a table of a board. */
export type LeaderboardFilter = Readonly<
  Record<"mode" | "period" | "day" | "bots", string | undefined>
>;

export const SCOUTING_NOTE =
  "Only your first run of the day counts, but a second browser can scout the day first. " +
  "Replays open when the day closes, at 01:00 UTC.";

export function leaderboardUrl(
  id: string,
  query: Readonly<Record<string, string | undefined>>,
): string {
  const pairs = Object.entries(query).filter((pair): pair is [string, string] =>
    pair[1] !== undefined
  );
  return `/scores/${id}${pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : ""}`;
}

function leaderboardTitle(id: string): string {
  return capitalised(id.replace("-", " "));
}

export function ScoreTable(
  { leaderboard, rows }: { leaderboard: LeaderboardInfo; rows: readonly ScoreRow[] },
): Child {
  if (rows.length === 0) {
    return (
      <p class="empty">
        No scores yet. <a href="/">Be the first.</a>
      </p>
    );
  }
  return (
    <Table columns={["Rank", "Player", capitalised(leaderboard.by), "Replay"]}>
      {rows.map(({ rank, name, score, mode, at, run, own }) => (
        <tr class={own ? "own" : undefined}>
          <td>{rank ?? "-"}</td>
          <td class="name">
            <bdi>{name}</bdi> {own && <small>(you)</small>}
          </td>
          <td>
            <b>{grouped(score)}</b> {leaderboard.modes.length > 1 && <small>{mode}</small>}
          </td>
          <td>
            <a class="date" href={`/runs/${run}/replay`}>{dayOf(at)}</a>
          </td>
        </tr>
      ))}
    </Table>
  );
}

interface ScoresProps {
  readonly leaderboards: readonly LeaderboardInfo[];
  readonly leaderboard: LeaderboardInfo;
  readonly filter: LeaderboardFilter;
  readonly rows: readonly ScoreRow[];
  /** The cursor of the next page, if there is one. */
  readonly next: string | null;
  readonly paged: boolean;
}

export function scoresPage(
  { leaderboards, leaderboard, filter, rows, next, paged }: ScoresProps,
): Page {
  const { daily } = leaderboard;
  function Choice(
    { name, options }: { name: keyof LeaderboardFilter; options: [string, string?][] },
  ): Child {
    return (
      <span>
        {options.map(([label, value]) => (
          <Tab
            href={leaderboardUrl(leaderboard.id, {
              ...filter,
              ...name === "period" && { day: undefined },
              [name]: value,
            })}
            current={filter[name] === value && !(name === "period" && filter.day)}
          >
            {label}
          </Tab>
        ))}
      </span>
    );
  }
  const title = `${leaderboardTitle(leaderboard.id)} scores${
    filter.day ? ` of ${filter.day}` : ""
  }`;
  const [leader] = rows;
  return {
    title,
    description: leader?.rank === 1
      ? `${leader.name} leads with ${grouped(leader.score)}.`
      : undefined,
    body: (
      <div class="prose">
        <h1>{title}</h1>
        <nav class="tabs" aria-label="Boards">
          {leaderboards.map(({ id }) => (
            <Tab href={leaderboardUrl(id, { bots: filter.bots })} current={id === leaderboard.id}>
              {leaderboardTitle(id)}
            </Tab>
          ))}
        </nav>
        <nav class="filters" aria-label="Filters">
          <Choice
            name="period"
            options={daily
              ? [["Today"], ["This week", "week"], ["All time", "all"]]
              : [["All time"], ["This week", "week"]]}
          />
          {leaderboard.modes.length > 1 && (
            <Choice
              name="mode"
              options={[
                ["Both"],
                ...leaderboard.modes.map((mode): [string, string] => [capitalised(mode), mode]),
              ]}
            />
          )}
          <Choice name="bots" options={[["People"], ["Bots", "1"]]} />
        </nav>
        <ScoreTable leaderboard={leaderboard} rows={rows} />
        <p class="row">
          {paged && <a class="button" href={leaderboardUrl(leaderboard.id, filter)}>Top</a>}{" "}
          {next && (
            <a
              class="button"
              rel="next"
              href={leaderboardUrl(leaderboard.id, { ...filter, after: next })}
            >
              Next page
            </a>
          )}
        </p>
        {daily && <p class="quiet">{SCOUTING_NOTE}</p>}
      </div>
    ),
  };
}
