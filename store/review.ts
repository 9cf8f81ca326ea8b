/** Reads what the coach needs of a finished dungeon run, at a cost that its length does not set. */
import {
  analyse,
  type Decision,
  type DungeonRun,
  explainEnd,
  revealedBetween,
} from "../engine/dungeon/analysis.ts";
import { replaySteps, type Run, stageOf } from "../engine/run.ts";
import type { Database } from "./database.ts";
import { CHECKPOINT_TURNS, readLog, seekCheckpoints, seekStages, seekTurn } from "./past.ts";
import type { RunRecord } from "./records.ts";
import type { Pace } from "./scheduler.ts";

/** A run up to this long is charted turn by turn; a longer one from this many of its turns. */
const FULL_CHART_TURNS = 2_000;
const CHART_SAMPLES = 40;

export interface FloorReview {
  /** The turns at which the floor was entered and left. */
  readonly from: number;
  readonly to: number;
  readonly decisions: readonly Decision[];
}

/** The run's hp and score at one turn. */
export interface Reading {
  readonly turn: number;
  readonly hp: number;
  readonly score: number;
}

/**
 * Halves a long stretch at a checkpoint, and skips any part in which nothing was revealed.
 * A floor has only so many tiles, so pacing about on it for hours adds next to nothing.
 */
async function decisionsBetween(
  db: Database,
  pace: Pace,
  record: RunRecord,
  from: DungeonRun,
  to: DungeonRun,
): Promise<Decision[]> {
  if (!revealedBetween(from, to)) return [];
  if (to.turn - from.turn <= 2 * CHECKPOINT_TURNS) {
    return pace(analyse(from, await readLog(db, record, from.turn, to.turn)));
  }
  const turn = Math.round((from.turn + to.turn) / 2 / CHECKPOINT_TURNS) * CHECKPOINT_TURNS;
  const [middle] = await seekCheckpoints(db, record.id, [turn]) as DungeonRun[];
  return [
    ...await decisionsBetween(db, pace, record, from, middle),
    ...await decisionsBetween(db, pace, record, middle, to),
  ];
}

/** Every tile revealed on one floor, counted in the order the run visited them. */
export async function reviewFloor(
  db: Database,
  pace: Pace,
  record: RunRecord,
  stage: number,
): Promise<FloorReview> {
  const isLast = stage === stageOf(record.run);
  const [first, next] = await seekStages(db, record.id, isLast ? [stage] : [stage, stage + 1]);
  // The move that takes the stairs reveals nothing, so the floor ends one turn before the next.
  const last = isLast ? record.run : await seekTurn(db, pace, record, next.turn - 1);
  const decisions = await decisionsBetween(
    db,
    pace,
    record,
    first as DungeonRun,
    last as DungeonRun,
  );
  return { from: first.turn, to: (next ?? last).turn, decisions };
}

/** One sentence on how the run ended. */
export async function reviewEnd(db: Database, pace: Pace, record: RunRecord): Promise<string> {
  const turn = record.run.turn - 1;
  const [before, [move]] = await Promise.all([
    seekTurn(db, pace, record, turn),
    readLog(db, record, turn),
  ]);
  return pace(explainEnd(before as DungeonRun, move));
}

async function sampleRun(db: Database, pace: Pace, record: RunRecord): Promise<Run[]> {
  const turns = record.run.turn;
  if (turns <= FULL_CHART_TURNS) {
    const [[dealt], moves] = await Promise.all([
      seekStages(db, record.id, [1]),
      readLog(db, record),
    ]);
    return [dealt, ...await pace(replaySteps(dealt, moves))];
  }
  const stride = Math.ceil(turns / CHART_SAMPLES / CHECKPOINT_TURNS) * CHECKPOINT_TURNS;
  const sampled = Array.from({ length: Math.ceil(turns / stride) }, (_, index) => index * stride);
  return [...await seekCheckpoints(db, record.id, sampled), record.run];
}

/** Hp and score over the whole run. */
export async function readChart(db: Database, pace: Pace, record: RunRecord): Promise<Reading[]> {
  const runs = await sampleRun(db, pace, record) as DungeonRun[];
  return runs.map(({ turn, state: { hp, score } }) => ({ turn, hp, score }));
}
