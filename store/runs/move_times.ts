/** Reading the times of a run's moves, and checking them against its log. */
import type { Database } from "../kv/database.ts";
import type { LogChunk, RunRecord } from "../records/runs.ts";
import { decodeGaps, TENTH_MS, tenthsAtLastMove } from "./gaps.ts";
import { splitMoves, tailOf, walkChunks } from "./past.ts";
import type { RunWithPast } from "./with_past.ts";

/** Whether a run keeps times. One begun under an earlier release, or by "Try again", does not. */
export function hasTimes({ tailGaps }: RunRecord): boolean {
  return tailGaps !== undefined;
}

/** A chunk's gaps, if it has exactly one for each of its moves. */
function gapsOf({ moves, gaps }: LogChunk): number[] | undefined {
  const decoded = gaps === undefined ? undefined : decodeGaps(gaps);
  return decoded?.length === splitMoves(moves).length ? decoded : undefined;
}

/**
 * For each move from turn `from` to turn `to`, the milliseconds since the move before it. It is
 * undefined if the run has no times, or they do not fit its log.
 */
export async function readGaps(
  db: Database,
  record: RunRecord,
  from = 0,
  to: number = record.run.turn,
): Promise<number[] | undefined> {
  if (!hasTimes(record)) return undefined;
  const found: number[] = [];
  for await (const page of walkChunks(db, record, from, to)) {
    for (const { chunk, lastTurn } of page) {
      const gaps = gapsOf(chunk);
      if (!gaps) return undefined;
      const first = lastTurn - gaps.length;
      const wanted = gaps.slice(Math.max(0, from - first), Math.max(0, to - first));
      found.push(...wanted.map((gap) => gap * TENTH_MS));
    }
  }
  return found.length === to - from ? found : undefined;
}

/** For each move, the milliseconds since the run's clock started, rounded down to a tenth of a second. */
export async function readTimes(db: Database, record: RunRecord): Promise<number[] | undefined> {
  let total = 0;
  const times = (await readGaps(db, record))?.map((gap) => total += gap);
  if (!times) return undefined;
  // Instances' clocks can disagree. The last time is the run's own, so the earlier ones give way.
  for (let at = times.length - 2; at >= 0; at--) times[at] = Math.min(times[at], times[at + 1]);
  return times;
}

/** What is wrong with a run's times, if they do not fit its log and its clock. */
export function faultOfTimes({ entry: { value: record }, past }: RunWithPast): string | undefined {
  const chunks = past.flatMap(({ value }) => "moves" in value ? [value] : []);
  if (!hasTimes(record) && chunks.every(({ gaps }) => gaps === undefined)) return undefined;
  let total = 0;
  for (const chunk of [...chunks, tailOf(record)]) {
    const gaps = gapsOf(chunk);
    if (!gaps) return "it does not have one time for each of its moves";
    for (const gap of gaps) total += gap;
  }
  return total === tenthsAtLastMove(record)
    ? undefined
    : "the times of its moves do not add up to its own time";
}
