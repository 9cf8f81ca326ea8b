/** The links and notes that the reviews of all games share. */
import type { Child } from "hono/jsx";
import { moment } from "../format.ts";
import type { Scene } from "../screen.ts";
import { Tab } from "./tab.tsx";

/** How many stages on each side of the current one get a tab. The first and last always do. */
const NEARBY_TABS = 12;

/** The heading of one stage's review, and links to the others. */
export function StageTabs(
  { noun, stage, stages }: { noun: string; stage: number; stages: number },
): Child {
  const near = Array.from(
    { length: 2 * NEARBY_TABS + 1 },
    (_, index) => stage - NEARBY_TABS + index,
  );
  const tabs = [...new Set([1, ...near, stages])].filter((tab) => tab >= 1 && tab <= stages);
  return (
    <>
      <h2>{noun} {stage} of {stages}</h2>
      <nav class="tabs" aria-label={`${noun}s`}>
        {tabs.map((tab) => <Tab href={`?floor=${tab}`} current={tab === stage}>{tab}</Tab>)}
      </nav>
    </>
  );
}

/**
 * A link that opens the replay at `turn`. Reviews number a move by the turn at which it was chosen.
 */
export function TurnLink(
  { runId, turn, word = "Turn" }: { runId: string; turn: number; word?: string },
): Child {
  return <a href={`/runs/${runId}/replay?turn=${turn}`}>{word} {turn}</a>;
}

/** While a run's contest is open, says when the button labelled `what` will become available. */
export function OpensLater({ scene, what }: { scene: Scene; what: string }): Child {
  const { seed, contest } = scene;
  return seed === null && contest && (
    <p class="quiet">
      "{what}" opens when this {contest.kind} closes, on{" "}
      {moment(contest.closesAt)}. Until then others can still play the same game.
    </p>
  );
}
