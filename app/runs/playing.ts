/**
 * Applies a batch of moves to a stored run, exactly once.
 *
 * A batch names the turn that it was made for, and is committed only if the run's record has not
 * changed since it was read. The record remembers its last batch, so the same batch sent again,
 * after a lost reply, gets the same answer and is not applied a second time.
 */
import * as v from "valibot";
import { type BatchProblem, MAX_BATCH, readMoves } from "../../engine/moves.ts";
import { retell } from "../../engine/replay.ts";
import { type AssistPolicy, explainRefusal, playBatchInSteps, type Run } from "../../engine/run.ts";
import { hashHex } from "../../store/ids.ts";
import { CONFLICT, untilSettled } from "../../store/kv/conflicts.ts";
import { Write } from "../../store/kv/write.ts";
import type { Purpose, RunRecord } from "../../store/records/runs.ts";
import { writeInPlay } from "../../store/runs/in_play.ts";
import { writePast } from "../../store/runs/past.ts";
import { getRunEntry } from "../../store/runs/runs.ts";
import type { Asker } from "../players/visitors.ts";
import { Problem, quoted } from "../problem.ts";
import {
  contestOf,
  isSealed,
  isWatchable,
  purposeOf,
  resultsIn,
  stakesOf,
} from "../purposes/mod.ts";
import type { Moving } from "../purposes/purpose.ts";
import { writeMisses } from "../puzzles/misses.ts";
import { leaderboardCacheOf } from "../ranking/leaderboard_cache.ts";
import type { Services } from "../services.ts";
import { noSuchRun } from "./access.ts";
import { runCacheOf } from "./run_cache.ts";
import { writeTrendEntry } from "./trend_index.ts";

export const TOO_MANY_MOVES = `A batch may hold at most ${MAX_BATCH} moves.`;

const BAD_TURN = "turn must be the run's turn, as a whole number.";

/** The field that says which turn a batch was made for. */
export const TurnField = v.pipe(v.number(BAD_TURN), v.integer(BAD_TURN), v.minValue(0, BAD_TURN));

export interface Submission {
  /** The id of the run. */
  readonly id: string;
  readonly turn: number;
  readonly moves: readonly string[];
  /** Whether to refuse, with a warning, a hint that would turn a ranked run into practice. */
  readonly warn: boolean;
}

/**
 * The batch was accepted, now or when it was first sent. A refusal or a surprise may have stopped
 * it early.
 */
export interface Played {
  readonly kind: "played";
  readonly record: RunRecord;
  /** The record before the batch. It is set only if the batch has been applied just now. */
  readonly before?: RunRecord;
  /** How many of its moves were applied. */
  readonly played: number;
  readonly surprise: boolean;
  readonly refusal: string | null;
}

/** None of the batch was applied. `record` is the run as it stands. */
export interface Rejected {
  readonly kind: "rejected";
  readonly problem: Problem;
  readonly record: RunRecord;
}

function problemOfBatch(why: BatchProblem): Problem {
  if (why.problem === "unreadable") {
    return new Problem("invalid", `${quoted(why.text)} is not a move in this game.`);
  }
  return why.problem === "empty"
    ? new Problem("invalid", "No move was given.")
    : new Problem("too large", TOO_MANY_MOVES);
}

function problemOfWrongTurn({ outcome, turn }: Run): Problem {
  return new Problem(
    "conflict",
    outcome
      ? "This run has already ended. Nothing was played."
      : `Nothing was played: the run is at turn ${turn}, perhaps from another tab.`,
  );
}

function assistPolicyOf(record: RunRecord, warn: boolean, now: number): AssistPolicy {
  if (isSealed(record, now)) return "refuse";
  return warn && stakesOf(record, now) === "ranked" ? "warn" : "allow";
}

/**
 * Lets the run's purpose react to moves, keeps the indexes in step, and returns the record to
 * store.
 */
async function writeConsequences(moving: Moving<Purpose>): Promise<RunRecord> {
  const { write, edition, before, after } = moving;
  const afterMoves = purposeOf(before).afterMoves;
  const record = afterMoves ? { ...after, purpose: await afterMoves(moving) } : after;
  if (record.run.outcome) await purposeOf(record).reward?.({ ...moving, after: record });
  if (moving.edition.bank) {
    const clears = purposeOf(record).clearsMisses?.(record.purpose) ?? false;
    await writeMisses(moving, contestOf(record), clears);
  }
  writeTrendEntry(write, edition, record);
  writeInPlay(write, isWatchable(before) ? before : null, isWatchable(record) ? record : null);
  return record;
}

/**
 * Plays a batch on one copy of a run. If any move is applied, `write` holds all that must be stored
 * besides the record.
 */
async function playOn(
  { catalog, db, scheduler }: Services,
  before: RunRecord,
  { turn, moves, warn }: Submission,
  now: number,
): Promise<{ answer: Played | Rejected; write?: Write }> {
  const { run, last } = before;
  const edition = await catalog.load(run);
  const read = readMoves(edition.rules, moves);
  if ("problem" in read) {
    return { answer: { kind: "rejected", problem: problemOfBatch(read), record: before } };
  }

  const texts = read.moves.map(({ text }) => text);
  const digest = hashHex(texts.join(";"), 48);
  if (last?.turn === turn && last.digest === digest) {
    const { surprise, refusal } = last;
    return {
      answer: { kind: "played", record: before, played: run.turn - turn, surprise, refusal },
    };
  }
  if (turn !== run.turn || run.outcome) {
    return { answer: { kind: "rejected", problem: problemOfWrongTurn(run), record: before } };
  }

  // Most batches finish in their first step. One that deals a new stage goes on in the scheduler.
  const playing = playBatchInSteps(
    edition.rules,
    run,
    read.moves,
    assistPolicyOf(before, warn, now),
  );
  const first = playing.next();
  const batch = first.done ? first.value : await scheduler.paceFor(before.owner)(playing);
  const { surprise, refusal } = batch;
  const accepted = texts.slice(0, batch.steps.length);
  const answer: Played = {
    kind: "played",
    record: before,
    played: accepted.length,
    surprise,
    refusal,
  };
  if (accepted.length === 0) return { answer };

  // The rules only accept a hint. Working out its advice can be slow, so the scheduler does that.
  const hasHint = accepted.some((_, at) => read.moves[at].assist === "hint");
  const steps = hasHint
    ? await scheduler.paceFor(before.owner)(
      retell(edition.rules, run, accepted, await edition.coach?.hint?.()),
    )
    : batch.steps;
  const write = new Write();
  const moved: RunRecord = {
    ...before,
    ...run.turn === 0 && { startedAt: before.startedAt ?? now },
    activeAt: now,
    run: steps[steps.length - 1],
    last: { turn, digest, surprise, refusal },
  };
  const after = writePast(write, edition.rules, before, moved, accepted, steps);
  const record = await writeConsequences({ db, write, edition, before, after });
  return { answer: { ...answer, record, before }, write };
}

/**
 * Plays a batch for the run's owner, and commits the record, the log, any checkpoint and any final
 * score in one write. If the run is cached, that is the only trip to KV.
 */
export function playMoves(
  services: Services,
  asker: Asker,
  submission: Submission,
): Promise<Played | Rejected> {
  const { db, limiter } = services;
  const [cache, { id }, now] = [runCacheOf(services), submission, services.now()];
  return untilSettled(async () => {
    const cached = cache.get(id);
    const entry = cached ?? await getRunEntry(db, id);
    if (!entry.value) throw noSuchRun();
    if (entry.value.owner !== asker.id) {
      throw new Problem("forbidden", "This run belongs to another player.");
    }

    const { answer, write } = await playOn(services, entry.value, submission, now);
    // A stale cached run is noticed only when a commit fails. With nothing to commit, the run must
    // be read from the database before answering.
    if (!write && !cached) return answer;
    if (write) {
      const { record } = answer;
      if (write.changes.length > 0) limiter.countBytes(write.bytes, asker.client);
      const versionstamp = await db.commit(write.check(entry).set(entry.key, record));
      if (versionstamp) {
        cache.set(id, { key: entry.key, value: record, versionstamp });
        const result = record.run.outcome && resultsIn(services.catalog)(record);
        if (result) leaderboardCacheOf(services).resultAdded(result);
        return answer;
      }
    }
    cache.delete(id);
    return CONFLICT;
  });
}

/** The sentence for a refusal's code, if this run's rules have that code. */
export function refusalText(
  { catalog }: Services,
  { run }: RunRecord,
  code: string | null | undefined,
): string | undefined {
  if (!code) return undefined;
  const { rules, ranking } = catalog.of(run);
  const text = explainRefusal(rules, code);
  const endsStreak = code === "unconfirmed" && ranking?.by === "streak";
  return endsStreak ? `${text} It also ends your streak of wins.` : text;
}
