/** A puzzle's position, read as clues: each says how many monsters a group of hidden tiles holds. */
import { Grid } from "../../grid.ts";

/** What a player sees. `rows` has `?`, `E` and digits, and `monsters` counts the shown ones too. */
export interface PuzzleView {
  readonly rows: readonly string[];
  readonly monsters: number;
}

/** A set of hidden tiles, with one bit for each tile in `Position.hidden`. */
export type Tiles = number;

/** A position has no more hidden tiles than this, so that a set of them fits in an integer. */
export const MAX_HIDDEN = 30;

export interface Clue {
  /** The cell of the number, or null if this clue is the count of monsters. */
  readonly cell: number | null;
  readonly tiles: Tiles;
  /** How many monsters those tiles hold. */
  readonly needs: number;
  /** How many more it has that are already shown. */
  readonly shown: number;
}

export function sizeOf(tiles: Tiles): number {
  let size = 0;
  for (let left = tiles; left !== 0; left &= left - 1) size++;
  return size;
}

export function firstOf(tiles: Tiles): Tiles {
  return tiles & -tiles;
}

export function unionOf(groups: readonly { readonly tiles: Tiles }[]): Tiles {
  return groups.reduce((all, { tiles }) => all | tiles, 0);
}

export function shownMonstersIn({ rows }: PuzzleView): number {
  return rows.join("").split("E").length - 1;
}

export class Position {
  readonly grid: Grid;
  readonly hidden: readonly number[];
  /** The numbers that touch a hidden tile. */
  readonly numbers: readonly Clue[];
  readonly count: Clue;

  constructor(readonly view: PuzzleView) {
    const [grid, glyphs] = [Grid.under(view), view.rows.join("")];
    this.grid = grid;
    this.hidden = grid.cells.filter((cell) => glyphs[cell] === "?");
    const clueOf = (cell: number | null, cells: readonly number[], total: number): Clue => {
      const shown = cells.filter((other) => glyphs[other] === "E").length;
      return { cell, tiles: this.tilesOf(cells), needs: total - shown, shown };
    };
    this.numbers = grid.cells.filter((cell) => !"?E".includes(glyphs[cell]))
      .map((cell) => clueOf(cell, grid.neighbours[cell], Number(glyphs[cell])))
      .filter(({ tiles }) => tiles !== 0);
    this.count = clueOf(null, grid.cells, view.monsters);
  }

  /** Returns the set of those cells that are hidden. */
  tilesOf(cells: readonly number[]): Tiles {
    return cells.reduce((tiles, cell) => {
      const bit = this.hidden.indexOf(cell);
      return bit < 0 ? tiles : tiles | 1 << bit;
    }, 0);
  }

  cellsOf(tiles: Tiles): number[] {
    return this.hidden.filter((_, bit) => tiles >> bit & 1);
  }
}
