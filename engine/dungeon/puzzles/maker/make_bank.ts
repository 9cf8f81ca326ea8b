/** Makes the lines of a bank from a seed. */
import { chanceOf } from "../../../rng.ts";
import { writeEntry } from "../entry.ts";
import { ORIENTATIONS, turnRows } from "../orientation.ts";
import { appraise, type Candidate } from "./appraise.ts";
import { positionsOfBoard } from "./playing.ts";
import type { Depth } from "./themes.ts";

/** One sort of puzzle, and how many grades' worth of its band it fills. */
interface Quota {
  readonly depth: Depth;
  readonly grades: number;
  readonly accepts?: (themes: readonly string[]) => boolean;
}

/** The bands in order. Plain patterns and 1-2-1 have quotas, since few would turn up otherwise. */
const BANDS: readonly (readonly Quota[])[] = [
  [{ depth: 1, grades: 2 }],
  [
    { depth: 2, grades: 0.5, accepts: (themes) => themes.includes("1-2-1") },
    { depth: 2, grades: 1, accepts: (themes) => !themes.includes("in-disguise") },
    { depth: 2, grades: 2.5 },
  ],
  [{ depth: 3, grades: 2 }, { depth: "count", grades: 1 }],
  [{ depth: 4, grades: 3 }],
];

/** Returns a text that is the same for every turn and mirror of a position. */
function shapeOf(rows: readonly string[]): string {
  return Array.from({ length: ORIENTATIONS }, (_, way) => turnRows(rows, way).join("/")).sort()[0];
}

/** Plays boards until every quota is full. Each board gives at most one puzzle, so no two look alike. */
function gather(seed: string, perGrade: number): Map<Quota, Candidate[]> {
  const found = new Map(BANDS.flat().map((quota): [Quota, Candidate[]] => [quota, []]));
  const [rng, shapes] = [chanceOf(seed)("boards"), new Set<string>()];
  for (;;) {
    const open = BANDS.flat().filter((quota) => found.get(quota)!.length < quota.grades * perGrade);
    if (open.length === 0) return found;
    const isWanted = (depth: Depth): boolean => open.some((quota) => quota.depth === depth);
    for (const position of rng.shuffle([...positionsOfBoard(rng)])) {
      const candidate = appraise(position, isWanted);
      const quota = candidate &&
        open.find(({ depth, accepts }) =>
          depth === candidate.depth && (accepts?.(candidate.themes) ?? true)
        );
      if (!quota || shapes.has(shapeOf(position.view.rows))) continue;
      shapes.add(shapeOf(position.view.rows));
      found.get(quota)!.push(candidate);
      break;
    }
  }
}

/** Returns a line for each puzzle, as `Bank` reads them. `perGrade` must be even. */
export function makeBank(seed: string, perGrade: number): string[] {
  const found = gather(seed, perGrade);
  return BANDS
    .flatMap((band) =>
      band.flatMap((quota) => found.get(quota)!).sort((a, b) => a.concealment - b.concealment)
    )
    .map(({ themes, entry }, at) =>
      `${Math.floor(at / perGrade) + 1} ${themes.join(",")} ${writeEntry(entry)}`
    );
}
