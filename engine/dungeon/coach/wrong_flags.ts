/** Finds the wrong flags that made a monster's tile look safe, to explain a death. */
import { listed } from "../../text.ts";
import { type Cells, DOOM_CAP, glyphAt, MONSTER } from "../rules/cells.ts";
import { positionOf, type Sight } from "../solver/position.ts";
import { solve } from "../solver/solve.ts";

export interface Blame {
  /**
   * The flags that the player can now prove wrong. If there are none, the flags that might be
   * wrong.
   */
  readonly suspects: readonly number[];
  /**
   * The flags that really were wrong. This can reveal hidden tiles, so it is secret during a
   * contest.
   */
  readonly wrong: readonly number[];
  /** A sentence about the suspects. */
  readonly words: string;
}

/** The extra fields of a decision that ended in death. */
export interface Fatal {
  /** The flags that led to the death. */
  readonly blame?: Blame | null;
  /**
   * Whether the death came partway through a move, so that no turn of the replay shows its board.
   */
  readonly midMove?: boolean;
}

/** Returns the flags that satisfy a number beside `cell`, and so make `cell` look safe. */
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

/**
 * Returns the flags to blame for an ambush at `cell`, given the views before and after, or null if
 * there are none.
 */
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
