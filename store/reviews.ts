/**
 * Looks back over finished runs, at a cost that a run's length does not set. A finished run never
 * changes, so whatever has been worked out about one is kept for the next who asks.
 */
import type { Playable } from "../engine/catalog.ts";
import type { Ending, Reviewer, Sample, StageReview } from "../engine/coach.ts";
import type { Rules } from "../engine/game.ts";
import { judgeMoves, retell } from "../engine/replay.ts";
import { type Run, stageOf } from "../engine/run.ts";
import type { Database } from "./database.ts";
import { Memo } from "./memo.ts";
import {
  CHECKPOINT_TURNS,
  type Opening,
  readLog,
  readOpening,
  seekCheckpoints,
  seekStages,
  seekTurn,
} from "./past.ts";
import type { RunRecord } from "./records.ts";
import type { Pace } from "./scheduler.ts";

/** A run up to this long is charted turn by turn; a longer one from this many of its turns. */
const FULL_CHART_TURNS = 2_000;
const CHART_SAMPLES = 40;

/** A finished run, what it is judged by, and the pace of whoever is asking. */
export interface Subject {
  readonly record: RunRecord;
  readonly rules: Rules;
  readonly reviewer: Reviewer<unknown, unknown>;
  readonly pace: Pace;
}

/**
 * Halves a long stretch at a checkpoint, and skips any part in which nothing was decided.
 * A stage has only so many decisions, so pacing about on it for hours adds next to nothing.
 */
async function decisionsBetween(
  db: Database,
  subject: Subject,
  from: Run,
  to: Run,
): Promise<unknown[]> {
  const { record, rules, reviewer, pace } = subject;
  if (!reviewer.decidedBetween(from.state, to.state)) return [];
  if (to.turn - from.turn <= 2 * CHECKPOINT_TURNS) {
    return pace(judgeMoves(rules, reviewer, from, await readLog(db, record, from.turn, to.turn)));
  }
  const turn = Math.round((from.turn + to.turn) / 2 / CHECKPOINT_TURNS) * CHECKPOINT_TURNS;
  const [middle] = await seekCheckpoints(db, record.id, [turn]);
  return [
    ...await decisionsBetween(db, subject, from, middle),
    ...await decisionsBetween(db, subject, middle, to),
  ];
}

async function reviewStage(db: Database, subject: Subject, stage: number): Promise<StageReview> {
  const { record, rules, reviewer, pace } = subject;
  const isLast = stage === stageOf(rules, record.run);
  const [first, next] = await seekStages(db, record.id, isLast ? [stage] : [stage, stage + 1]);
  // The move that leaves a stage is judged apart, since the state after it is the next stage's.
  const last = isLast ? record.run : await seekTurn(db, pace, { rules }, record, next.turn - 1);
  const decisions = await decisionsBetween(db, subject, first, last);
  if (next) {
    const leaving = await readLog(db, record, last.turn, next.turn);
    decisions.push(...await pace(judgeMoves(rules, reviewer, last, leaving)));
  }
  return {
    from: first.turn,
    to: (next ?? last).turn,
    decisions: reviewer.conclude ? await pace(reviewer.conclude(decisions)) : decisions,
  };
}

async function reviewEnd(
  db: Database,
  { record, rules, reviewer, pace }: Subject,
  { decisions }: StageReview,
): Promise<Ending<unknown>> {
  const turn = record.run.turn - 1;
  const [before, [move]] = await Promise.all([
    seekTurn(db, pace, { rules }, record, turn),
    readLog(db, record, turn),
  ]);
  return pace(reviewer.explainEnd(before, move, decisions));
}

async function sampleRun(db: Database, { record, rules, pace }: Subject): Promise<Run[]> {
  const turns = record.run.turn;
  if (turns <= FULL_CHART_TURNS) {
    const [[dealt], moves] = await Promise.all([
      seekStages(db, record.id, [1]),
      readLog(db, record),
    ]);
    return [dealt, ...await pace(retell(rules, dealt, moves))];
  }
  const stride = Math.ceil(turns / CHART_SAMPLES / CHECKPOINT_TURNS) * CHECKPOINT_TURNS;
  const sampled = Array.from({ length: Math.ceil(turns / stride) }, (_, index) => index * stride);
  return [...await seekCheckpoints(db, record.id, sampled), record.run];
}

export class Reviews {
  // The largest stage and chart take about 700 and 200 KB, and the rest about 1 KB each.
  readonly #stages = new Memo<StageReview>(40);
  readonly #charts = new Memo<Sample[]>(40);
  readonly #endings = new Memo<Ending<unknown>>(200);
  readonly #turns = new Memo<Run>(1_000);
  // The largest takes about 1 MB.
  readonly #openings = new Memo<Opening>(8);

  constructor(private readonly db: Database) {}

  /** The run as it stood at a turn. */
  turn(edition: Playable, record: RunRecord, turn: number, pace: Pace): Promise<Run> {
    return this.#turns.get(
      `${record.id} ${turn}`,
      () => seekTurn(this.db, pace, edition, record, turn),
    );
  }

  /** The moves and checkpoints that led to `run`, an earlier turn of `record`. */
  opening(rules: Rules, record: RunRecord, run: Run): Promise<Opening> {
    return this.#openings.get(
      `${record.id} ${run.turn}`,
      () => readOpening(this.db, rules, record, run),
    );
  }

  /** Every decision of one stage, counted in the order the run visited them. */
  stage(subject: Subject, stage: number): Promise<StageReview> {
    return this.#stages.get(
      `${subject.record.id} ${stage}`,
      () => reviewStage(this.db, subject, stage),
    );
  }

  ending(subject: Subject): Promise<Ending<unknown>> {
    const { record, rules } = subject;
    return this.#endings.get(
      record.id,
      async () =>
        reviewEnd(this.db, subject, await this.stage(subject, stageOf(rules, record.run))),
    );
  }

  /** The reviewer's figures over the whole run. */
  chart(subject: Subject): Promise<Sample[]> {
    return this.#charts.get(subject.record.id, async () => {
      const runs = await sampleRun(this.db, subject);
      return runs.map(({ turn, state }) => ({ turn, figures: subject.reviewer.measure(state) }));
    });
  }
}
