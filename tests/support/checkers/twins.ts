/** For each game that hides something: another state that a player could not tell from this one. */
import assert from "node:assert/strict";
import { coverAt, glyphAt, makeCells, REVEALED } from "../../../engine/dungeon/rules/cells.ts";
import { Grid } from "../../../engine/grid.ts";
import { readPuzzles, writePuzzles } from "../../../engine/puzzles/plan.ts";
import { allLetterings, exitsOf, ROOMS } from "../../../engine/wumpus/rules/cave.ts";
import {
  packFootprint,
  printsOf,
  unpackFootprint,
} from "../../../engine/wumpus/rules/footprint.ts";
import { editionOf, see } from "../games/runs.ts";

/** A set of puzzles, in any game, hides the puzzles that are still waiting. */
export function twinOfSet(run, rng) {
  const { bank } = editionOf(run);
  const others = readPuzzles(run.state.waiting).map(({ grade }) => rng.pick(bank.ofGrade(grade)));
  return { ...run.state, waiting: writePuzzles(others) };
}

export const TWINS = {
  /** Hidden tiles change places wherever no number shows it. */
  dungeon(run, rng) {
    const [{ board }, view] = [run.state, see(run)];
    const { cells, neighbours } = Grid.under(view);
    const glyphs = cells.map((cell) => glyphAt(board, cell));
    const hidden = cells.filter((cell) => coverAt(board, cell) !== REVEALED);
    const shown = (cell) =>
      Math.min(view.doom ? 3 : 8, neighbours[cell].filter((near) => glyphs[near] === "E").length);
    const numbers = () => cells.map((cell) => board[cell] === "_" ? shown(cell) : "").join();
    const before = numbers();
    for (let tries = 0; tries < 300; tries++) {
      const [a, b] = [rng.pick(hidden), rng.pick(hidden)];
      [glyphs[a], glyphs[b]] = [glyphs[b], glyphs[a]];
      if (numbers() !== before) [glyphs[a], glyphs[b]] = [glyphs[b], glyphs[a]];
    }
    return { ...run.state, board: makeCells(glyphs, (cell) => coverAt(board, cell)) };
  },

  /** Dangers move, and where rooms have no fixed numbers the whole cave turns. */
  wumpus(run, rng) {
    const { state } = run;
    const step = (room, first, size, by) => first + (room - first + by) % size;
    const turn = (room) =>
      see(run).passages
        ? room
        : room <= 5
        ? step(room, 1, 5, 1)
        : room <= 15
        ? step(room, 6, 10, 2)
        : step(room, 16, 5, 1);
    assert.deepEqual(exitsOf(turn(8)).toSorted(), exitsOf(8).map(turn).toSorted());
    const turnPrint = (packed) =>
      packFootprint({ ...unpackFootprint(packed), room: turn(unpackFootprint(packed).room) });
    while (true) {
      const [wumpus, ...rest] = rng.shuffle(ROOMS.filter((room) => room !== turn(state.hunter)));
      const twin = {
        ...state,
        labels: state.labels &&
          ROOMS.map((room) => state.labels[ROOMS.findIndex((from) => turn(from) === room)]),
        lettering: state.lettering && rng.pick(allLetterings()),
        hunter: turn(state.hunter),
        wumpus,
        pits: rest.slice(0, 2),
        bats: rest.slice(2, 4),
        visits: state.visits.map(turnPrint),
        trail: printsOf(state.trail).map(turnPrint),
        flights: state.flights.map(() => [rest[4], rest[5]]),
      };
      if (`${see({ ...run, state: twin }).warnings}` === `${see(run).warnings}`) return twin;
    }
  },
};
