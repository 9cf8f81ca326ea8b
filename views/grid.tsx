/** What the two grid games share on screen: the board's frame, the direction pad, the four sides. */
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { type Direction, DIRECTION_NAMES, DIRECTIONS, type Grid } from "../engine/grid.ts";
import { capitalised } from "./format.ts";

/**
 * One cell's HTML. The spaces make the board line up in a text browser; CSS draws a grid instead.
 * Boards are joined from strings since they are most of the work of a move. No user's text is ever
 * in one.
 */
export function cellHtml(glyph: string, classes = "", corner?: number): string {
  const attributes = (classes && ` class="${classes}"`) +
    (corner === undefined ? "" : ` data-n="${corner}"`);
  return `<i${attributes}>${` ${glyph}`.slice(-2)} </i>`;
}

function rulerHtml(value: number | ""): string {
  return `<small>${String(value).padStart(2)} </small>`;
}

interface GridBoardProps {
  readonly width: number;
  readonly cells: readonly string[];
  readonly label: string;
  /** Numbers the rows and columns. */
  readonly rulers?: boolean;
}

export function GridBoard({ width, cells, label, rulers }: GridBoardProps): Child {
  // Each row is an element, so that a swap skips, and a browser need not lay out, the unchanged ones.
  let html = rulers
    ? `<span>${rulerHtml("")}${cells.slice(0, width).map((_, x) => rulerHtml(x)).join("")}</span>`
    : "";
  for (let first = 0; first < cells.length; first += width) {
    const ruler = rulers ? rulerHtml(first / width) : "";
    html += `\n<span>${ruler}${cells.slice(first, first + width).join("")}</span>`;
  }
  return <pre class="board" role="img" aria-label={label} data-width={width}>{raw(html)}</pre>;
}

export function Pad(): Child {
  return (
    <div class="pad">
      {DIRECTIONS.map((key) => (
        <>
          <button type="submit" name="moves" value={key}>
            {capitalised(DIRECTION_NAMES[key])}
          </button>
          {" "}
        </>
      ))}
    </div>
  );
}

/** `Up: 2. Left: wall. ...` */
export function describeSides(grid: Grid, at: number, describe: (cell: number) => string): string {
  return DIRECTIONS.map((direction: Direction) => {
    const cell = grid.beside(at, direction);
    return `${capitalised(DIRECTION_NAMES[direction])} ${
      cell === undefined ? "wall" : describe(cell)
    }.`;
  }).join(" ");
}

/** `3 left and 1 up`. */
export function describeOffset(grid: Grid, from: number, to: number): string {
  const [a, b] = [grid.pointOf(from), grid.pointOf(to)];
  const parts = [
    b.x !== a.x && `${Math.abs(b.x - a.x)} ${b.x < a.x ? "left" : "right"}`,
    b.y !== a.y && `${Math.abs(b.y - a.y)} ${b.y < a.y ? "up" : "down"}`,
  ];
  return parts.filter(Boolean).join(" and ");
}
