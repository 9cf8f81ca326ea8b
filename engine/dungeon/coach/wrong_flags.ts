/** The flags that made a monster's tile look safe. */
import { listed } from "../../text.ts";
import { type Cells, DOOM_CAP, glyphAt, MONSTER } from "../rules/cells.ts";
import { positionOf, type Sight } from "../solver/position.ts";
import { solve } from "../solver/solve.ts";

export interface Blame {
  /** As much as the player can tell: the flags shown to be wrong, or else those of which some are. */
  readonly suspects: readonly number[];
  /** Those that were wrong in fact. Which they are may be a secret. */
  readonly wrong: readonly number[];
  /** A sentence about the suspects. */
  readonly words: string;
}

/** What a death adds to its decision. */
export interface Fatal {
  /** The flags that led to it. */
  readonly blame?: Blame | null;
  /** It came partway through its move, so no turn of the replay has its board. */
  readonly midMove?: boolean;
}

/** The flags that complete a number beside `cell`, and so pass it as safe. */
function flagsClearing(sight: Sight, cell: number): number[] {
  const { grid, shown, clues } = positionOf(sight);
  const flags = clues.flatMap(({ source, cells, min }) => {
    if (!grid.neighbours[cell].includes(source)) return [];
    if (sight.doom && shown[source] === `${DOOM_CAP}`) return [];
    const flagged = cells.filter((near) => shown[near] === "F");
    return flagged.length === min && !flagged.includes(cell) ? flagged : [];
  });
  return [...new Set(flags)].sort((a, b) => a - b);
}

/** Looks for the flags behind an ambush at `cell`, from what the player saw before and after it. */
export function blameFlags(before: Sight, after: Sight, board: Cells, cell: number): Blame | null {
  const flags = flagsClearing(before, cell);
  if (flags.length === 0) return null;
  const position = positionOf(after);
  const { risks } = solve(position);
  const doubted = flags.filter((flag) => risks.get(flag) !== 1);
  const disproved = doubted.filter((flag) => !risks.get(flag));
  const suspects = disproved.length > 0 ? disproved : doubted;
  const places = listed(suspects.map((flag) => position.grid.nameOf(flag)));
  const fault = suspects.length === 1
    ? `Your flag at ${places} was wrong`
    : `Your flags at ${places} were ${disproved.length > 0 ? "wrong" : "not all right"}`;
  return {
    suspects,
    wrong: flags.filter((flag) => glyphAt(board, flag) !== MONSTER),
    words: `${fault}, which made ${position.grid.nameOf(cell)} look safe.`,
  };
}
