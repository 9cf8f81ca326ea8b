/** The order of a race's standings, and which races count in the tally of their series. */
import { isOpen } from "../../engine/contest.ts";
import { rankValueOf, untimedRankOf } from "../../engine/result_order.ts";
import type { Race, RaceEntry } from "../../store/records/contests.ts";

type End = NonNullable<RaceEntry["end"]>;

function byFinish(a: End, b: End): number {
  return Number(a.gaveUp) - Number(b.gaveUp) || a.at - b.at;
}

/** At an equal score, a run that was played to its end comes first, however quick the other was. */
function byResult(a: End, b: End): number {
  return untimedRankOf(b) - untimedRankOf(a) || Number(a.gaveUp) - Number(b.gaveUp) ||
    rankValueOf(b) - rankValueOf(a) || a.at - b.at;
}

/**
 * Puts entries best first: finished runs by result, or in a lesson by who finished first, and then
 * the rest by how far they have got.
 */
export function inStandingOrder(entries: Iterable<RaceEntry>, isLesson: boolean): RaceEntry[] {
  const byEnd = isLesson ? byFinish : byResult;
  return [...entries].sort((a, b) =>
    (a.end && b.end ? byEnd(a.end, b.end) : Number(!a.end) - Number(!b.end) || b.stage - a.stage) ||
    (a.run < b.run ? -1 : 1)
  );
}

/**
 * A race counts in the tally once it has closed, or has a rematch, or two racers have finished.
 * Somebody who starts later cannot undo any of those.
 */
export function isDecided(race: Race, entries: readonly RaceEntry[], now: number): boolean {
  return !isOpen(race, now) || race.next !== null || entries.filter(({ end }) => end).length > 1;
}
