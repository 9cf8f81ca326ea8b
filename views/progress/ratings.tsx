/** The part of a player's page that shows each puzzle rating over time, and their strong and weak themes. */
import type { Child } from "hono/jsx";
import { dayOf } from "../../engine/calendar.ts";
import { Start } from "../components/forms.tsx";
import { themeUrl } from "../puzzles/set_screen.tsx";
import {
  LOWEST_SHOWN,
  type PuzzleStanding,
  RatingFigure,
  ratingText,
  SetButtons,
  type ThemeStanding,
} from "../puzzles/standing.tsx";
import { LineChart } from "./line_chart.tsx";

/** A theme is called strong or weak only once the player has met it this often. */
const FEWEST_TRIES = 4;
const THEMES_SHOWN = 3;

/**
 * Returns the themes that are solved most and least often, each list with the most marked first.
 * One theme alone is neither, since it has nothing to be compared with.
 */
export function strongAndWeak(
  themes: readonly ThemeStanding[],
): { strong: ThemeStanding[]; weak: ThemeStanding[] } {
  const shareOf = ({ solved, tried }: ThemeStanding): number => solved / tried;
  const known = themes.filter(({ tried }) => tried >= FEWEST_TRIES)
    .sort((a, b) => shareOf(b) - shareOf(a));
  if (known.length < 2) return { strong: [], weak: [] };
  const total = (count: "solved" | "tried"): number =>
    themes.reduce((sum, theme) => sum + theme[count], 0);
  const usual = total("solved") / total("tried");
  const isStrong = (theme: ThemeStanding): boolean => theme.solved > 0 && shareOf(theme) >= usual;
  return {
    strong: known.filter(isStrong).slice(0, THEMES_SHOWN),
    weak: known.filter((theme) => !isStrong(theme)).reverse().slice(0, THEMES_SHOWN),
  };
}

function ThemeList(heading: string, themes: readonly ThemeStanding[]): Child {
  return themes.length > 0 && (
    <>
      <h4>{heading}</h4>
      <ul class="theme-scores">
        {themes.map(({ name, title, solved, tried }) => (
          <li>
            <span>
              <a href={themeUrl(name)}>{title}</a> <small>{solved} of {tried} solved</small>
            </span>
            <Start request={{ theme: name }}>
              Practise<span class="sr">{` ${title}`}</span>
            </Start>
          </li>
        ))}
      </ul>
    </>
  );
}

function GameProgress(standing: PuzzleStanding): Child {
  const { offer, rating, history, themes } = standing;
  const { strong, weak } = strongAndWeak(themes);
  const points = history.map(({ run, at, to }) => ({
    when: dayOf(at),
    value: Math.max(to, LOWEST_SHOWN - 1),
    href: `/runs/${run}`,
  }));
  return (
    <section>
      <h3>{offer.screen.name}</h3>
      <RatingFigure rating={rating} />
      {points.length > 1 && (
        <LineChart measure="Rating" points={points} format={ratingText}>
          Your rating after each of your last {points.length} sets.
        </LineChart>
      )}
      <SetButtons {...standing} />
      {ThemeList("Weakest themes", weak)}
      {ThemeList("Strongest themes", strong)}
    </section>
  );
}

export function Ratings({ standings }: { standings: readonly PuzzleStanding[] }): Child {
  const played = standings.filter(({ rating, misses }) => rating || misses > 0);
  return standings.length > 0 && (
    <>
      <h2 id="ratings">Puzzles</h2>
      {played.length > 0 ? played.map(GameProgress) : (
        <p>
          Play a set of <a href="/puzzles">puzzles</a> to get a rating, and watch it grow here.
        </p>
      )}
    </>
  );
}
