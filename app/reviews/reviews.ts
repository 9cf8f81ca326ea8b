/**
 * Replays and analyses of finished runs. They work from checkpoints, so a long run costs about as
 * much as a short one. A finished run never changes, so every answer is cached for the next person
 * who asks.
 */
import type { Playable } from "../../engine/catalog.ts";
import type {
  Ending,
  Hinter,
  Pause,
  Reviewer,
  Sample,
  StageReview,
  Timeline,
} from "../../engine/coach.ts";
import type { Rules } from "../../engine/game.ts";
import { judgeMoves, retell } from "../../engine/replay.ts";
import { type Run, stageOf } from "../../engine/run.ts";
import type { Database } from "../../store/kv/database.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { type Opening, readOpening } from "../../store/runs/opening.ts";
import {
  CHECKPOINT_TURNS,
  readLog,
  readStageCheckpoints,
  readTurnCheckpoints,
} from "../../store/runs/past.ts";
import { Cache } from "../cache.ts";
import { readTimes } from "../runs/move_times.ts";
import type { Pace } from "../scheduler.ts";
import { oncePerApp } from "../services.ts";
import { readSplits } from "./splits.ts";

/**
 * A run of up to `FULL_CHART_TURNS` is charted at every turn, and a longer one at about
 * `CHART_SAMPLES` turns.
 */
const FULL_CHART_TURNS = 2_000;
const CHART_SAMPLES = 40;

const PAUSES_SHOWN = 3;

/**
 * A finished run, the rules and reviewer to judge it by, and the asker's share of the scheduler.
 */
export interface ReviewSubject {
  readonly record: RunRecord;
  readonly rules: Rules;
  readonly reviewer: Reviewer<unknown, unknown>;
  readonly pace: Pace;
}

/**
 * Returns the run as it stood at a turn. With a `hinter`, recent hints are worked out again so that
 * they can be shown.
 */
export async function seekTurn(
  db: Database,
  pace: Pace,
  rules: Rules,
  record: RunRecord,
  turn: number,
  hinter?: Hinter<unknown>,
): Promise<Run> {
  if (turn === record.run.turn) return record.run;
  const base = turn - turn % CHECKPOINT_TURNS;
  const [[checkpoint], moves] = await Promise.all([
    readTurnCheckpoints(db, record.id, [base]),
    readLog(db, record, base, turn),
  ]);
  return (await pace(retell(rules, checkpoint, moves, hinter))).at(-1) ?? checkpoint;
}

/**
 * The decisions between two turns of one stage. A long stretch is split in two at a checkpoint, and
 * a half in which nothing was decided is skipped unread. So hours of walking about add almost
 * nothing to the cost.
 */
async function decisionsBetween(
  db: Database,
  subject: ReviewSubject,
  from: Run,
  to: Run,
): Promise<unknown[]> {
  const { record, rules, reviewer, pace } = subject;
  if (!reviewer.decidedBetween(from.state, to.state)) return [];
  if (to.turn - from.turn <= 2 * CHECKPOINT_TURNS) {
    return pace(judgeMoves(rules, reviewer, from, await readLog(db, record, from.turn, to.turn)));
  }
  const turn = Math.round((from.turn + to.turn) / 2 / CHECKPOINT_TURNS) * CHECKPOINT_TURNS;
  const [middle] = await readTurnCheckpoints(db, record.id, [turn]);
  return [
    ...await decisionsBetween(db, subject, from, middle),
    ...await decisionsBetween(db, subject, middle, to),
  ];
}

async function reviewStage(
  db: Database,
  subject: ReviewSubject,
  stage: number,
): Promise<StageReview> {
  const { record, rules, reviewer, pace } = subject;
  const isLast = stage === stageOf(rules, record.run);
  const [first, next] = await readStageCheckpoints(
    db,
    record.id,
    isLast ? [stage] : [stage, stage + 1],
  );
  // The move that leaves a stage is judged separately, since the state after it belongs to the next
  // stage.
  const last = isLast ? record.run : await seekTurn(db, pace, rules, record, next.turn - 1);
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
  { record, rules, reviewer, pace }: ReviewSubject,
  { decisions }: StageReview,
): Promise<Ending<unknown>> {
  const turn = record.run.turn - 1;
  const [before, [move]] = await Promise.all([
    seekTurn(db, pace, rules, record, turn),
    readLog(db, record, turn),
  ]);
  return pace(reviewer.explainEnd(before, move, decisions));
}

async function sampleRun(db: Database, { record, rules, pace }: ReviewSubject): Promise<Run[]> {
  const turns = record.run.turn;
  if (turns <= FULL_CHART_TURNS) {
    const [[dealt], moves] = await Promise.all([
      readStageCheckpoints(db, record.id, [1]),
      readLog(db, record),
    ]);
    return [dealt, ...await pace(retell(rules, dealt, moves))];
  }
  const stride = Math.ceil(turns / CHART_SAMPLES / CHECKPOINT_TURNS) * CHECKPOINT_TURNS;
  const sampled = Array.from({ length: Math.ceil(turns / stride) }, (_, index) => index * stride);
  return [...await readTurnCheckpoints(db, record.id, sampled), record.run];
}

/** The longest waits before a move, longest first. Of two that are equal, the earlier comes first. */
function longestPauses(times: readonly number[]): Omit<Pause, "study">[] {
  let longest: Omit<Pause, "study">[] = [];
  times.forEach((time, turn) => {
    const ms = time - (times[turn - 1] ?? 0);
    if (ms <= (longest[PAUSES_SHOWN - 1]?.ms ?? 0)) return;
    longest = [...longest, { turn, ms }].sort((a, b) => b.ms - a.ms).slice(0, PAUSES_SHOWN);
  });
  return longest;
}

async function readTimeline(
  db: Database,
  { record, rules, reviewer: { studyPause }, pace }: ReviewSubject,
): Promise<Timeline | undefined> {
  const times = studyPause && await readTimes(db, pace, record);
  if (!times) return undefined;
  const pauses = longestPauses(times).map(async ({ turn, ms }) => {
    const [before, [move]] = await Promise.all([
      seekTurn(db, pace, rules, record, turn),
      readLog(db, record, turn, turn + 1),
    ]);
    return { turn, ms, study: await pace(studyPause(before, move)) };
  });
  const [splits = [], ...studied] = await Promise.all([
    readSplits(db, pace, rules, record, times),
    ...pauses,
  ]);
  return { splits, pauses: studied };
}

class Reviews {
  // The caches are sized by memory: a stage takes up to 700 KB, a chart 200 KB, and an ending, a
  // timeline or a turn a few KB.
  readonly #stages = new Cache<StageReview>(40);
  readonly #charts = new Cache<Sample[]>(40);
  readonly #endings = new Cache<Ending<unknown>>(200);
  readonly #timelines = new Cache<Timeline | undefined>(200);
  readonly #turns = new Cache<Run>(1_000);
  // The moves and checkpoints that "Try again from here" copies. The largest entry takes about 1
  // MB.
  readonly #openings = new Cache<Opening>(8);

  constructor(private readonly db: Database) {}

  /** The run as it stood at a turn. */
  turn(edition: Playable, record: RunRecord, turn: number, pace: Pace): Promise<Run> {
    return this.#turns.get(
      `${record.id} ${turn}`,
      async () =>
        seekTurn(this.db, pace, edition.rules, record, turn, await edition.coach?.hint?.()),
    );
  }

  /** The moves and checkpoints that led to `run`, an earlier turn of `record`. */
  opening(rules: Rules, record: RunRecord, run: Run): Promise<Opening> {
    return this.#openings.get(
      `${record.id} ${run.turn}`,
      () => readOpening(this.db, rules, record, run),
    );
  }

  /**
   * Returns the review of every decision in one stage. Stages are numbered in the order that the
   * run visited them.
   */
  stage(subject: ReviewSubject, stage: number): Promise<StageReview> {
    return this.#stages.get(
      `${subject.record.id} ${stage}`,
      () => reviewStage(this.db, subject, stage),
    );
  }

  /** The verdict on how the run ended. */
  ending(subject: ReviewSubject): Promise<Ending<unknown>> {
    const { record, rules } = subject;
    return this.#endings.get(
      record.id,
      async () =>
        reviewEnd(this.db, subject, await this.stage(subject, stageOf(rules, record.run))),
    );
  }

  /** Where the run's time went, if its reviewer studies pauses and it has times. */
  timeline(subject: ReviewSubject): Promise<Timeline | undefined> {
    return this.#timelines.get(subject.record.id, () => readTimeline(this.db, subject));
  }

  /**
   * Returns the points for the run's chart: what the reviewer measures, such as health, at each
   * sampled turn.
   */
  chart(subject: ReviewSubject): Promise<Sample[]> {
    return this.#charts.get(subject.record.id, async () => {
      const runs = await sampleRun(this.db, subject);
      return runs.map(({ turn, state }) => ({ turn, figures: subject.reviewer.measure(state) }));
    });
  }
}

export const reviewsOf = oncePerApp(({ db }) => new Reviews(db));
