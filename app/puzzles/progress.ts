/** How a finished, rated set changes its player's progress. The same step serves play and a rebuild. */
import type { Playable } from "../../engine/catalog.ts";
import type { PuzzleRef } from "../../engine/puzzles/bank.ts";
import { EVERY_GRADE } from "../../engine/puzzles/figures.ts";
import { resultsOf, type SetState } from "../../engine/puzzles/set.ts";
import type { PuzzleProgress } from "../../store/records/puzzles.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { NEWCOMER, rateSet } from "./rating.ts";

/** How many of the latest sets the history holds. */
const HISTORY_LENGTH = 50;

function bitsOf(had: PuzzleProgress["had"], grade: number): bigint {
  return BigInt(`0x${had[grade] ?? 0}`);
}

/** Another version has another bank, of which the player has had nothing. */
function hadIn(progress: PuzzleProgress | null, version: number): PuzzleProgress["had"] {
  return progress?.version === version ? progress.had : {};
}

/** Returns a test of whether the player has had a puzzle since they last used up its grade. */
export function hasHadIn(
  progress: PuzzleProgress | null,
  version: number,
): (puzzle: PuzzleRef) => boolean {
  const had = hadIn(progress, version);
  // A plan asks about every puzzle in the bank, so each grade's bits are spelt out only once.
  const bits = EVERY_GRADE.map((grade) => bitsOf(had, grade).toString(2));
  return ({ grade, number }) => bits[grade - 1].at(-1 - number) === "1";
}

/** Returns a player's progress after one more set. `before` is null if that set is their first. */
export function progressAfter(
  before: PuzzleProgress | null,
  { bank }: Playable,
  { id, activeAt, run: { version, state } }: RunRecord,
): PuzzleProgress {
  const results = resultsOf(state as SetState);
  const [had, themes] = [{ ...hadIn(before, version) }, { ...before?.themes }];
  for (const { grade, number, right } of results) {
    const bits = bitsOf(had, grade) | 1n << BigInt(number);
    // Puzzles are numbered from 1, so a whole grade is every bit but the lowest.
    const isUsedUp = bits === (2n << BigInt(bank!.ofGrade(grade).length)) - 2n;
    had[grade] = isUsedUp ? "0" : bits.toString(16);
    for (const name of bank!.at({ grade, number })!.themes) {
      const { tried = 0, solved = 0 } = themes[name] ?? {};
      themes[name] = { tried: tried + 1, solved: solved + (right ? 1 : 0) };
    }
  }
  const old = before ?? NEWCOMER;
  const rated = rateSet(old, results);
  const change = {
    run: id,
    at: activeAt,
    from: Math.round(old.rating),
    to: Math.round(rated.rating),
  };
  const history = [...before?.history ?? [], change].slice(-HISTORY_LENGTH);
  return { ...rated, sets: (before?.sets ?? 0) + 1, version, had, themes, history };
}
