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

export interface BoardInfo {
  readonly id: string;
  readonly modes: readonly string[];
  readonly ranks: string;
}

/** The query that picks a table of a board. */
export type BoardFilter = Readonly<Record<"mode" | "period" | "day" | "bots", string | undefined>>;

export const SCOUTING_NOTE =
  "Only your first run of the day counts, but a second browser can scout the day first. " +
  "Replays open when the day closes, at 01:00 UTC.";

export function boardUrl(id: string, query: Readonly<Record<string, string | undefined>>): string {
  const pairs = Object.entries(query).filter((pair): pair is [string, string] =>
    pair[1] !== undefined
  );
  return `/scores/${id}${pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : ""}`;
}

function boardTitle(id: string): string {
  return capitalised(id.replace("-", " "));
}

export function ScoreTable(
  { board, rows }: { board: BoardInfo; rows: readonly ScoreRow[] },
): Child {
  if (rows.length === 0) {
    return (
      <p class="empty">
        No scores yet. <a href="/">Be the first.</a>
      </p>
    );
  }
  return (
    <Table columns={["Rank", "Player", capitalised(board.ranks), "Replay"]}>
      {rows.map(({ rank, name, score, mode, at, run, own }) => (
        <tr class={own ? "own" : undefined}>
          <td>{rank ?? "-"}</td>
          <td class="name">
            <bdi>{name}</bdi> {own && <small>(you)</small>}
          </td>
          <td>
            <b>{grouped(score)}</b> {board.modes.length > 1 && <small>{mode}</small>}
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
  readonly boards: readonly BoardInfo[];
  readonly board: BoardInfo;
  readonly filter: BoardFilter;
  readonly rows: readonly ScoreRow[];
  /** The cursor of the next page, if there is one. */
  readonly next: string | null;
  readonly paged: boolean;
}

export function scoresPage({ boards, board, filter, rows, next, paged }: ScoresProps): Page {
  const daily = board.id === "daily";
  function Choice(
    { name, options }: { name: keyof BoardFilter; options: [string, string?][] },
  ): Child {
    return (
      <span>
        {options.map(([label, value]) => (
          <Tab
            href={boardUrl(board.id, {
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
  const title = `${boardTitle(board.id)} scores${filter.day ? ` of ${filter.day}` : ""}`;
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
          {boards.map(({ id }) => (
            <Tab href={boardUrl(id, { bots: filter.bots })} current={id === board.id}>
              {boardTitle(id)}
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
          {board.modes.length > 1 && (
            <Choice
              name="mode"
              options={[
                ["Both"],
                ...board.modes.map((mode): [string, string] => [capitalised(mode), mode]),
              ]}
            />
          )}
          <Choice name="bots" options={[["People"], ["Bots", "1"]]} />
        </nav>
        <ScoreTable board={board} rows={rows} />
        <p class="row">
          {paged && <a class="button" href={boardUrl(board.id, filter)}>Top</a>}{" "}
          {next && (
            <a class="button" rel="next" href={boardUrl(board.id, { ...filter, after: next })}>
              Next page
            </a>
          )}
        </p>
        {daily && <p class="quiet">{SCOUTING_NOTE}</p>}
      </div>
    ),
  };
}
