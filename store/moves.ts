/** Applies a batch of moves to a stored run, exactly once. */
import QuickLRU from "quick-lru";
import type { Catalog, Playable } from "../engine/catalog.ts";
import { type BatchProblem, readMoves } from "../engine/moves.ts";
import { retell } from "../engine/replay.ts";
import { playBatch } from "../engine/run.ts";
import type { Database, Entry } from "./database.ts";
import { hashHex } from "./ids.ts";
import { writeLive } from "./live.ts";
import { writePast } from "./past.ts";
import { writeLesson } from "./players.ts";
import { isRanked, isSealed, type RunRecord } from "./records.ts";
import { CONFLICT, untilSettled } from "./retry.ts";
import { getRunEntry } from "./runs.ts";
import type { Pace } from "./scheduler.ts";
import { writeForfeit, writeScore } from "./scores.ts";
import { atClose, writeSeat } from "./seats.ts";
import { Write } from "./write.ts";

const CACHED_RUNS = 2_000;

/** Runs that this isolate has lately seen. Every commit is checked, so a stale one is harmless. */
export type RunCache = QuickLRU<string, Entry<RunRecord>>;

export function createRunCache(): RunCache {
  return new QuickLRU({ maxSize: CACHED_RUNS });
}

export interface Submission {
  readonly id: string;
  readonly player: string;
  readonly turn: number;
  readonly moves: readonly string[];
  /** Refuse, with a warning, a hint that would turn a ranked run into practice. */
  readonly warn: boolean;
  /** Is told how many bytes the batch adds to the database, if any, and throws to forbid that. */
  readonly countBytes: (bytes: number) => void;
}

/** The batch was taken, now or when it was first sent. It may have stopped early. */
export interface Played {
  readonly kind: "played";
  readonly record: RunRecord;
  /** The record that it was played on, if it has been played just now. */
  readonly before?: RunRecord;
  readonly played: number;
  readonly surprise: boolean;
  readonly refusal: string | null;
}

export type Receipt =
  | Played
  | { readonly kind: "missing" }
  | { readonly kind: "foreign" }
  | { readonly kind: "stale"; readonly record: RunRecord }
  | {
    readonly kind: "unread";
    readonly record: RunRecord;
    readonly why: BatchProblem;
  };

/** The answer to a submission against one copy of the run, and the write that would make it true. */
async function decide(
  catalog: Catalog,
  pace: Pace,
  record: RunRecord | null,
  { player, turn, moves, warn }: Submission,
  now: number,
): Promise<{ receipt: Played; write: Write } | { receipt: Receipt; write?: never }> {
  if (!record) return { receipt: { kind: "missing" } };
  if (record.owner !== player) return { receipt: { kind: "foreign" } };
  const { run, last } = record;
  const edition = catalog.of(run);
  const read = readMoves(edition.rules, moves);
  if ("problem" in read) return { receipt: { kind: "unread", record, why: read } };

  const texts = read.moves.map(({ text }) => text);
  const digest = hashHex(texts.join(";"), 48);
  if (last?.turn === turn && last.digest === digest) {
    const { surprise, refusal } = last;
    return { receipt: { kind: "played", record, played: run.turn - turn, surprise, refusal } };
  }
  if (turn !== run.turn || run.outcome) return { receipt: { kind: "stale", record } };

  const ranked = isRanked(record, now);
  const policy = isSealed(record, now) ? "refuse" : warn && ranked ? "warn" : "allow";
  const batch = playBatch(edition.rules, run, read.moves, policy);
  const { surprise, refusal } = batch;
  const accepted = texts.slice(0, batch.steps.length);
  const hinted = accepted.some((_, at) => read.moves[at].assist === "hint");
  const steps = hinted
    ? await pace(retell(edition.rules, run, accepted, await edition.coach?.hint?.()))
    : batch.steps;
  const receipt: Played = { kind: "played", record, played: steps.length, surprise, refusal };
  const after = steps.at(-1);
  if (!after) return { receipt };

  const write = new Write();
  const next: RunRecord = {
    ...isSealed(record, now) ? record : atClose(edition.rules, record),
    ...run.turn === 0 && { startedAt: now },
    ranked: ranked && !after.assisted,
    activeAt: now,
    run: after,
    tail: writePast(write, edition.rules, record, accepted, steps),
    last: { turn, digest, surprise, refusal },
  };
  writeLive(write, record, next);
  writeSeat(write, edition.rules, record, next);
  return { receipt: { ...receipt, record: next, before: record }, write };
}

/** Adds what the end of a run earns its player. */
async function writeEnd(
  db: Database,
  write: Write,
  edition: Playable,
  record: RunRecord,
): Promise<void> {
  if (record.ranked) await writeScore(db, write, edition, record);
  if (edition.lesson && record.run.outcome?.won) {
    await writeLesson(db, write, record.owner, record.run.mode);
  }
}

/**
 * Commits the snapshot, the log, any checkpoint and any final score in one checked write.
 * With the run in `cache` that is the only trip to KV. An answer that writes nothing has no check
 * to vouch for it, so it is only ever given from a fresh read.
 */
export function submitMoves(
  { db, catalog, cache }: { db: Database; catalog: Catalog; cache: RunCache },
  pace: Pace,
  submission: Submission,
  now: number,
): Promise<Receipt> {
  const { id } = submission;
  return untilSettled(async () => {
    const cached = cache.get(id);
    const entry = cached ?? await getRunEntry(db, id);
    const { receipt, write } = await decide(catalog, pace, entry.value, submission, now);
    if (!write && !cached) return receipt;
    if (write) {
      let { record } = receipt;
      const edition = catalog.of(record.run);
      if (entry.value?.ranked && record.run.assisted) {
        record = await writeForfeit(db, write, edition, record);
      }
      if (record.run.outcome) await writeEnd(db, write, edition, record);
      if (write.changes.length > 0) submission.countBytes(write.bytes);
      const versionstamp = await db.commit(write.check(entry).set(entry.key, record));
      if (versionstamp) {
        cache.set(id, { key: entry.key, value: record, versionstamp });
        return { ...receipt, record };
      }
    }
    cache.delete(id);
    return CONFLICT;
  });
}
