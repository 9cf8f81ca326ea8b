/** Explains an answer: the proof of a safe tile, and for a miss a placing that shows why it is one. */
import type { Point } from "../../grid.ts";
import type { Entry } from "./entry.ts";
import { type Bound, type StepKind, stepsTo } from "./fact.ts";
import { turnCell } from "./orientation.ts";
import { findPlacing } from "./placing.ts";
import { Position, type Tiles } from "./position.ts";
import { proverOf } from "./proof.ts";

/** One step of a proof. It claims that `tiles` hold exactly, at least or at most so many `monsters`. */
export interface ProofStep {
  readonly kind: StepKind;
  /** The number that it reads. Null if it reads the count, or is a supposition. */
  readonly number: Point | null;
  /** The earlier steps that it rests on, counted from 0. */
  readonly uses: readonly number[];
  readonly tiles: readonly Point[];
  readonly bound: Bound;
  readonly monsters: number;
}

export interface Reason {
  /** The tile that the player chose. Null if they gave the puzzle up. */
  readonly chosen: Point | null;
  /** Every tile that was a right answer. */
  readonly safe: readonly Point[];
  /** The tile that `proof` is about: the chosen one if it is safe, or else the easiest. */
  readonly proved: Point;
  readonly proof: readonly ProofStep[];
  /** After a wrong tile: a place for every hidden monster that fits, with one on that tile. */
  readonly placing: readonly Point[] | null;
}

/** `chosen` is a cell of the puzzle as it stands in the bank. The result is turned as it is shown. */
export function explain(entry: Entry, orientation: number, chosen: number | undefined): Reason {
  const position = new Position(entry);
  const { grid, numbers, count } = position;
  const pointOf = (cell: number): Point => turnCell(grid, orientation, cell);
  const pointsOf = (tiles: Tiles): Point[] =>
    position.cellsOf(tiles).map(pointOf).sort((a, b) => a.y - b.y || a.x - b.x);

  const proved = entry.safe.find(({ cell }) => cell === chosen) ?? entry.safe[0];
  const needed = numbers.filter(({ cell }) => proved.numbers.includes(cell!));
  const facts = stepsTo(proverOf(needed, count)(position.tilesOf([proved.cell]))!);
  const isWrong = chosen !== undefined && chosen !== proved.cell;
  return {
    chosen: chosen === undefined ? null : pointOf(chosen),
    safe: entry.safe.map(({ cell }) => pointOf(cell)),
    proved: pointOf(proved.cell),
    proof: facts.map(({ kind, clue, uses, tiles, bound, monsters }) => ({
      kind,
      number: clue && clue.cell !== null ? pointOf(clue.cell) : null,
      uses: uses.map((fact) => facts.indexOf(fact)).sort((a, b) => a - b),
      tiles: pointsOf(tiles),
      bound,
      monsters,
    })),
    placing: isWrong
      ? pointsOf(findPlacing([...numbers, count], position.tilesOf([chosen]))!)
      : null,
  };
}
