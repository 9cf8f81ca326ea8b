/** Solves, grades and labels a delve puzzle from its view, by the description in docs/puzzles.md. */
import { movesWith, press } from "./delve_checker.ts";

const SIDES = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] };

/** The points that each grade allows. */
const BANDS = [
  [2, 5],
  [6, 7],
  [8, 8],
  [9, 10],
  [11, 11],
  [12, 13],
  [14, 14],
  [15, 16],
  [17, 17],
  [18, 18],
  [19, 20],
  [21, Infinity],
];

/**
 * Gives a test of whether the stairs are within some moves of a tile, with no monster in the way. A
 * leap goes over anything, and a swap is supposed to find a monster wherever one would help.
 */
function reachOn(ground) {
  const known = new Map();
  return function isWithin(x, y, moves, tools) {
    if (!".>".includes(ground[y]?.[x] ?? "#") || moves < 0) return false;
    if (ground[y][x] === ">") return true;
    const [leap, swap] = [tools.includes("leap"), tools.includes("swap")];
    const name = x + 10 * y + 100 * moves + 10_000 * leap + 20_000 * swap;
    if (!known.has(name)) {
      const without = (used) => tools.filter((tool) => tool !== used);
      known.set(
        name,
        Object.values(SIDES).some(([dx, dy]) => {
          const lands = (gap, left) => isWithin(x + gap * dx, y + gap * dy, moves - 1, left);
          const isOpen = (gap) => ground[y + gap * dy]?.[x + gap * dx] !== "#";
          return lands(1, tools) || leap && lands(2, without("leap")) ||
            swap && isOpen(1) &&
              (lands(2, without("swap")) || isOpen(2) && lands(3, without("swap")));
        }),
      );
    }
    return known.get(name);
  };
}

/** Gives every winning line within the moves, and the length of the longest false trail. */
export function explore(start, moves) {
  const [isWithin, known] = [reachOn(start.ground), new Map()];
  function from(world, left) {
    if (world.out) return { ways: [[]] };
    const name = `${left} ${
      world.ground === start.ground || world.ground
    } ${world.x}${world.y} ${world.tools} ${
      world.monsters.map(({ glyph, x, y, blows }) => glyph + x + y + blows)
    }`;
    if (known.has(name)) return known.get(name);
    const [ways, trails] = [[], [0]];
    for (const move of movesWith(world.tools)) {
      // A wall takes a move and gains no ground. It is slow to try, so it is ruled out first.
      if (move.startsWith("block") && !isWithin(world.x, world.y, left - 1, world.tools)) continue;
      const next = press(world, move);
      if (!next || next.hurt || !isWithin(next.x, next.y, left - 1, next.tools)) continue;
      const rest = from(next, left - 1);
      ways.push(...rest.ways.map((way) => [move, ...way]));
      if (rest.ways.length === 0) trails.push(rest.trail + 1);
    }
    return known.set(name, { ways, trail: Math.max(...trails) }).get(name);
  }
  return from(start, moves);
}

const toolsIn = (way) => way.filter((move) => !(move in SIDES)).map((move) => move.split(" ")[0]);
const fewestTools = (ways) => Math.min(...ways.map((way) => toolsIn(way).length));

export function gradeOf(start, { ways, trail }) {
  const points = ways[0].length + start.tools.length + fewestTools(ways) + trail;
  return 1 + BANDS.findIndex(([least, most]) => least <= points && points <= most);
}

/** Says whether a move takes the player or a throw over a chasm, or a shoved monster down one. */
function crossesChasm(world, move) {
  const [tool, key] = move.split(" ");
  if (!key || tool === "block") return false;
  const [dx, dy] = SIDES[key];
  const tile = (gap) => world.ground[world.y + gap * dy]?.[world.x + gap * dx];
  const monster = (gap) =>
    world.monsters.find(({ x, y }) => x === world.x + gap * dx && y === world.y + gap * dy);
  if (tool === "leap") return tile(1) === "~";
  if (tool === "shove" && monster(1).glyph === "G") return false;
  const passed = [];
  let gap = tool === "shove" ? 2 : 1;
  while (!monster(gap) && [".", "~", ...tool === "shove" ? [] : [">"]].includes(tile(gap))) {
    passed.push(tile(gap++));
  }
  return passed.includes("~");
}

/** Says whether a first move is a `tool`, a `strike`, an `advance` on the stairs or a `retreat`. */
export function openingOf(start, move) {
  if (!(move in SIDES)) return "tool";
  const [isWithin, next] = [reachOn(start.ground), press(start, move)];
  if (next.x === start.x && next.y === start.y) return "strike";
  let steps = 0;
  while (!isWithin(start.x, start.y, steps, [])) steps++;
  return isWithin(next.x, next.y, steps - 1, []) ? "advance" : "retreat";
}

export function themesOf(start, { ways }) {
  const needed = start.tools.filter((tool) => ways.every((way) => toolsIn(way).includes(tool)));
  const opening = openingOf(start, ways[0][0]);
  const hitsAtOnce = movesWith(needed).filter((move) => /^(shove|throw|swap)/.test(move))
    .some((move) => press(start, move)?.hurt === 0);
  const crosses = (way) =>
    way.some((move, at) => crossesChasm(way.slice(0, at).reduce(press, start), move));
  const others = Object.entries({
    "line-of-fire": start.monsters.some(({ glyph }) => glyph === "k"),
    "jackal": start.monsters.some(({ glyph }) => glyph === "d"),
    "chasm": ways.every(crosses),
    "strike-first": opening === "strike",
    "retreat": opening === "retreat",
    "patience": opening !== "tool" && hitsAtOnce,
    "combination": fewestTools(ways) > 1,
    "footwork": fewestTools(ways) === 0,
  });
  return [...needed, ...others.filter(([, holds]) => holds).map(([name]) => name)].sort();
}
