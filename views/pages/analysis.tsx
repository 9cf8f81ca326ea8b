/** The coach's review of a finished run. The run's edition draws all but the heading. */
import type { Child } from "hono/jsx";
import type { Ending } from "../../engine/coach.ts";
import type { Page } from "../layout.tsx";
import { TurnLink } from "../parts.tsx";
import type { Scene } from "../screen.ts";
import { summarise } from "./run.tsx";

export function analysisPage(
  scene: Scene,
  name: string,
  ending: Ending<unknown>,
  review: Child,
): Page {
  const { title, description } = summarise(scene, name);
  return {
    title: `Analysis: ${title}`,
    description,
    body: (
      <div class="prose">
        <h1>Analysis</h1>
        <p class="quiet">
          <a href={`/runs/${scene.id}`}>{title}</a>, by <bdi>{name}</bdi>. {scene.outcome?.cause}
        </p>
        <p class="banner">
          {ending.text} {ending.death && <TurnLink runId={scene.id} turn={ending.death.turn} />}
        </p>
        {review}
      </div>
    ),
  };
}
