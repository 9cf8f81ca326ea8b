/** Starting a run and making moves, as the pages and the API both do. */
import { closesAt, isDay } from "../engine/calendar.ts";
import { gameOf, GAMES, latestGame } from "../engine/games.ts";
import { MAX_BATCH } from "../engine/moves.ts";
import { explainRefusal } from "../engine/run.ts";
import { fold } from "../engine/text.ts";
import { type Played, type Submission, submitMoves } from "../store/moves.ts";
import type { Visitor } from "../store/players.ts";
import { DAILY_TABLE, type RunRecord, tableOf } from "../store/records.ts";
import { openRun, type Order } from "../store/runs.ts";
import { type Ctx, servicesOf } from "./context.ts";
import { Problem, quoted } from "./problem.ts";
import { limitRate } from "./rate_limit.ts";
import { noSuchRun, notYetClosed } from "./scene.ts";

const MAX_SEED = 64;

/** The fields of a request for a run. An empty one counts as not given. */
export type OrderFields = Readonly<Record<"game" | "mode" | "seed" | "day", string>>;

export function readOrder(fields: OrderFields, now: number): Order {
  const game = latestGame(fold(fields.game));
  if (!game) {
    const known = [...new Set(GAMES.map(({ id }) => id))].join(", ");
    throw new Problem(400, `There is no game ${quoted(fields.game)}. The games are ${known}.`);
  }
  const mode = fold(fields.mode) || game.modes[0];
  if (!game.modes.includes(mode)) {
    const known = game.modes.join(", ");
    throw new Problem(
      400,
      `${game.id} has no mode ${quoted(fields.mode)}. Its modes are ${known}.`,
    );
  }

  const [seed, day] = [fold(fields.seed) || undefined, fold(fields.day) || undefined];
  const daily = tableOf({ game: game.id, mode }) === DAILY_TABLE;
  if (seed && daily) {
    throw new Problem(400, "The daily takes no seed: it is the same for everyone.");
  }
  // Folding can lengthen a seed, and the folded one is what "play this seed" sends back.
  if (seed && [...seed].length > MAX_SEED) {
    throw new Problem(413, `A seed may be at most ${MAX_SEED} characters.`);
  }
  if (day && !daily) throw new Problem(400, "Only the dungeon's daily mode takes a day.");
  if (day && !isDay(day)) throw new Problem(400, `${quoted(day)} is not a day such as 2026-12-25.`);
  if (day && now < closesAt(day)) throw notYetClosed(day);
  return { game, mode, seed, day };
}

export async function startOrResume(
  c: Ctx,
  visitor: Visitor,
  order: Order,
): Promise<{ record: RunRecord; resumed: boolean }> {
  const { db, cache, now } = servicesOf(c);
  const permit = (): void => limitRate(c, "new runs");
  const { entry, resumed } = await openRun(db, visitor, order, now(), permit);
  cache.set(entry.value.id, entry);
  return { record: entry.value, resumed };
}

/** A batch that was turned away whole, and the run as it stands. */
export interface Rejected {
  readonly kind: "rejected";
  readonly problem: Problem;
  readonly record: RunRecord;
}

/** Plays a batch in the run that the URL names. */
export async function playMoves(c: Ctx, batch: Omit<Submission, "id">): Promise<Played | Rejected> {
  const { db, cache, listings, scheduler, now } = servicesOf(c);
  const pace = scheduler.paceFor(batch.player);
  const receipt = await submitMoves(
    db,
    cache,
    pace,
    { ...batch, id: c.req.param("id") ?? "" },
    now(),
  );
  if (receipt.kind === "played") {
    if (receipt.record.run.outcome) listings.runEnded(receipt.record);
    return receipt;
  }
  if (receipt.kind === "missing") throw noSuchRun();
  if (!("record" in receipt)) throw new Problem(403, "This run belongs to another player.");

  const { record } = receipt;
  const reject = (status: Problem["status"], text: string): Rejected => ({
    kind: "rejected",
    problem: new Problem(status, text),
    record,
  });
  if (receipt.kind === "stale") {
    return reject(
      409,
      record.run.outcome
        ? "This run has already ended. Nothing was played."
        : `Nothing was played: the run is at turn ${record.run.turn}, perhaps from another tab.`,
    );
  }
  const { reading } = receipt;
  if (reading.problem === "unreadable") {
    return reject(400, `${quoted(reading.text)} is not a move in this game.`);
  }
  return reading.problem === "empty"
    ? reject(400, "No move was given.")
    : reject(413, `A batch may hold at most ${MAX_BATCH} moves.`);
}

/** The sentence for a refusal's code, if it is one of this run's. */
export function refusalText(
  { run }: RunRecord,
  code: string | null | undefined,
): string | undefined {
  return code ? explainRefusal(gameOf(run), code) : undefined;
}
