/** Finding the run that a request names, if the player with the id `viewer` is allowed to see it. */
import type { RunRecord } from "../../store/records/runs.ts";
import { getRun } from "../../store/runs/runs.ts";
import { HiddenRun, Problem } from "../problem.ts";
import { contestOf, isSealed, purposeOf } from "../purposes/mod.ts";
import { staysSecret } from "../purposes/secrecy.ts";
import type { Services } from "../services.ts";

export function noSuchRun(): Problem {
  return new Problem("not found", "There is no such run. Its player may have deleted it.");
}

function notYetEnded(): Problem {
  return new Problem("forbidden", "This opens once the run has ended.");
}

/** Finds a run and loads its edition. Its player may always see it. For anyone else, its purpose decides. */
export async function findVisibleRun(
  services: Services,
  id: string,
  viewer?: string,
): Promise<RunRecord> {
  const record = await getRun(services.db, id);
  if (!record) throw noSuchRun();
  const reason = record.owner !== viewer &&
    await purposeOf(record).whyHidden?.(services, record, viewer);
  if (reason) throw new HiddenRun(reason, id, services.catalog.listingOf(record.run).screen.name);
  await services.catalog.load(record.run);
  return record;
}

/**
 * A visible run that has ended. If it is in a daily or a race that is still open, `sceneOf` still
 * withholds what the game hid.
 */
export async function findEndedRun(
  services: Services,
  id: string,
  viewer?: string,
): Promise<RunRecord> {
  const record = await findVisibleRun(services, id, viewer);
  if (!record.run.outcome) throw notYetEnded();
  return record;
}

/**
 * A visible run that has ended, and whose seed is public because it is not in a daily or a race
 * that is still open.
 */
export async function findDisclosedRun(
  services: Services,
  id: string,
  viewer?: string,
): Promise<RunRecord> {
  const record = await findVisibleRun(services, id, viewer);
  if (isSealed(record, services.now())) {
    throw new Problem("forbidden", staysSecret(contestOf(record)!));
  }
  if (!record.run.outcome) throw notYetEnded();
  return record;
}
