/** The rules of a dungeon puzzle: one `go X Y` on a tile that is certainly safe. */
import { Grid } from "../../grid.ts";
import { Bank } from "../../puzzles/bank.ts";
import type { Attempt, PuzzleKind } from "../../puzzles/kind.ts";
import { parseDungeonMove } from "../rules/moves.ts";
import { BANK_1 } from "./bank_1.ts";
import { readEntry } from "./entry.ts";
import { explain, type Reason } from "./explain.ts";
import { ORIENTATIONS, turnCell, turnRows } from "./orientation.ts";
import type { PuzzleView } from "./position.ts";

/** Returns the cell that a move names, in the puzzle as it stands in the bank. */
function cellOfMove({ puzzle, orientation }: Attempt, move: string): number | undefined {
  const grid = Grid.under(readEntry(puzzle.text));
  return grid.cells.find((cell) => {
    const { x, y } = turnCell(grid, orientation, cell);
    return move === `go ${x} ${y}`;
  });
}

export const DUNGEON_PUZZLES_1: PuzzleKind<PuzzleView, Reason> = {
  bank: new Bank("dungeon", BANK_1),
  orientations: ORIENTATIONS,
  refusals: {
    "off-map": "That tile is off the board.",
    "not-hidden": "That tile is already shown. Choose a hidden one.",
  },
  readMove(text) {
    // There is only one verb, so it may be left out.
    const move = parseDungeonMove(text) ?? parseDungeonMove(`go ${text}`);
    return move?.kind === "go" && typeof move.target === "object" ? move.text : undefined;
  },
  judge(attempt, move) {
    const [{ rows, safe }, chosen] = [readEntry(attempt.puzzle.text), cellOfMove(attempt, move)];
    if (chosen === undefined) return { refusal: "off-map" };
    if (rows.join("")[chosen] !== "?") return { refusal: "not-hidden" };
    return { right: safe.some(({ cell }) => cell === chosen), messages: [] };
  },
  view({ puzzle, orientation }) {
    const { rows, monsters } = readEntry(puzzle.text);
    return { rows: turnRows(rows, orientation), monsters };
  },
  explain(attempt) {
    const { puzzle, orientation, moves: [move] } = attempt;
    const chosen = move === undefined ? undefined : cellOfMove(attempt, move);
    return explain(readEntry(puzzle.text), orientation, chosen);
  },
};
