/** The way in to puzzles: a rated set in each game, the ways to practise, and the climb. */
import type { Child } from "hono/jsx";
import { CLIMB_MISSES, EVERY_GRADE, SET_SIZE } from "../../engine/puzzles/figures.ts";
import { Post, RaceButton, Start } from "../components/forms.tsx";
import type { Page } from "../layout.tsx";
import { PROGRESS_ART } from "../progress/art.ts";
import { leaderboardUrl } from "../scores/score_table.tsx";
import type { Offer } from "../screen.ts";
import { type PuzzleStanding, RatingFigure, SetButtons } from "./standing.tsx";
import { ThemeLinks } from "./theme_links.tsx";

function GameCard(standing: PuzzleStanding): Child {
  const { offer: { rules: { game, mode }, screen }, task, rating, grade, themes } = standing;
  return (
    <section class="card puzzle-card">
      <div class="emblem">{screen.Emblem()}</div>
      <h2>{screen.name}</h2>
      <p>{task}</p>
      <RatingFigure rating={rating} />
      <SetButtons {...standing} />
      <details>
        <summary>Practise a theme or a grade</summary>
        <ThemeLinks themes={themes} />
        <Post class="row" action="/runs" fields={{ game, mode }}>
          <label for={`grade-${game}`}>Or one grade</label>{" "}
          <select id={`grade-${game}`} name="grade">
            {EVERY_GRADE.map((each) => <option selected={each === grade}>{each}</option>)}
          </select>{" "}
          <button type="submit">Practise</button>
        </Post>
      </details>
    </section>
  );
}

function ClimbCard({ rules, screen, ranking, daily }: Offer): Child {
  return (
    <section class="card puzzle-card">
      <div class="emblem">{screen.Emblem()}</div>
      <h2>{screen.name}</h2>
      <p>
        One puzzle of each grade, against the clock. {CLIMB_MISSES}{" "}
        misses end it. It leaves your rating alone.
      </p>
      <div class="row">
        <Start request={{ game: rules.game, mode: rules.mode }} primary>Climb</Start>
        <RaceButton rules={rules} />
      </div>
      <div class="row lesser">
        {daily && <a class="button" href="/daily">Daily</a>}{" "}
        {ranking && <a class="button" href={leaderboardUrl(ranking.board, {})}>Scores</a>}
      </div>
    </section>
  );
}

export function puzzlesPage(standings: readonly PuzzleStanding[], climbs: readonly Offer[]): Page {
  const offers = [...standings.map(({ offer }) => offer), ...climbs];
  return {
    title: "Puzzles",
    description: "One position and one idea, at your own level.",
    arts: [...offers.map(({ screen }) => screen.art), PROGRESS_ART],
    body: (
      <>
        <h1>Puzzles</h1>
        <p class="quiet">
          A set is {SET_SIZE} puzzles at your own level, and shows the reason for every answer.{" "}
          {standings.some(({ rating }) => rating) && <a href="/me#ratings">See your progress</a>}
        </p>
        <div class="cards">{standings.map(GameCard)}{climbs.map(ClimbCard)}</div>
      </>
    ),
  };
}
