/**
 * Turns a stored run into a scene, which is all that a page or a program is ever sent of it. A
 * scene holds the player's view and never the game's state. The seed and what the game hid are
 * included only once the run has ended and any contest has closed.
 */
import { isOpen } from "../../engine/contest.ts";
import type { Move, Refused } from "../../engine/game.ts";
import { previewMove, type Run, viewOf, wasGivenUp } from "../../engine/run.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { finishOfRun, isTooFast } from "../../store/runs/timing.ts";
import type { Outline, Scene } from "../../views/screen.ts";
import { contestOf, purposeOf, stakesOf } from "../purposes/mod.ts";
import type { Services } from "../services.ts";

/** A scene without its view, for a list of runs. A view can be slow to make, as a puzzle's proof is. */
export function outlineOf(
  { catalog, now }: Pick<Services, "catalog" | "now">,
  record: RunRecord,
  run: Run = record.run,
): Outline {
  const { rules, screen, coach, daily } = catalog.of(run);
  const [contest, stakes] = [contestOf(record), stakesOf(record, now())];
  const disclosed = record.run.outcome !== null && !isOpen(contest, now());
  const last = run.turn === record.run.turn ? record.last : null;
  return {
    id: record.id,
    game: run.game,
    mode: run.mode,
    version: run.version,
    turn: run.turn,
    ranked: stakes === "ranked",
    racing: stakes === "race",
    outcome: run.outcome,
    gaveUp: wasGivenUp(rules, run),
    ms: run.outcome && finishOfRun(rules, record)!.ms,
    penaltyMs: rules.timing?.penaltyMs(run.state) ?? null,
    scoreFirst: rules.timing?.scoreFirst === true,
    tooFast: isTooFast(rules, record),
    contest,
    daily,
    seed: disclosed ? run.seed : null,
    setup: disclosed ? record.run.setup ?? null : null,
    log: run.messages,
    since: last?.turn ?? run.turn - 1,
    surprise: last?.surprise ?? false,
    screen,
    next: run.outcome ? purposeOf(record).nextRunOf?.(record) : undefined,
    hasReview: coach?.review !== undefined,
  };
}

/** The run as its player sees it. `run` is an earlier turn of it, for a replay. */
export function sceneOf(
  services: Pick<Services, "catalog" | "now">,
  record: RunRecord,
  run: Run = record.run,
): Scene {
  const outline = outlineOf(services, record, run);
  const [disclosed, isSealed] = [outline.seed !== null, isOpen(outline.contest, services.now())];
  const view = viewOf(services.catalog.of(run).rules, run, disclosed, isSealed);
  return Object.assign(outline, { view });
}

/** The scene that a move would lead to, without playing it. It never shows the next stage. */
export function previewSceneOf(
  services: Pick<Services, "catalog" | "now">,
  record: RunRecord,
  move: Move,
): Scene | Refused {
  const played = previewMove(services.catalog.of(record.run).rules, record.run, move);
  if ("refusal" in played) return played;
  return { ...sceneOf(services, record, played.run), surprise: played.surprise };
}

/** For a run's own player: the scene after each of the screen's `framedMoves` that is legal now. */
export function nextScenesOf(
  services: Pick<Services, "catalog" | "now">,
  record: RunRecord,
): Map<string, Scene> {
  const { rules, screen } = services.catalog.of(record.run);
  const scenes = new Map<string, Scene>();
  if (record.run.outcome) return scenes;
  for (const text of screen.framedMoves ?? []) {
    const scene = previewSceneOf(services, record, rules.parseMove(text)!);
    if (!("refusal" in scene)) scenes.set(text, scene);
  }
  return scenes;
}
