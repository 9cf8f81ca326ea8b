/** Works out what a replay shows next, and when, so that it plays at the pace of its run. */
import type { Database } from "../../store/kv/database.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import type { Cue, Cues } from "../../views/pages/replay.tsx";
import { readGaps } from "../runs/move_times.ts";
import type { Pace } from "../scheduler.ts";

/** A longer pause is cut to this, so that a replay does not seem to have stopped. */
const LONGEST_PAUSE_MS = 5_000;

/** How many moves are looked at. It is enough for a whole batch. */
const LOOK_AHEAD = 64;

const SECOND_MS = 1_000;

/** Returns undefined at the run's last turn, or if it has no times. */
export async function readRealCues(
  db: Database,
  pace: Pace,
  record: RunRecord,
  turn: number,
): Promise<Cues | undefined> {
  const gaps = await readGaps(db, pace, record, turn, Math.min(turn + LOOK_AHEAD, record.run.turn));
  if (!gaps?.length) return undefined;
  let waitMs = 0;
  const ahead = gaps.map((gap, at): Cue => {
    waitMs += Math.max(0, Math.min(gap, LONGEST_PAUSE_MS));
    return { turn: turn + at + 1, waitMs };
  });
  // Moves that were made at one moment are shown together, as their player saw them.
  const nearestTo = (ms: number): Cue =>
    ahead.reduce((best, cue) =>
      Math.abs(cue.waitMs - ms) <= Math.abs(best.waitMs - ms) ? cue : best
    );
  // With no script a page can wait only for whole seconds, so it skips the turns in between.
  const wholeMs = Math.max(1, Math.round(ahead[0].waitMs / SECOND_MS)) * SECOND_MS;
  return {
    scripted: nearestTo(ahead[0].waitMs),
    plain: { turn: nearestTo(wholeMs).turn, waitMs: wholeMs },
  };
}
