/** The one door from a stored run to anything that is sent: who may see it, and how much of it. */
import { closesAt } from "../engine/calendar.ts";
import { type Run, viewOf } from "../engine/run.ts";
import { isDisclosed, isRanked, isSealed, type RunRecord } from "../store/records.ts";
import { getRun } from "../store/runs.ts";
import type { Scene } from "../views/screen.ts";
import { type Ctx, servicesOf } from "./context.ts";
import { askerId } from "./identity.ts";
import { Problem } from "./problem.ts";

/** The run as its player sees it: now, or at the earlier turn that `run` is. */
export function sceneOf(record: RunRecord, now: number, run: Run = record.run): Scene {
  const disclosed = isDisclosed(record, now);
  const last = run === record.run ? record.last : null;
  return {
    id: record.id,
    game: run.game,
    mode: run.mode,
    turn: run.turn,
    ranked: isRanked(record, now),
    view: viewOf(run, disclosed),
    outcome: run.outcome,
    day: record.day,
    seed: disclosed ? run.seed : null,
    log: run.messages,
    since: last?.turn ?? run.turn - 1,
    surprise: last?.surprise ?? false,
  };
}

export function noSuchRun(): Problem {
  return new Problem(404, "There is no such run. Its player may have deleted it.");
}

export function notYetEnded(): Problem {
  return new Problem(403, "This opens once the run has ended.");
}

export function notYetClosed(day: string): Problem {
  const time = new Date(closesAt(day)).toISOString().slice(0, 16).replace("T", " at ");
  return new Problem(403, `The daily of ${day} stays secret until it closes on ${time} UTC.`);
}

/** The run that the URL names, if the asker may look at it. */
export async function visibleRun(c: Ctx): Promise<RunRecord> {
  const { db, now } = servicesOf(c);
  const record = await getRun(db, c.req.param("id") ?? "");
  if (!record) throw noSuchRun();
  if (isSealed(record, now()) && record.owner !== askerId(c)) throw notYetClosed(record.day!);
  return record;
}

/** The run that the URL names, if its secrets are public. */
export async function disclosedRun(c: Ctx): Promise<RunRecord> {
  const record = await visibleRun(c);
  if (isSealed(record, servicesOf(c).now())) throw notYetClosed(record.day!);
  if (!record.run.outcome) throw notYetEnded();
  return record;
}
