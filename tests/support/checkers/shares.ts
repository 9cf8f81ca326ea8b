/** Where fair floors put their monsters, against classic ones. */
import { glyphAt } from "../../../engine/dungeon/rules/cells.ts";
import { dealFloor } from "../../../engine/dungeon/rules/floor.ts";
import { DUNGEON_1, MODES } from "../../../engine/dungeon/rules/figures.ts";
import { chanceOf } from "../../../engine/rng.ts";
import { times } from "../games/runs.ts";

const REGIONS = {
  "ring": (x, y) => x === 0 || x === 19 || y === 0 || y === 9,
  "top left": (x, y) => x < 10 && y < 5,
  "top right": (x, y) => x >= 10 && y < 5,
  "bottom left": (x, y) => x < 10 && y >= 5,
  "bottom right": (x, y) => x >= 10 && y >= 5,
};

/** For each region, its monsters on fair floors divided by its monsters on classic ones. */
export function monsterShares(floor, seeds) {
  const [classic, fair] = [false, true].map((fair) =>
    times(
      seeds,
      (seed) =>
        dealFloor({ ...DUNGEON_1, ...fair && MODES.fair }, chanceOf(`${seed}`), floor).board,
    )
      .flatMap((board) => times(200, (cell) => cell).filter((cell) => glyphAt(board, cell) === "E"))
  );
  return Object.fromEntries(
    Object.entries(REGIONS).map(([name, holds]) => {
      const count = (cells) =>
        cells.filter((cell) => holds(cell % 20, Math.floor(cell / 20))).length;
      return [name, count(fair) / count(classic)];
    }),
  );
}
