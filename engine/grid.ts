/**
 * Geometry for the games played on a grid. A cell is a number, counted row by row from 0 at the top
 * left. A direction is one of the keys w, a, s and d.
 */

/** The four directions, in the order that every path search tries them. */
export const DIRECTIONS = ["w", "a", "s", "d"] as const;
export type Direction = typeof DIRECTIONS[number];

/** What each key is called in a sentence. */
export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = {
  w: "up",
  a: "left",
  s: "down",
  d: "right",
};

export interface Point {
  readonly x: number;
  readonly y: number;
}

const OFFSETS: Readonly<Record<Direction, Point>> = {
  w: { x: 0, y: -1 },
  a: { x: -1, y: 0 },
  s: { x: 0, y: 1 },
  d: { x: 1, y: 0 },
};

export function isDirection(text: string): text is Direction {
  return Object.hasOwn(OFFSETS, text);
}

/** Splits a text made only of w, a, s and d into one move a letter. Other text is one move. */
export function splitKeys(text: string): string[] {
  return /^[wasd ]+$/.test(text) ? [...text.replaceAll(" ", "")] : [text];
}

/** The geometry of a rectangle of cells. */
export class Grid {
  static readonly #made = new Map<string, Grid>();

  readonly cells: readonly number[];
  #neighbours?: readonly (readonly number[])[];
  #sides?: readonly (readonly number[])[];

  private constructor(readonly width: number, readonly height: number) {
    this.cells = Array.from({ length: width * height }, (_, cell) => cell);
  }

  /**
   * Returns the grid of this size. Grids are cached, so each builds its lookup tables only once.
   */
  static of(width: number, height: number): Grid {
    const size = `${width} ${height}`;
    if (!Grid.#made.has(size)) Grid.#made.set(size, new Grid(width, height));
    return Grid.#made.get(size)!;
  }

  /** Returns the grid that has the size of a view's rows. */
  static under({ rows }: { readonly rows: readonly string[] }): Grid {
    return Grid.of(rows[0].length, rows.length);
  }

  /** For each cell, the adjacent cells, including the diagonal ones. */
  get neighbours(): readonly (readonly number[])[] {
    return this.#neighbours ??= this.cells.map((cell) => this.around(cell, 1));
  }

  /** For each cell, the cells that share a side with it, in the order w, a, s, d. */
  get sides(): readonly (readonly number[])[] {
    return this.#sides ??= this.cells.map((cell) =>
      DIRECTIONS.flatMap((direction) => this.beside(cell, direction) ?? [])
    );
  }

  /** Returns a cell as `x,y`, the form that messages show and moves accept. */
  nameOf(cell: number): string {
    const { x, y } = this.pointOf(cell);
    return `${x},${y}`;
  }

  pointOf(cell: number): Point {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  /** Returns the cell at a point, which must be on the grid. */
  cellOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  /** Returns the cell at a point, or undefined if the point is off the grid. */
  cellAt(x: number, y: number): number | undefined {
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? y * this.width + x : undefined;
  }

  /** Returns the next cell in a direction, or undefined at the edge. */
  beside(cell: number, direction: Direction): number | undefined {
    const { x, y } = this.pointOf(cell);
    return this.cellAt(x + OFFSETS[direction].x, y + OFFSETS[direction].y);
  }

  /** Returns the other cells within `reach` columns and `reach` rows of a cell, row by row. */
  around(cell: number, reach: number): number[] {
    const { x, y } = this.pointOf(cell);
    const cells: number[] = [];
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++) {
        const other = this.cellAt(x + dx, y + dy);
        if (other !== undefined && other !== cell) cells.push(other);
      }
    }
    return cells;
  }

  /** Splits a string that has one character for each cell into rows. */
  rowsOf(glyphs: string): string[] {
    const rows: string[] = [];
    for (let at = 0; at < glyphs.length; at += this.width) {
      rows.push(glyphs.slice(at, at + this.width));
    }
    return rows;
  }
}
