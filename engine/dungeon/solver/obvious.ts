/** What follows from one number at a time. It is always sound, and takes no budget. */
import type { Clue } from "./position.ts";

/** Settles into `risks` what one clue at a time decides, and gives what is left of the clues. */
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
