/**
 * The records of runs: each run's current state, its past (the log of moves and the checkpoints),
 * and the indexes by which runs are found.
 */
import * as v from "valibot";
import type { Run } from "../../engine/run.ts";
import { Count, DealSchema, defineKind, Id, Time } from "./kind.ts";
import { type FieldList, fromList, packHex, toList, unpackHex } from "./packing.ts";

/** Why a run is played. Each module in `app/purposes` adds the fields that its own kind needs. */
export interface Purpose {
  readonly kind: string;
}

/** Enough of the last accepted batch of moves to give the same answer if it is sent again. */
export interface LastBatch {
  /** The turn that it was sent for. */
  readonly turn: number;
  /** A hash of its moves. */
  readonly digest: string;
  readonly surprise: boolean;
  readonly refusal: string | null;
}

const RunSchema = v.object({
  ...DealSchema.entries,
  turn: Count,
  state: v.object({}),
  outcome: v.nullable(v.object({ won: v.boolean(), score: Count, cause: v.string() })),
});

const RunRecordSchema = v.object({
  id: Id,
  /** The id of its player, and whether that is a program. */
  owner: Id,
  bot: v.boolean(),
  /** Which of its player's runs this is, counted from 1. */
  nth: Count,
  purpose: v.object({ kind: v.string() }),
  /** When its clock started: at its first move, unless it was set before. A run without this has no time. */
  startedAt: v.optional(Time),
  /** When it was started or last moved in. Once it has ended, this is when it ended. */
  activeAt: Time,
  run: RunSchema,
  /** The tail: the latest moves, which are not yet in a chunk of the log, joined by semicolons. */
  tail: v.string(),
  /** The times of the tail's moves, as `store/runs/gaps.ts` writes them. A run without this keeps none. */
  tailGaps: v.optional(v.string()),
});

/** The record that every move rewrites. */
export interface RunRecord<RunPurpose extends Purpose = Purpose>
  extends Readonly<Omit<v.InferOutput<typeof RunRecordSchema>, "run">> {
  readonly purpose: RunPurpose;
  readonly run: Run;
  readonly last: LastBatch | null;
}

// KV bills a write by the KiB, and the names of a run's fields would take a fifth of that. So the
// fields are stored as lists, in this order. Changing the order needs a new format.
const RECORD_FIELDS = [
  "id",
  "owner",
  "bot",
  "nth",
  "purpose",
  "startedAt",
  "activeAt",
  "tail",
  "tailGaps",
] as const;
// deno-fmt-ignore
const RUN_FIELDS = ["game", "mode", "version", "seed", "turn", "state", "messages", "assisted", "outcome"] as const;
const BATCH_FIELDS = ["turn", "digest", "surprise", "refusal"] as const;

function packRun({ run, last, ...record }: RunRecord): object {
  const shortened = { ...record, id: packHex(record.id), owner: packHex(record.owner) };
  const lists = [toList(shortened, RECORD_FIELDS), toList(run, RUN_FIELDS)];
  return { packed: [...lists, last && toList(last, BATCH_FIELDS)] };
}

function unpackRun(stored: object): RunRecord {
  const [record, run, last] =
    (stored as { packed: [FieldList, FieldList, FieldList | null] }).packed;
  const fields = fromList<RunRecord>(record, RECORD_FIELDS);
  return {
    ...fields,
    id: unpackHex(fields.id),
    owner: unpackHex(fields.owner),
    run: fromList<Run>(run, RUN_FIELDS),
    last: last && fromList<LastBatch>(last, BATCH_FIELDS),
  };
}

export const RUN = defineKind<RunRecord, [run: string]>({
  name: "run",
  source: "original",
  keySchema: v.strictTuple([Id]),
  schema: RunRecordSchema,
  packing: { pack: packRun, unpack: unpackRun },
});

/** A stretch of a run's moves, joined by semicolons. */
export interface LogChunk {
  readonly moves: string;
  /** Their times, if the run keeps them. */
  readonly gaps?: string;
}

/** A run as it stood at one turn. */
export interface Checkpoint {
  readonly run: Run;
}

/** A run's place in its player's streak, and the run before it there. */
export interface StreakLink {
  readonly length: number;
  readonly previous: string | null;
}

/**
 * What is kept of a run's past. The last two parts of the key say what each record is:
 *
 * - `"log", N`: the chunk of moves that ends at turn N.
 * - `"turn", N`: the checkpoint at turn N.
 * - `"stage", N`: the checkpoint on arriving at stage N.
 * - `"streak", 0`: its streak link. This alone is derived, and is left out of a backup.
 */
export const PAST = defineKind<
  LogChunk | Checkpoint | StreakLink,
  [run: string, what: "log" | "turn" | "stage" | "streak", number: number]
>({
  name: "past",
  source: "original",
  keySchema: v.strictTuple([Id, v.picklist(["log", "turn", "stage"]), Count]),
  schema: v.union([
    v.object({ moves: v.string(), gaps: v.optional(v.string()) }),
    v.object({ run: RunSchema }),
  ]),
});

/** A player's runs, in the order in which they were started. */
export const HISTORY = defineKind<{ run: string }, [player: string, nth: number]>({
  name: "history",
  source: "derived",
  belongsToPlayer: true,
});

/** The runs that count towards a player's charts of their times, by edition, in the order that they ended. */
export const TREND = defineKind<
  { run: string },
  [player: string, edition: string, endedAt: number, nth: number]
>({ name: "trend", source: "derived", belongsToPlayer: true });

/**
 * Earlier releases kept no `TREND`, so it is filled in from the history, latest first. The runs
 * whose `nth` is below `before` are still to be looked at.
 */
export const TREND_BACKFILL = defineKind<{ before: number }, [player: string]>({
  name: "trend backfill",
  source: "derived",
  belongsToPlayer: true,
});

type InPlayKey = [minuteOfLastMove: number, run: string];

/**
 * The runs that the watch list may show. Bots have their own index, so that they cannot crowd
 * people out.
 */
export const PEOPLE_IN_PLAY = defineKind<{ owner: string }, InPlayKey>({
  name: "live",
  source: "derived",
});
export const BOTS_IN_PLAY = defineKind<{ owner: string }, InPlayKey>({
  name: "live bots",
  source: "derived",
});

/** Marks a database that a restore is still filling. It holds the checksum of that backup. */
export const RESTORE_UNDER_WAY = defineKind<{ checksum: string }, []>({
  name: "restoring",
  source: "derived",
});
