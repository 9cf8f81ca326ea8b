/** What a preview of a link to a run says, and which picture it names. */
import type { Ranking } from "../../engine/catalog.ts";
import type { Outcome } from "../../engine/game.ts";
import { grouped, stopwatch } from "../format.ts";
import type { Page } from "../layout.tsx";
import type { Scene } from "../screen.ts";
import { resultImage, sceneImage } from "./link.ts";

export interface RunFacts {
  /** The name of the run's player. */
  readonly name: string;
  /** What the mode's leaderboard ranks, if it has one. */
  readonly by?: Ranking["by"];
  /** The run's place in a streak of wins, if it is in one. */
  readonly streak?: number;
}

/** Says how a run ended, with the figure that its mode is ranked by. */
function describeResult(scene: Scene, { won, score }: Outcome, { by, streak }: RunFacts): string {
  const verb = won ? "won" : "lost";
  if (by === "streak") return streak ? `${verb}, for a streak of ${grouped(streak)}` : verb;
  const time = scene.penaltyMs !== null && scene.ms !== null ? ` in ${stopwatch(scene.ms)}` : "";
  if (scene.scoreFirst) return `scored ${grouped(score)}${time}`;
  if (scene.penaltyMs !== null) return won ? `won${time}` : verb;
  return `${verb} with a score of ${grouped(score)}`;
}

export function previewOfRun(scene: Scene, facts: RunFacts): Pick<Page, "description" | "image"> {
  const { id, outcome, screen, seed } = scene;
  return {
    description: outcome
      ? `${facts.name} ${describeResult(scene, outcome, facts)}. ${outcome.cause}`
      : `${facts.name} is playing. ${screen.status(scene.view)}`,
    image: outcome && seed !== null
      ? resultImage(id, screen.name, outcome.won)
      : sceneImage(id, screen.name),
  };
}
