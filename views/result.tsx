/** What follows a run's outcome: the seed, where to go next, and the player's name and standing. */
import type { Child } from "hono/jsx";
import { grouped } from "./format.ts";
import { NameForm, type OwnName, Start } from "./forms.tsx";
import type { Scene } from "./screen.ts";

/** Where the run left its player. Only they are shown it. */
export interface Standing {
  readonly name: OwnName;
  readonly best: number | null;
  readonly streak: number | null;
}

/** A daily's result to paste to friends. It says nothing about where anything is. */
export function Share({ scene, origin }: { scene: Scene; origin: string }): Child {
  const { screen, view, outcome, contest, ranked } = scene;
  const lines = [
    `Gloam daily ${contest?.day}${ranked ? "" : " (practice)"}`,
    outcome && (screen.share?.(view, outcome, scene.gaveUp) ?? `${grouped(outcome.score)} points`),
    `${origin}/daily`,
  ];
  return <pre class="share" id="share" translate="no">{lines.join("\n")}</pre>;
}

/** Starts a finished run's game again, under the same version of the rules, as practice. */
export function PlaySeed({ scene }: { scene: Scene }): Child {
  const { game, mode, version, seed, setup, contest } = scene;
  const deal = contest ? { day: contest.day } : { seed, version, setup };
  return <Start request={{ game, mode, ...deal }}>Play this seed</Start>;
}

interface ResultProps {
  readonly scene: Scene;
  /** The id of the run's leaderboard. */
  readonly leaderboard?: string;
  readonly standing?: Standing;
  readonly origin: string;
}

export function Result({ scene, leaderboard, standing, origin }: ResultProps): Child {
  const { id, seed } = scene;
  const day = scene.contest?.day;
  return (
    <div id="result">
      <div class="row">
        {seed !== null && (
          <>
            {scene.hasReview && <a class="button" href={`/runs/${id}/analysis`}>Analysis</a>}{" "}
            <a class="button" href={`/runs/${id}/replay`}>Replay</a> <PlaySeed scene={scene} />
          </>
        )}
        {leaderboard && (
          <a class="button" href={`/scores/${leaderboard}${day ? `?day=${day}` : ""}`}>Scores</a>
        )}
        {standing && day && (
          <button type="button" class="scripted" data-copy="share">Copy result</button>
        )}
      </div>
      {standing && day && <Share scene={scene} origin={origin} />}
      {standing && (
        <>
          <NameForm name={standing.name} run={id} />
          <p class="quiet">
            {standing.streak !== null && `Streak: ${standing.streak}. `}
            {standing.best !== null && `Your best: ${grouped(standing.best)}.`}
          </p>
        </>
      )}
      {seed === null
        ? (
          <p class="quiet">
            The seed, the replay and the analysis open when the day closes, at 01:00 UTC.
          </p>
        )
        : (
          <details class="quiet">
            <summary>Seed</summary>
            <bdi class="seed" translate="no">{seed}</bdi>
          </details>
        )}
    </div>
  );
}
