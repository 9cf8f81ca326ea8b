/** What follows a run's outcome: the seed, where to go next, and the player's name and standing. */
import type { Child } from "hono/jsx";
import type { DungeonView } from "../engine/dungeon/view.ts";
import { counted } from "../engine/text.ts";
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
  const { floor, floors, mistakes } = scene.view as Scene<DungeonView>["view"];
  const progress = scene.outcome?.won ? "Escaped" : `Fell on floor ${floor} of ${floors}`;
  const lines = [
    `Gloam daily ${scene.day}${scene.ranked ? "" : " (practice)"}`,
    `${progress}: ${grouped(scene.outcome?.score ?? 0)} points, ${counted(mistakes, "mistake")}`,
    `${origin}/daily`,
  ];
  return <pre class="share">{lines.join("\n")}</pre>;
}

/** Starts a finished run's game again, as practice. */
export function PlaySeed({ scene: { game, mode, day, seed } }: { scene: Scene }): Child {
  return <Start order={day ? { game, mode, day } : { game, mode, seed }}>Play this seed</Start>;
}

interface AfterwordProps {
  readonly scene: Scene;
  readonly board?: string;
  readonly standing?: Standing;
  readonly origin: string;
}

export function Afterword({ scene, board, standing, origin }: AfterwordProps): Child {
  const { id, game, day, seed } = scene;
  return (
    <div class="afterword">
      <div class="row">
        {seed !== null && (
          <>
            {game === "dungeon" && <a class="button" href={`/runs/${id}/analysis`}>Analysis</a>}
            {" "}
            <a class="button" href={`/runs/${id}/replay`}>Replay</a> <PlaySeed scene={scene} />
          </>
        )}
        {board && <a class="button" href={`/scores/${board}${day ? `?day=${day}` : ""}`}>Scores</a>}
        {standing && day && (
          <button type="button" class="scripted" data-copy="result">Copy result</button>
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
      <p class="quiet">
        {seed === null
          ? "The seed, the replay and the analysis open when the day closes, at 01:00 UTC."
          : (
            <>
              Seed <bdi class="seed">{seed}</bdi>
            </>
          )}
      </p>
    </div>
  );
}
