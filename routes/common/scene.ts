/** The one door from a stored run to anything that is sent: who may see it, and how much of it. */
import { type ContestTerms, raceIdOf } from "../../engine/contest.ts";
import { type Run, viewOf, wasGivenUp } from "../../engine/run.ts";
import {
  finishOfRun,
  isDisclosed,
  isRacing,
  isRanked,
  isSealed,
  isTooFast,
  type RunRecord,
} from "../../store/records.ts";
import { getAttempt, getRun } from "../../store/runs.ts";
import { moment } from "../../views/format.ts";
import type { Scene } from "../../views/screen.ts";
import type { Ctx } from "../http/context.ts";
import { Problem } from "../http/problem.ts";
import type { Needs } from "../services.ts";
import { askerId } from "./identity.ts";

type Looking = Needs<"catalog" | "db" | "now">;

/** The run as its player sees it: now, or at the earlier turn that `run` is. */
export function sceneOf(
  { catalog, now }: Needs<"catalog" | "now">,
  record: RunRecord,
  run: Run = record.run,
): Scene {
  const { rules, screen, coach, daily } = catalog.of(run);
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
    racing: isRacing(record, time),
    view: viewOf(rules, run, disclosed),
    outcome: run.outcome,
    gaveUp: wasGivenUp(rules, run),
    ms: run.outcome && finishOfRun(rules, record)!.ms,
    penaltyMs: rules.timing?.penaltyMs(run.state) ?? null,
    tooFast: isTooFast(rules, record),
    contest: record.contest,
    daily,
    seed: disclosed ? run.seed : null,
    setup: disclosed ? record.run.setup ?? null : null,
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

function notYetEnded(): Problem {
  return new Problem(403, "This opens once the run has ended.");
}

export function notYetClosed({ day, closesAt }: ContestTerms): Problem {
  const contest = day ? `The daily of ${day}` : "This race's board";
  return new Problem(403, `${contest} stays secret until it closes on ${moment(closesAt)}.`);
}

/** Whether the asker has played a race to the end. Giving up does not count. */
async function hasRaced(
  { catalog, db, now }: Looking,
  c: Ctx,
  race: string,
): Promise<boolean> {
  const asker = askerId(c);
  const own = asker && (await getAttempt(db, asker, race))?.value;
  if (!own || !own.run.outcome || !isRacing(own, now())) return false;
  return !wasGivenUp(catalog.of(own.run).rules, own.run);
}

/** A run, by default the one that the URL names, if the asker may look at it. */
export async function visibleRun(
  services: Looking,
  c: Ctx,
  id: string = c.req.param("id") ?? "",
): Promise<RunRecord> {
  const record = await getRun(services.db, id);
  if (!record) throw noSuchRun();
  if (!isSealed(record, services.now()) || record.owner === askerId(c)) return record;
  const race = raceIdOf(record.contest);
  if (!race) throw notYetClosed(record.contest!);
  if (await hasRaced(services, c, race)) return record;
  throw new Problem(
    403,
    "Until a race closes, its runs are open only to those who have played it to the end.",
  );
}

/** The same, if it has ended. While its contest is open, a scene of it still withholds the secrets. */
export async function endedRun(services: Looking, c: Ctx): Promise<RunRecord> {
  const record = await visibleRun(services, c);
  if (!record.run.outcome) throw notYetEnded();
  return record;
}

/** The same, if its secrets are public. */
export async function disclosedRun(services: Looking, c: Ctx, id?: string): Promise<RunRecord> {
  const record = await visibleRun(services, c, id);
  if (isSealed(record, services.now())) throw notYetClosed(record.contest!);
  if (!record.run.outcome) throw notYetEnded();
  return record;
}
