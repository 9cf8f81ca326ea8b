/** The delve's rules again, from their description and a view. It imports nothing. */

const KEYS = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] };
const REACH = { shove: 1, swap: 3, throw: 4 };

/** All that a move can read or change. `tools` names those that are still unused. */
export function worldOf({ ground, x, y, monsters, tools }) {
  return {
    ground,
    x,
    y,
    monsters: monsters.map(({ glyph, x, y, blows }) => ({ glyph, x, y, blows })),
    tools: tools.filter(({ used }) => !used).map(({ name }) => name),
  };
}

/** Every move that could be tried with these tools, whether or not it would be accepted. */
export function movesWith(tools) {
  const keys = Object.keys(KEYS);
  const uses = (tool) => tool === "guard" ? [tool] : keys.map((key) => `${tool} ${key}`);
  return [...keys, ...tools.flatMap(uses)];
}

const tileAt = ({ ground }, x, y) => ground[y]?.[x] ?? "edge";
const monsterAt = ({ monsters }, x, y) =>
  monsters.find((monster) => monster.x === x && monster.y === y && monster.blows > 0);
const isFree = (world, x, y) => tileAt(world, x, y) === "." && !monsterAt(world, x, y);
const isWayOut = (world, x, y) => [">", '"'].includes(tileAt(world, x, y));

/** Whether every tile of floor, and the way out, can be walked to from every other. */
export function isConnected(ground) {
  const floor = new Set(
    ground.flatMap((row, y) =>
      [...row].flatMap((tile, x) => "#~".includes(tile) ? [] : `${x},${y}`)
    ),
  );
  const reached = new Set([[...floor][0]]);
  for (const name of reached) {
    const [x, y] = name.split(",").map(Number);
    for (const [dx, dy] of Object.values(KEYS)) {
      if (floor.has(`${x + dx},${y + dy}`)) reached.add(`${x + dx},${y + dy}`);
    }
  }
  return reached.size === floor.size;
}

function firstInLine(world, [dx, dy], reach) {
  for (let step = 1; step <= reach; step++) {
    const [x, y] = [world.x + step * dx, world.y + step * dy];
    if (monsterAt(world, x, y)) return monsterAt(world, x, y);
    if (tileAt(world, x, y) === "#") return undefined;
  }
}

/** Slides a monster, and lists those who take a blow for it. */
function slide(world, monster, [dx, dy]) {
  for (;;) {
    const [x, y] = [monster.x + dx, monster.y + dy];
    if (monsterAt(world, x, y)) return [monster, monsterAt(world, x, y)];
    if (![".", "~"].includes(tileAt(world, x, y))) return [monster];
    Object.assign(monster, { x, y });
    if (tileAt(world, x, y) === "~" && monster.glyph !== "G") {
      monster.blows = 0;
      return [];
    }
  }
}

/** Changes the world by the player's half of a turn. Lists who was struck; nothing if refused. */
function playerActs(world, verb, direction) {
  if (verb === "guard") return [];
  const [dx, dy] = direction;
  const [x, y] = [world.x + dx, world.y + dy];
  const strike = (...victims) => victims.filter((victim) => (victim.blows--, true));
  const land = (x, y) => {
    if (!isFree(world, x, y) && !isWayOut(world, x, y)) return undefined;
    Object.assign(world, { x, y });
    return [];
  };
  if (verb === "step") return monsterAt(world, x, y) ? strike(monsterAt(world, x, y)) : land(x, y);
  if (verb === "leap") return land(x + dx, y + dy);
  if (verb === "block") {
    if (!isFree(world, x, y)) return undefined;
    world.ground = world.ground.with(y, [...world.ground[y]].with(x, "#").join(""));
    return isConnected(world.ground) ? [] : undefined;
  }

  const target = firstInLine(world, direction, REACH[verb]);
  if (!target) return undefined;
  if (verb === "throw") return strike(target, target);
  if (verb === "swap") {
    if (tileAt(world, target.x, target.y) !== ".") return undefined;
    [world.x, world.y, target.x, target.y] = [target.x, target.y, world.x, world.y];
    return strike(target);
  }
  const struck = strike(...slide(world, target, direction));
  if (isFree(world, x, y)) Object.assign(world, { x, y });
  return struck;
}

/** Gives one monster its turn, and says whether it attacked. */
function monsterActs(world, monster) {
  for (let left = monster.glyph === "d" ? 2 : 1; left > 0; left--) {
    const [across, down] = [world.x - monster.x, world.y - monster.y];
    const [dx, dy, gap] = [Math.sign(across), Math.sign(down), Math.abs(across) + Math.abs(down)];
    if (monster.glyph === "k") {
      let clear = (dx === 0 || dy === 0) && gap >= 2 && gap <= 4;
      for (let step = 1; clear && step < gap; step++) {
        const [x, y] = [monster.x + step * dx, monster.y + step * dy];
        clear = tileAt(world, x, y) !== "#" && !monsterAt(world, x, y);
      }
      return clear;
    }
    if (gap === 1) return true;
    const tries = [[monster.x, monster.y + dy], [monster.x + dx, monster.y]];
    if (Math.abs(across) > Math.abs(down)) tries.reverse();
    const walkable = monster.glyph === "G" ? ".#~" : ".";
    const step = tries.find(([x, y]) =>
      walkable.includes(tileAt(world, x, y)) && !monsterAt(world, x, y)
    );
    if (step) [monster.x, monster.y] = step;
  }
  return false;
}

/** The world after a move, with its `hurt` in hp and `out` if it left; or nothing if refused. */
export function press(before, move) {
  const [verb, key] = move in KEYS ? ["step", move] : move.split(" ");
  if (verb !== "step" && !before.tools.includes(verb)) return undefined;
  const world = {
    ground: before.ground,
    x: before.x,
    y: before.y,
    monsters: before.monsters.map(({ glyph, x, y, blows }) => ({ glyph, x, y, blows })),
    tools: before.tools.filter((tool) => tool !== verb),
    hurt: 0,
    out: false,
  };
  const struck = playerActs(world, verb, KEYS[key]);
  if (!struck) return undefined;
  world.monsters = world.monsters.filter(({ blows }) => blows > 0);
  world.out = isWayOut(world, world.x, world.y);
  if (world.out || verb === "block") return world;
  for (const monster of world.monsters) {
    if (!struck.includes(monster) && monsterActs(world, monster) && verb !== "guard") world.hurt++;
  }
  return world;
}

/** The fewest moves that leave unhurt, by plain breadth-first search; or nothing if none do. */
export function fewestMoves(start) {
  const seen = new Set();
  for (let layer = [start], moves = 1; layer.length > 0; moves++) {
    const worlds = layer.flatMap((world) =>
      movesWith(world.tools).map((move) => press(world, move))
    ).filter((world) => world && !world.hurt);
    if (worlds.some(({ out }) => out)) return moves;
    layer = worlds.filter(({ ground, x, y, monsters, tools }) => {
      const name = `${ground === start.ground ? "" : ground} ${x},${y} ${tools} ${
        monsters.map((each) => `${each.glyph}${each.x}${each.y}${each.blows}`)
      }`;
      return !seen.has(name) && seen.add(name);
    });
  }
}

/**
 * Every way in which a freshly dealt level breaks its description. `pair` is the latest two tools
 * to have been offered, and is empty on level 1.
 */
export function faultsOfLevel(view, { glyphs, mostWalls, mostChasms, pair }) {
  const { ground, rows, monsters, x, y } = view;
  const count = (tile) => ground.join("").split(tile).length - 1;
  const fewestWith = (...tools) => fewestMoves({ ...worldOf(view), tools });
  const bare = fewestWith();
  const ways = view.level === 1 ? [bare] : pair.map((tool) => fewestWith(tool));
  return Object.entries({
    "size": rows.length === 9 && rows.every((row) => row.length === 7),
    "start": y === 8 && rows[y][x] === "@",
    "way out": ground[0].includes(view.level === 8 ? '"' : ">") && count(">") + count('"') === 1,
    "obstacles": count("#") <= mostWalls && count("~") <= mostChasms &&
      !/[#~]/.test(ground[0] + ground[8]),
    "connected": isConnected(ground),
    "monsters": monsters.map(({ glyph }) => glyph).join("") === glyphs &&
      monsters.every((each) =>
        Math.abs(each.x - x) + Math.abs(each.y - y) >= 4 && ground[each.y][each.x] === "." &&
        rows[each.y][each.x] === each.glyph && monsterAt(view, each.x, each.y) === each &&
        each.awake && each.blows === (each.glyph === "o" ? 2 : 1)
      ),
    "needs a tool": view.level === 1 || bare === undefined,
    "can be crossed": !ways.includes(undefined),
    "par": Math.max(...ways) === view.par,
  }).filter(([, holds]) => !holds).map(([name]) => name);
}
