/** What some seeds deal, as text for a person to read. */
import { resultsOf } from "../../../engine/puzzles/set.ts";
import { chanceOf } from "../../../engine/rng.ts";
import { delveLevelsOf } from "./delve.ts";
import { levelsOf } from "./descent.ts";
import { isVault } from "./robber.ts";
import { deal, play, puzzleMove, rulesOf, see } from "./runs.ts";

const MODES = [
  ["amulet", "classic"],
  ...["classic", "shuffled", "lettered"].map((mode) => ["wumpus", mode]),
  ...["classic", "doom", "fair", "daily"].map((mode) => ["dungeon", mode]),
];
const SEEDS = ["gloam", "wumpus 1972", "0123456789abcdef0123456789abcdef"];

function describe(run) {
  const view = rulesOf(run).view(run.state, chanceOf(run.seed));
  if (run.game === "wumpus") return [JSON.stringify(view.cave)];
  // A vault's opening goes beside it, since what the first 0 floods is part of the deal.
  if (isVault(run)) return view.rows.map((row, y) => `${row}  ${view.seen[y]}`);
  return view.foes ? [...view.rows, view.foes.map((foe) => foe.strength).join(" ")] : view.rows;
}

/** Steps beside a staircase with test commands, and takes it. */
function nextFloor(run) {
  const stairs = describe(run).join("").indexOf("U");
  const [x, y] = [stairs % 20, Math.floor(stairs / 20)];
  return play(run, "@reveal", `@x ${x === 0 ? 1 : x - 1}`, `@y ${y}`, x === 0 ? "a" : "d");
}

export function writeCatalog(version, modes = MODES) {
  const lines = [];
  for (const [game, mode] of modes) {
    for (const seed of SEEDS) {
      let run = deal(game, mode, seed, { version });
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

export function writeDescentCatalog() {
  return SEEDS.flatMap((seed) =>
    levelsOf(seed).flatMap(({ level, par, rows, monsters }) => [
      `# seed "${seed}", level ${level}, par ${par}`,
      ...rows,
      monsters.map(({ glyph, x, y }) => `${glyph}${x},${y}`).join(" "),
      "",
    ])
  ).join("\n");
}

export function writeDelveCatalog() {
  return SEEDS.flatMap((seed) =>
    delveLevelsOf(seed).flatMap(({ view: { level, par, rows, monsters }, told: { pair } }) => [
      [`# seed "${seed}"`, `level ${level}`, `par ${par}`, ...pair].join(", "),
      ...rows,
      monsters.map(({ glyph, x, y }) => `${glyph}${x},${y}`).join(" "),
      "",
    ])
  ).join("\n");
}

/** Each puzzle of a set or a climb, as it is first shown to a player who gives up only the fourth. */
function* describePuzzles(run) {
  for (let nth = 1; !run.outcome; nth++) {
    const { grade, number } = resultsOf(run.state).at(-1);
    yield `grade ${grade}, number ${number}: ${see(run).rows.join("/")}`;
    while (!run.outcome && !see(run).answer) {
      run = play(run, nth === 4 ? "hint" : puzzleMove(run, see(run)));
    }
    if (!run.outcome) run = play(run, "next");
  }
}

export function writePuzzleCatalog(modes) {
  return modes.flatMap(([game, mode]) =>
    SEEDS.flatMap((seed) => [
      `# ${game} ${mode}, seed "${seed}"`,
      ...describePuzzles(deal(game, mode, seed)),
      "",
    ])
  ).join("\n");
}
