/** The one door from a stored run to anything that is sent: who may see it, and how much of it. */
import type { ContestTerms } from "../../engine/contest.ts";
import { type Run, viewOf, wasGivenUp } from "../../engine/run.ts";
import { isDisclosed, isRanked, isSealed, type RunRecord } from "../../store/records.ts";
import { getRun } from "../../store/runs.ts";
import type { Scene } from "../../views/screen.ts";
import type { Ctx } from "../http/context.ts";
import { Problem } from "../http/problem.ts";
import type { Needs } from "../services.ts";
import { askerId } from "./identity.ts";

/** The run as its player sees it: now, or at the earlier turn that `run` is. */
export function sceneOf(
  { catalog, now }: Needs<"catalog" | "now">,
  record: RunRecord,
  run: Run = record.run,
): Scene {
  const { rules, screen, coach } = catalog.of(run);
  const time = now();
  const disclosed = isDisclosed(record, time);
  const last = run.turn === record.run.turn ? record.last : null;
  return {
    id: record.id,
    game: run.game,
    mode: run.mode,
    version: run.version,
    turn: run.turn,
    ranked: isRanked(record, time),
    view: viewOf(rules, run, disclosed),
    outcome: run.outcome,
    gaveUp: wasGivenUp(rules, run),
    contest: record.contest,
    seed: disclosed ? run.seed : null,
    setup: disclosed ? run.setup ?? null : null,
    log: run.messages,
    since: last?.turn ?? run.turn - 1,
    surprise: last?.surprise ?? false,
    screen,
    hasReview: coach?.review !== undefined,
  };
}

export function noSuchRun(): Problem {
  return new Problem(404, "There is no such run. Its player may have deleted it.");
}

export function notYetEnded(): Problem {
  return new Problem(403, "This opens once the run has ended.");
}

export function notYetClosed({ day, closesAt }: ContestTerms): Problem {
  const time = new Date(closesAt).toISOString().slice(0, 16).replace("T", " at ");
  return new Problem(403, `The daily of ${day} stays secret until it closes on ${time} UTC.`);
}

/** The run that the URL names, if the asker may look at it. */
export async function visibleRun({ db, now }: Needs<"db" | "now">, c: Ctx): Promise<RunRecord> {
  const record = await getRun(db, c.req.param("id") ?? "");
  if (!record) throw noSuchRun();
  if (isSealed(record, now()) && record.owner !== askerId(c)) throw notYetClosed(record.contest!);
  return record;
}

/** The run that the URL names, if its secrets are public. */
export async function disclosedRun(services: Needs<"db" | "now">, c: Ctx): Promise<RunRecord> {
  const record = await visibleRun(services, c);
  if (isSealed(record, services.now())) throw notYetClosed(record.contest!);
  if (!record.run.outcome) throw notYetEnded();
  return record;
}
