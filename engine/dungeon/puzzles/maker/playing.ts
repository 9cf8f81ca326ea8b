/** Plays random boards, to find positions as they come up in a real game. */
import { Grid } from "../../../grid.ts";
import type { Rng } from "../../../rng.ts";
import { safeTilesOf } from "../placing.ts";
import { MAX_HIDDEN, Position, unionOf } from "../position.ts";

const SIZES = [[5, 5], [6, 5], [6, 6], [7, 6], [7, 6], [7, 7], [7, 7], [7, 7]];

/** The share of a board's tiles that hold a monster, in percent. */
const DENSITY = { least: 18, most: 36 };

/** With fewer hidden tiles than this, there is too little to choose from. */
const MIN_HIDDEN = 8;

/** Yields the positions of one board, whose player opens the plainest safe tile each time. */
export function* positionsOfBoard(rng: Rng): Generator<Position> {
  const [width, height] = rng.pick(SIZES);
  const grid = Grid.of(width, height);
  const { cells, neighbours } = grid;
  const monsters = Math.round(cells.length * rng.int(DENSITY.least, DENSITY.most) / 100);
  const start = rng.pick(cells);
  const far = cells.filter((cell) => cell !== start && !neighbours[start].includes(cell));
  const lairs = new Set(rng.shuffle(far).slice(0, monsters));
  const glyphs = cells.map(() => "?");
  const hiddenAround = (cell: number): number[] =>
    neighbours[cell].filter((other) => glyphs[other] === "?");

  function open(cell: number): void {
    if (glyphs[cell] !== "?") return;
    glyphs[cell] = String(neighbours[cell].filter((other) => lairs.has(other)).length);
    if (glyphs[cell] === "0") neighbours[cell].forEach(open);
  }

  for (open(start);;) {
    const around = cells.filter((cell) => !"?E".includes(glyphs[cell])).map(hiddenAround);
    const givenAway = around.filter((tiles) => tiles.every((cell) => lairs.has(cell))).flat();
    for (const cell of givenAway) glyphs[cell] = "E";

    const hidden = cells.filter((cell) => glyphs[cell] === "?");
    const empty = hidden.filter((cell) => !lairs.has(cell));
    if (hidden.length < MIN_HIDDEN || empty.length === 0) return;
    let choices = around.filter((tiles) => !tiles.some((cell) => lairs.has(cell))).flat();
    if (hidden.length <= MAX_HIDDEN) {
      const position = new Position({ rows: grid.rowsOf(glyphs.join("")), monsters });
      yield position;
      if (choices.length === 0) choices = position.cellsOf(safeTilesOf(position.numbers));
      // A player who is stuck makes a lucky guess, beside a number if they can.
      if (choices.length === 0) {
        choices = position.cellsOf(unionOf(position.numbers)).filter((cell) => !lairs.has(cell));
      }
    }
    if (choices.length === 0) choices = around.flat().filter((cell) => !lairs.has(cell));
    open(rng.pick(choices.length > 0 ? choices : empty));
  }
}
