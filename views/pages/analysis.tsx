/**
 * The analysis page of a finished run. It draws the heading and the verdict, and the run's edition
 * draws the review under them.
 */
import type { Child } from "hono/jsx";
import type { Ending } from "../../engine/coach.ts";
import type { Page } from "../layout.tsx";
import { OpensLater, TurnLink } from "../components/review_links.tsx";
import { type Scene, titleOf } from "../screen.ts";

/** Draws the verdict, with a link to the turn that its text names, or else to the fatal move. */
function Verdict({ runId, ending }: { runId: string; ending: Ending<unknown> }): Child {
  const { text, death } = ending;
  const [, before, turn, after] = /^(.*)\bturn (\d+)(.*)$/.exec(text) ?? [];
  return (
    <p class="banner">
      {turn
        ? [before, <TurnLink runId={runId} turn={Number(turn)} word="turn" />, after]
        : [text, " ", death && <TurnLink runId={runId} turn={death.turn} />]}
    </p>
  );
}

export function analysisPage(
  scene: Scene,
  name: string,
  ending: Ending<unknown>,
  review: Child,
): Page {
  const title = titleOf(scene);
  return {
    title: `Analysis: ${title}`,
    arts: [scene.screen.art, ...scene.screen.reviewArts ?? []],
    body: (
      <div class="prose">
        <h1>Analysis</h1>
        <p class="quiet">
          <a href={`/runs/${scene.id}`}>{title}</a>, by <bdi>{name}</bdi>. {scene.outcome?.cause}
        </p>
        <Verdict runId={scene.id} ending={ending} />
        <OpensLater scene={scene} what="Try again from here" />
        {review}
      </div>
    ),
  };
}
