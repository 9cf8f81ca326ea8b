/**
 * Dungeon floors drawn as text. A diagram is the top left corner of a floor:
 * `@` the player, `.` a number, a glyph for a revealed tile, `E7` a revealed monster of strength 7,
 * `?` a hidden empty tile, `?E` a hidden monster, `F` and `FE` the same under a flag.
 */
import assert from "node:assert/strict";
import { EMPTY, FLAGGED, HIDDEN, makeBoard, REVEALED } from "../../engine/dungeon/board.ts";
import { FLOOR } from "../../engine/dungeon/rules.ts";
import { deal, see } from "./runs.ts";

function tokensOf(diagram) {
  return diagram.trim().split("\n").map((line) => line.trim().split(/ +/));
}

/** A run on this floor. The tiles outside the diagram are `fill`; other options set the state. */
export function dungeonOf(
  diagram,
  { mode = "classic", fill = ".", seed = "diagram", ...state } = {},
) {
  const rows = tokensOf(diagram);
  const tokens = FLOOR.cells.map((cell) => rows[Math.floor(cell / 20)]?.[cell % 20] ?? fill);
  const glyphs = tokens.map((token) => /^[?F]?([A-EG-Za-z])/.exec(token)?.[1] ?? EMPTY);
  const covers = { "?": HIDDEN, F: FLAGGED };
  const board = makeBoard(glyphs, (cell) => covers[tokens[cell][0]] ?? REVEALED);
  const foes = Object.fromEntries(
    tokens.flatMap((token, cell) => token[0] === "E" ? [[cell, Number(token.slice(1)) || 1]] : []),
  );
  const run = deal("dungeon", mode, seed);
  return { ...run, state: { ...run.state, board, foes, at: tokens.indexOf("@"), ...state } };
}

/** Asserts what the player sees in the top left corner. */
export function assertShows(run, diagram) {
  const expected = tokensOf(diagram).map((row) => row.join(""));
  const actual = expected.map((row, y) => see(run).rows[y].slice(0, row.length));
  assert.deepEqual(actual, expected);
}
