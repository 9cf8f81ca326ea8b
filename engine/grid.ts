/** What the grid games share: squares numbered row by row, and the four keys. */

/** The four keys, in the order in which ways are searched. */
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

/** Reads a word of w, a, s and d as that many moves. */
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

  /** There is one grid of each size, so that its tables are worked out once. */
  static of(width: number, height: number): Grid {
    const size = `${width} ${height}`;
    if (!Grid.#made.has(size)) Grid.#made.set(size, new Grid(width, height));
    return Grid.#made.get(size)!;
  }

  /** The grid that a view's rows are drawn on. */
  static under({ rows }: { readonly rows: readonly string[] }): Grid {
    return Grid.of(rows[0].length, rows.length);
  }

  /** The up to eight cells around each cell. */
  get neighbours(): readonly (readonly number[])[] {
    return this.#neighbours ??= this.cells.map((cell) => this.around(cell, 1));
  }

  /** The cells on the up to four sides of each cell, in the order w, a, s, d. */
  get sides(): readonly (readonly number[])[] {
    return this.#sides ??= this.cells.map((cell) =>
      DIRECTIONS.flatMap((direction) => this.beside(cell, direction) ?? [])
    );
  }

  /** A cell as a sentence names it, and as a move takes it. */
  nameOf(cell: number): string {
    const { x, y } = this.pointOf(cell);
    return `${x},${y}`;
  }

  pointOf(cell: number): Point {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  /** The cell at a point that is on the grid. */
  cellOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  /** The cell at a point, unless the point is off the edge. */
  cellAt(x: number, y: number): number | undefined {
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? y * this.width + x : undefined;
  }

  /** The cell on one side of another, unless that is off the edge. */
  beside(cell: number, direction: Direction): number | undefined {
    const { x, y } = this.pointOf(cell);
    return this.cellAt(x + OFFSETS[direction].x, y + OFFSETS[direction].y);
  }

  /** The other cells at most `reach` king's moves away, row by row. */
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

  /** Cuts a string of one character a cell into rows. */
  rowsOf(glyphs: string): string[] {
    const rows: string[] = [];
    for (let at = 0; at < glyphs.length; at += this.width) {
      rows.push(glyphs.slice(at, at + this.width));
    }
    return rows;
  }
}
