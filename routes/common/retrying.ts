/** "Try again from here": a practice run that starts with a copy of a finished run's first moves. */
import { retell } from "../../engine/replay.ts";
import { stageOf, startRun } from "../../engine/run.ts";
import { readLog } from "../../store/past.ts";
import type { Visitor } from "../../store/players.ts";
import { startDecided, type Started } from "../../store/start.ts";
import type { Ctx } from "../http/context.ts";
import { checked, wholeNumber } from "../http/fields.ts";
import { Problem } from "../http/problem.ts";
import { clientOf } from "../http/request.ts";
import type { Needs } from "../services.ts";
import { disclosedRun } from "./scene.ts";

/** The copy is made in one commit, which holds 1,000 changes and 800 KiB. */
const MOST_TURNS = 10_000;
const MOST_STAGES = 300;

export async function retry(
  services: Needs<"catalog" | "db" | "scheduler" | "now">,
  c: Ctx,
  visitor: Visitor,
  asked: { readonly from: string; readonly turn: unknown },
  permit: () => void,
): Promise<Started> {
  const { catalog, db, scheduler, now } = services;
  permit();
  const source = await disclosedRun(services, c, asked.from);
  const turn = checked(wholeNumber("turn", 0, source.run.turn - 1), asked.turn ?? 0);
  const tooFar = new Problem(
    400,
    `A run can be tried again only within its first ${MOST_TURNS} turns and ${MOST_STAGES} floors.`,
  );
  if (turn > MOST_TURNS) throw tooFar;

  const { rules } = catalog.of(source.run);
  const deal = { seed: source.run.seed, setup: source.run.setup };
  const moves = await readLog(db, source, 0, turn);
  const steps = await scheduler.paceFor(clientOf(c))(
    retell({ rules }, startRun(rules, deal), moves),
  );
  if (steps.some((step) => stageOf(rules, step) > MOST_STAGES)) throw tooFar;
  const run = { deal, opening: { moves, steps } };
  return startDecided(db, visitor, rules, now(), () => Promise.resolve(run));
}
