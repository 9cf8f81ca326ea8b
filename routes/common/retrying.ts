/** "Try again from here": a practice run that starts with a copy of a finished run's first moves. */
import pLimit from "p-limit";
import { stageOf } from "../../engine/run.ts";
import type { Visitor } from "../../store/players.ts";
import { type Allowance, startDecided, type Started } from "../../store/start.ts";
import type { Ctx } from "../http/context.ts";
import { checked, wholeNumber } from "../http/fields.ts";
import { Problem } from "../http/problem.ts";
import { clientOf } from "../http/request.ts";
import type { Needs } from "../services.ts";
import { disclosedRun } from "./scene.ts";

/** The copy is made in one commit, which holds 1,000 changes and 800 KiB. */
const MOST_TURNS = 10_000;
const MOST_STAGES = 300;

/** A copy is held in memory until it is committed, so they are made one at a time. */
const oneAtATime = pLimit(1);

function tooFar(): Problem {
  return new Problem(
    400,
    `A run can be tried again only within its first ${MOST_TURNS} turns and ${MOST_STAGES} floors.`,
  );
}

export async function retry(
  services: Needs<"catalog" | "db" | "reviews" | "scheduler" | "now">,
  c: Ctx,
  visitor: Visitor,
  asked: { readonly from: string; readonly turn: unknown },
  allowance: Allowance,
): Promise<Started> {
  const { catalog, db, reviews, scheduler, now } = services;
  allowance.countRun();
  const source = await disclosedRun(services, c, asked.from);
  const turn = checked(wholeNumber("turn", 0, source.run.turn - 1), asked.turn ?? 0);
  if (turn > MOST_TURNS) throw tooFar();

  const edition = catalog.of(source.run);
  const { rules } = edition;
  const run = await reviews.turn(edition, source, turn, scheduler.paceFor(clientOf(c)));
  if (stageOf(rules, run) > MOST_STAGES) throw tooFar();
  return oneAtATime(async () => {
    const copy = { deal: source.run, opening: await reviews.opening(rules, source, run) };
    return startDecided(db, visitor, rules, now(), allowance, () => Promise.resolve(copy));
  });
}
