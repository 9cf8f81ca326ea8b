/** The links and notes that the reviews of all games share. */
import type { Child } from "hono/jsx";
import { moment } from "../format.ts";
import type { Scene } from "../screen.ts";
import { Tab } from "./tab.tsx";

/** How many stages either side of the one shown get a tab, besides the first and the last. */
const TAB_REACH = 12;

/** The heading of one stage's review, and links to the others. */
export function StageTabs(
  { noun, stage, stages }: { noun: string; stage: number; stages: number },
): Child {
  const near = Array.from({ length: 2 * TAB_REACH + 1 }, (_, index) => stage - TAB_REACH + index);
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

/** A review numbers a move by the turn at which it was chosen, and this opens the replay there. */
export function TurnLink(
  { runId, turn, word = "Turn" }: { runId: string; turn: number; word?: string },
): Child {
  return <a href={`/runs/${runId}/replay?turn=${turn}`}>{word} {turn}</a>;
}

/** Says when a way to play a finished run's game again will open, if its contest keeps that shut. */
export function OpensLater({ scene, what }: { scene: Scene; what: string }): Child {
  const { seed, contest } = scene;
  return seed === null && contest && (
    <p class="quiet">
      "{what}" opens when {contest.day ? "this daily" : "this race"} closes, on{" "}
      {moment(contest.closesAt)}. Until then others can still play the same game.
    </p>
  );
}
