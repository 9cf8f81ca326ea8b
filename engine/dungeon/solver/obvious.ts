/**
 * Deductions from one number at a time. They are always correct, and cheap enough to need no
 * budget. The vault uses them to decide which moves to penalise, so they must not change within a
 * version of the rules.
 */
import type { Clue } from "./position.ts";

/**
 * Writes 0 or 1 into `risks` for each cell that a single clue decides, repeating until nothing
 * changes. Returns the remaining clues, without the decided cells.
 */
export function settleObvious(clues: readonly Clue[], risks: Map<number, number>): readonly Clue[] {
  for (let settled = -1; settled !== risks.size;) {
    settled = risks.size;
    const open: Clue[] = [];
    for (const clue of clues) {
      const cells: number[] = [];
      let found = 0;
      for (const cell of clue.cells) {
        const risk = risks.get(cell);
        if (risk === undefined) cells.push(cell);
        else found += risk;
      }
      const [min, max] = [clue.min - found, Math.min(cells.length, clue.max - found)];
      if (max === 0 || min === cells.length) {
        for (const cell of cells) risks.set(cell, max ? 1 : 0);
      } else if (min > 0 || max < cells.length) open.push({ source: clue.source, cells, min, max });
    }
    clues = open;
  }
  return clues;
}
