/** Reads the times of a run's moves, a page at a time, so that a long run holds up no other request. */
import type { Steps } from "../../engine/steps.ts";
import type { Database } from "../../store/kv/database.ts";
import type { LogChunk, RunRecord } from "../../store/records/runs.ts";
import { TENTH_MS } from "../../store/runs/gaps.ts";
import { gapsOf, hasTimes } from "../../store/runs/move_times.ts";
import { walkChunks } from "../../store/runs/past.ts";
import type { Pace } from "../scheduler.ts";

/**
 * For each move from turn `from` to turn `to`, the milliseconds since the move before it. It is
 * undefined if the run has no times, or they do not fit its log.
 */
export async function readGaps(
  db: Database,
  pace: Pace,
  record: RunRecord,
  from = 0,
  to: number = record.run.turn,
): Promise<number[] | undefined> {
  if (!hasTimes(record)) return undefined;
  const found: number[] = [];
  function* addGaps(page: readonly { chunk: LogChunk; lastTurn: number }[]): Steps<boolean> {
    for (const { chunk, lastTurn } of page) {
      yield;
      const gaps = gapsOf(chunk);
      if (!gaps) return false;
      const first = lastTurn - gaps.length;
      const wanted = gaps.slice(Math.max(0, from - first), Math.max(0, to - first));
      found.push(...wanted.map((gap) => gap * TENTH_MS));
    }
    return true;
  }
  for await (const page of walkChunks(db, record, from, to)) {
    if (!await pace(addGaps(page))) return undefined;
  }
  return found.length === to - from ? found : undefined;
}

/** For each move, the milliseconds since the run's clock started, rounded down to a tenth of a second. */
export async function readTimes(
  db: Database,
  pace: Pace,
  record: RunRecord,
): Promise<number[] | undefined> {
  let total = 0;
  const times = (await readGaps(db, pace, record))?.map((gap) => total += gap);
  if (!times) return undefined;
  // Instances' clocks can disagree. The last time is the run's own, so the earlier ones give way.
  for (let at = times.length - 2; at >= 0; at--) times[at] = Math.min(times[at], times[at + 1]);
  return times;
}
