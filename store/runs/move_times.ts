/** Whether a run keeps the times of its moves, and whether they fit its log. */
import type { LogChunk, RunRecord } from "../records/runs.ts";
import { decodeGaps, tenthsAtLastMove } from "./gaps.ts";
import { splitMoves, tailOf } from "./past.ts";
import type { RunWithPast } from "./with_past.ts";

/** Whether a run keeps times. One begun under an earlier release, or by "Try again", does not. */
export function hasTimes({ tailGaps }: RunRecord): boolean {
  return tailGaps !== undefined;
}

/** A chunk's gaps, if it has exactly one for each of its moves. */
export function gapsOf({ moves, gaps }: LogChunk): number[] | undefined {
  const decoded = gaps === undefined ? undefined : decodeGaps(gaps);
  return decoded?.length === splitMoves(moves).length ? decoded : undefined;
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
