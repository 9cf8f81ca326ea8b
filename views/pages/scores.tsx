/** The page that shows one leaderboard, with a picker for the others, and filters. */
import type { Child } from "hono/jsx";
import { Tab } from "../components/tab.tsx";
import { capitalised, headline } from "../format.ts";
import type { Page } from "../layout.tsx";
import {
  DAILY_RULES_NOTE,
  type LeaderboardFilter,
  type LeaderboardInfo,
  leaderboardUrl,
  type ScoreRow,
  ScoreTable,
} from "../scores/score_table.tsx";

function leaderboardTitle(id: string): string {
  return capitalised(id.replace("-", " "));
}

/** One list of every leaderboard. It sends the filters too, for those that still apply. */
function Picker(
  { leaderboards, leaderboard, filter }: Pick<
    ScoresProps,
    "leaderboards" | "leaderboard" | "filter"
  >,
): Child {
  const groups = Map.groupBy(
    leaderboards.toSorted((a, b) => Number(b.daily) - Number(a.daily)),
    ({ daily, game }) => daily ? "Dailies" : game,
  );
  return (
    <form class="row picker" action="/scores">
      {(["period", "day", "bots"] as const).map((name) =>
        filter[name] && <input type="hidden" name={name} value={filter[name]} />
      )}
      <select name="board" aria-label="Board">
        {[...groups].map(([label, boards]) => (
          <optgroup label={label}>
            {boards.map(({ id }) => (
              <option value={id} selected={id === leaderboard.id}>{leaderboardTitle(id)}</option>
            ))}
          </optgroup>
        ))}
      </select>{" "}
      <button type="submit">Show</button>
    </form>
  );
}

interface ScoresProps {
  readonly leaderboards: readonly LeaderboardInfo[];
  readonly leaderboard: LeaderboardInfo;
  readonly filter: LeaderboardFilter;
  readonly rows: readonly ScoreRow[];
  /** The cursor of the next page, if there is one. */
  readonly next: string | null;
  /** Whether this is a later page than the first. */
  readonly paged: boolean;
  /** Whether the filter names a day that has closed. */
  readonly isOver: boolean;
}

export function scoresPage(
  { leaderboards, leaderboard, filter, rows, next, paged, isOver }: ScoresProps,
): Page {
  const { daily } = leaderboard;
  function FilterTabs(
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
    description: leader && !paged
      ? `${leader.name} leads with ${headline(leader, leaderboard.by === "time")}.`
      : undefined,
    body: (
      <div class="prose">
        <h1>{title}</h1>
        <Picker leaderboards={leaderboards} leaderboard={leaderboard} filter={filter} />
        <nav class="filters" aria-label="Filters">
          <FilterTabs
            name="period"
            options={daily
              ? [["Today"], ["This week", "week"], ["All time", "all"]]
              : [["All time"], ["This week", "week"]]}
          />
          {leaderboard.modes.length > 1 && (
            <FilterTabs
              name="mode"
              options={[
                ["Both"],
                ...leaderboard.modes.map((mode): [string, string] => [capitalised(mode), mode]),
              ]}
            />
          )}
          <FilterTabs name="bots" options={[["People"], ["Bots", "1"]]} />
        </nav>
        <ScoreTable leaderboard={leaderboard} rows={rows} isOver={isOver} />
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
        {daily && <p class="quiet">{DAILY_RULES_NOTE}</p>}
      </div>
    ),
  };
}
