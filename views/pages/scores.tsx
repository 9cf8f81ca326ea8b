/** The page that shows one leaderboard, with links to the others and filters. */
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

/** Returns the parts of a filter that still apply when moving from one leaderboard to another. */
function keptFilter(
  from: LeaderboardInfo,
  to: LeaderboardInfo,
  filter: LeaderboardFilter,
): LeaderboardFilter {
  const { period, day, bots } = filter;
  if (!to.daily) return { period: period === "week" ? period : undefined, bots };
  return from.daily ? { period, day, bots } : { period, bots };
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
  const byGame = Map.groupBy(leaderboards, ({ game }) => game);
  const urlOf = (other: LeaderboardInfo): string =>
    leaderboardUrl(other.id, keptFilter(leaderboard, other, filter));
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
        <nav class="tabs" aria-label="Games">
          {[...byGame].map(([game, [first]]) => (
            <Tab href={urlOf(first)} current={game === leaderboard.game}>{game}</Tab>
          ))}
        </nav>
        <nav class="filters" aria-label="Boards">
          <span>
            {byGame.get(leaderboard.game)!.map((other) => (
              <Tab href={urlOf(other)} current={other.id === leaderboard.id}>
                {leaderboardTitle(other.id)}
              </Tab>
            ))}
          </span>
        </nav>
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
