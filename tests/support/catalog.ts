/** What some seeds deal, as text for a person to read. */
import { gameOf } from "../../engine/games.ts";
import { chanceOf } from "../../engine/rng.ts";
import { startRun } from "../../engine/run.ts";
import { EVERY_MODE, play } from "./runs.ts";

const SEEDS = ["gloam", "wumpus 1972", "0123456789abcdef0123456789abcdef"];

function describe(run) {
  const view = gameOf(run).view(run.state, chanceOf(run.seed));
  if (run.game === "wumpus") return [JSON.stringify(view.cave)];
  return view.foes ? [...view.rows, view.foes.map((foe) => foe.strength).join(" ")] : view.rows;
}

/** Steps beside a staircase with test commands, and takes it. */
function nextFloor(run) {
  const stairs = describe(run).join("").indexOf("U");
  const [x, y] = [stairs % 20, Math.floor(stairs / 20)];
  return play(run, "@reveal", `@x ${x === 0 ? 1 : x - 1}`, `@y ${y}`, x === 0 ? "a" : "d");
}

export function writeCatalog(version) {
  const lines = [];
  for (const [game, mode] of EVERY_MODE) {
    for (const seed of SEEDS) {
      let run = startRun({ game, mode, version, seed });
      lines.push(`# ${game} ${mode}, seed "${seed}"`, ...describe(run), "");
      for (
        let floor = 2;
        floor <= ({ classic: 7, fair: 5 }[mode] ?? 1) && game === "dungeon";
        floor++
      ) {
        run = nextFloor(run);
        lines.push(`floor ${floor}`, ...describe(run), "");
      }
    }
  }
  return lines.join("\n");
}
