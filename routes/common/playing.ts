/** Making moves, as the pages and the API both do. */
import * as v from "valibot";
import { MAX_BATCH } from "../../engine/moves.ts";
import { explainRefusal } from "../../engine/run.ts";
import { type Played, type Receipt, type Submission, submitMoves } from "../../store/moves.ts";
import type { RunRecord } from "../../store/records.ts";
import type { Ctx } from "../http/context.ts";
import { Problem, quoted } from "../http/problem.ts";
import { clientOf } from "../http/request.ts";
import type { Needs } from "../services.ts";
import { noSuchRun } from "./scene.ts";

export const TOO_MANY_MOVES = `A batch may hold at most ${MAX_BATCH} moves.`;

const BAD_TURN = "turn must be the run's turn, as a whole number.";

/** The turn that a batch says it was made against. */
export const Turn = v.pipe(v.number(BAD_TURN), v.integer(BAD_TURN), v.minValue(0, BAD_TURN));

/** A batch that was turned away whole, and the run as it stands. */
export interface Rejected {
  readonly kind: "rejected";
  readonly problem: Problem;
  readonly record: RunRecord;
}

function problemWith(receipt: Extract<Receipt, { kind: "stale" | "unread" }>): Problem {
  if (receipt.kind === "stale") {
    const { outcome, turn } = receipt.record.run;
    return new Problem(
      409,
      outcome
        ? "This run has already ended. Nothing was played."
        : `Nothing was played: the run is at turn ${turn}, perhaps from another tab.`,
    );
  }
  const { why } = receipt;
  if (why.problem === "unreadable") {
    return new Problem(400, `${quoted(why.text)} is not a move in this game.`);
  }
  return why.problem === "empty"
    ? new Problem(400, "No move was given.")
    : new Problem(413, TOO_MANY_MOVES);
}

export async function playMoves(
  services: Needs<"catalog" | "db" | "cache" | "limiter" | "listings" | "scheduler" | "now">,
  c: Ctx,
  submission: Omit<Submission, "countBytes">,
): Promise<Played | Rejected> {
  const { catalog, limiter, listings, scheduler, now } = services;
  const receipt = await submitMoves(
    services,
    scheduler.paceFor(submission.player),
    { ...submission, countBytes: (bytes) => limiter.countBytes(bytes, clientOf(c)) },
    now(),
  );
  switch (receipt.kind) {
    case "played":
      listings.runMoved(catalog.of(receipt.record.run), receipt.record);
      return receipt;
    case "missing":
      throw noSuchRun();
    case "foreign":
      throw new Problem(403, "This run belongs to another player.");
    default:
      return { kind: "rejected", problem: problemWith(receipt), record: receipt.record };
  }
}

/** The sentence for a refusal's code, if it is one of this run's. */
export function refusalText(
  { catalog }: Needs<"catalog">,
  { run }: RunRecord,
  code: string | null | undefined,
): string | undefined {
  if (!code) return undefined;
  const { rules, ranking } = catalog.of(run);
  const text = explainRefusal(rules, code);
  const endsStreak = code === "unconfirmed" && ranking?.by === "streak";
  return endsStreak ? `${text} It also ends your streak of wins.` : text;
}
