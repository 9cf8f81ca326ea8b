/** Dungeon runs that start from a diagram, in the notation of `engine/dungeon/rules/diagram.ts`. */
import assert from "node:assert/strict";
import { deal, see, times } from "./runs.ts";

function tokensOf(diagram) {
  return diagram.trim().split("\n").map((line) => line.trim().split(/ +/));
}

/** A run on this floor. The tiles outside the diagram are `fill`; other options set the state. */
export function dungeonOf(
  diagram,
  { mode = "classic", fill = ".", seed = "diagram", ...state } = {},
) {
  const rows = tokensOf(diagram);
  const setup = times(10, (y) => times(20, (x) => rows[y]?.[x] ?? fill).join(" ")).join("/");
  const run = deal("dungeon", mode, seed, { setup });
  return { ...run, state: { ...run.state, ...state } };
}

/** Asserts what the player sees in the top left corner. */
export function assertShows(run, diagram) {
  const expected = tokensOf(diagram).map((row) => row.join(""));
  const actual = expected.map((row, y) => see(run).rows[y].slice(0, row.length));
  assert.deepEqual(actual, expected);
}
