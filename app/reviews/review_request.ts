/** Working out which stage of which run an analysis is asked for, and loading its reviewer. */
import type { Review } from "../../editions/edition.ts";
import { stageOf } from "../../engine/run.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { checked, wholeNumber } from "../fields.ts";
import type { Asker } from "../players/visitors.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import type { ReviewSubject } from "./reviews.ts";

export interface ReviewRequest extends ReviewSubject {
  readonly reviewer: Review<unknown, unknown>;
  /** The stage to review, and how many the run has. */
  readonly stage: number;
  readonly stages: number;
}

/**
 * Checks a request for an analysis, and loads the reviewer. `floor` is the stage to review, by
 * default the last.
 */
export async function prepareReview(
  { catalog, scheduler }: Services,
  { client }: Asker,
  record: RunRecord,
  floor: unknown,
): Promise<ReviewRequest> {
  const { rules, screen, coach } = catalog.of(record.run);
  if (!coach?.review) throw new Problem("not found", `${screen.name} has no analysis.`);
  const stages = stageOf(rules, record.run);
  const stage = checked(wholeNumber("floor", 1, stages), floor ?? stages);
  return {
    record,
    rules,
    reviewer: await coach.review(),
    pace: scheduler.paceFor(client),
    stage,
    stages,
  };
}
