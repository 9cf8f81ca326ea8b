/** A player's latest misses, which they can play again as practice. */
import type { Playable } from "../../engine/catalog.ts";
import { type ContestTerms, isOpen, raceIdOf } from "../../engine/contest.ts";
import { type Puzzle, puzzleIdOf } from "../../engine/puzzles/bank.ts";
import { resultsOf, type SetState } from "../../engine/puzzles/set.ts";
import type { Run } from "../../engine/run.ts";
import { getContests } from "../../store/contests/dailies.ts";
import type { Database } from "../../store/kv/database.ts";
import { type Miss, MISSES } from "../../store/records/puzzles.ts";
import type { Purpose } from "../../store/records/runs.ts";
import type { Moving } from "../purposes/purpose.ts";

const MISSES_KEPT = 50;

function isSame(a: Miss, b: Miss): boolean {
  return a.id === b.id && a.version === b.version;
}

/** Returns the misses that their player may know of, oldest first, and each only once. */
export async function readMisses(db: Database, player: string, now: number): Promise<Miss[]> {
  const { misses = [] } = (await db.get(MISSES.key(player))).value ?? {};
  const isDue = ({ secretUntil = 0 }: Miss): boolean => secretUntil <= now;
  const races = await getContests(db, misses.flatMap((miss) => !isDue(miss) && miss.race || []));
  return misses.filter((miss) =>
    isDue(miss) || (miss.race && !isOpen(races.get(miss.race) ?? null, now))
  )
    .filter((miss, at, known) => known.findLastIndex((other) => isSame(miss, other)) === at)
    .map(({ id, version }) => ({ id, version }));
}

/** Returns the puzzles of one edition's bank that are among these misses. */
export function missedIn({ bank, rules }: Playable, misses: readonly Miss[]): Puzzle[] {
  return misses.flatMap(({ id, version }) => version === rules.version && bank?.find(id) || []);
}

/** Returns the puzzles that a run has shown and that were solved, or else those that were not. */
function puzzlesOf({ game, version, state }: Run, solved: boolean): Miss[] {
  return resultsOf(state as SetState).filter(({ right }) => Boolean(right) === solved)
    .map((ref) => ({ id: puzzleIdOf(game, ref), version }));
}

/**
 * Adds to a write what some moves in a mode of puzzles do to their player's misses. Misses are added
 * when the run ends, so that an answer stays one trip to KV. If `clears` is set, a solve removes
 * its puzzle at once.
 */
export async function writeMisses(
  { db, write, before, after }: Moving<Purpose>,
  contest: ContestTerms | null,
  clears: boolean,
): Promise<void> {
  const missed = after.run.outcome ? puzzlesOf(after.run, false) : [];
  const cleared = clears
    ? puzzlesOf(after.run, true).slice(puzzlesOf(before.run, true).length)
    : [];
  if (missed.length + cleared.length === 0) return;

  const entry = await db.get(MISSES.key(after.owner));
  const isSecret = contest !== null && after.activeAt < contest.closesAt;
  const race = raceIdOf(contest);
  const secrecy = isSecret && { secretUntil: contest.closesAt, ...race && { race } };
  // A secret miss must not replace a known one, since the player would see which had gone.
  const dropped = isSecret ? cleared : [...cleared, ...missed];
  const misses = [
    ...(entry.value?.misses ?? []).filter((old) => !dropped.some((miss) => isSame(miss, old))),
    ...missed.map((miss) => ({ ...miss, ...secrecy })),
  ].slice(-MISSES_KEPT);
  if (misses.length > 0) write.check(entry).set(entry.key, { misses });
  else write.check(entry).delete(entry.key);
}
