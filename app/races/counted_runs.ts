/** The runs of a race as its standings count them: without any practice that followed the close. */
import type { Rules } from "../../engine/game.ts";
import { retell } from "../../engine/replay.ts";
import type { Run } from "../../engine/run.ts";
import { isRaceRun, type RaceRun } from "../../store/contests/entries.ts";
import type { Database } from "../../store/kv/database.ts";
import {
  CHECKPOINT_TURNS,
  readLog,
  readStageCheckpoints,
  readTurnCheckpoints,
} from "../../store/runs/past.ts";
import { getRuns } from "../../store/runs/runs.ts";
import { Cache } from "../cache.ts";
import { readGaps } from "../runs/move_times.ts";
import type { Pace } from "../scheduler.ts";
import { oncePerApp, type Services } from "../services.ts";
import type { Standings } from "./standings.ts";

/** No more of one racer's moves than this are read. */
export const MOST_MOVES_READ = 2_000;

export interface CountedRun {
  readonly record: RaceRun;
  /** The run after its last move that counted. It is undefined if that move cannot be found. */
  readonly run: Run | undefined;
}

/** How many moves were made by `closesAt`, if the run has times and that is not too many to read. */
async function turnAt(
  db: Database,
  pace: Pace,
  record: RaceRun,
  closesAt: number,
): Promise<number | undefined> {
  const { run, startedAt } = record;
  const gaps = await readGaps(db, pace, record, 0, Math.min(run.turn, MOST_MOVES_READ));
  if (!gaps || startedAt === undefined) return undefined;
  let time = startedAt;
  const turn = gaps.findIndex((gap) => (time += gap) > closesAt);
  if (turn >= 0) return turn;
  // Times are rounded down, so a move just after the close may seem not to be. The last one is.
  return gaps.length === run.turn ? run.turn - 1 : undefined;
}

/** Replays a run that was played on after the close, up to the close. */
async function replayToClose(
  db: Database,
  pace: Pace,
  rules: Rules,
  record: RaceRun,
  closesAt: number,
): Promise<Run | undefined> {
  const turn = await turnAt(db, pace, record, closesAt);
  if (turn === undefined) return undefined;
  // Dealing a stage is slow, so the replay starts no earlier than the stage that the close fell in.
  const stage = rules.progress ? 1 : record.purpose.entry!.stageAtClose!;
  const [[byTurn], [byStage]] = await Promise.all([
    readTurnCheckpoints(db, record.id, [turn - turn % CHECKPOINT_TURNS]),
    readStageCheckpoints(db, record.id, [stage]),
  ]);
  const from = byStage.turn > byTurn.turn && byStage.turn <= turn ? byStage : byTurn;
  return (await pace(retell(rules, from, await readLog(db, record, from.turn, turn)))).at(-1) ??
    from;
}

const runsAtCloseOf = oncePerApp(() => new Cache<Run | undefined>(1_000));

/**
 * The runs in a race's standings, best first. They are taken one at a time, so that a full race
 * uses only one of the asker's places in the scheduler.
 */
export async function* walkCountedRuns(
  services: Services,
  pace: Pace,
  { race: { deal, closesAt }, entries }: Standings,
): AsyncGenerator<CountedRun> {
  const { db, catalog } = services;
  const records = await getRuns(db, entries.map(({ run }) => run));
  for (const record of records.filter(isRaceRun)) {
    const { id, purpose: { entry }, activeAt } = record;
    if (!entry) continue;
    const replay = () => replayToClose(db, pace, catalog.of(deal).rules, record, closesAt);
    const hasPractised = entry.stageAtClose !== undefined && record.run.turn > 0 &&
      (activeAt > closesAt || record.run.outcome !== null);
    yield {
      record,
      run: hasPractised ? await runsAtCloseOf(services).get(id, replay) : record.run,
    };
  }
}
