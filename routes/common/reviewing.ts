/** Finding what to review, as the pages and the API both do. */
import type { Review } from "../../editions/edition.ts";
import { stageOf } from "../../engine/run.ts";
import type { Subject } from "../../store/reviews.ts";
import type { Ctx } from "../http/context.ts";
import { checked, wholeNumber } from "../http/fields.ts";
import { Problem } from "../http/problem.ts";
import { clientOf, isApi } from "../http/request.ts";
import type { Needs } from "../services.ts";
import { disclosedRun, endedRun } from "./scene.ts";

export interface AskedReview extends Subject {
  readonly reviewer: Review<unknown, unknown>;
  readonly stage: number;
  readonly stages: number;
}

/** The finished run that the URL names, and a stage of it: by default the last. Requests call it `floor`. */
export async function findReview(
  services: Needs<"catalog" | "db" | "limiter" | "scheduler" | "now">,
  c: Ctx,
  floor: unknown,
): Promise<AskedReview> {
  const { catalog, limiter, scheduler } = services;
  limiter.count("analyses and downloads", clientOf(c));
  // A page can leave out what a contest keeps secret. A program waits for all of it.
  const record = await (isApi(c) ? disclosedRun : endedRun)(services, c);
  const { rules, screen, coach } = catalog.of(record.run);
  if (!coach?.review) {
    throw new Problem(404, `Runs of ${screen.name} have no analysis.`);
  }
  const stages = stageOf(rules, record.run);
  const stage = checked(wholeNumber("floor", 1, stages), floor ?? stages);
  return {
    record,
    rules,
    reviewer: await coach.review(),
    pace: scheduler.paceFor(clientOf(c)),
    stage,
    stages,
  };
}
