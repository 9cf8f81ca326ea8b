/** The descent's rules again, from their description and a view's rows. It imports nothing. */

const KEYS = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] };

/** The world after a key, with `hurt` set if it cost hp; or nothing if the key is refused. */
export function press(ground, world, key) {
  const [x, y] = [world.x + KEYS[key][0], world.y + KEYS[key][1]];
  let monsters = world.monsters.map((monster) => ({ ...monster }));
  const monsterAt = (x, y) => monsters.find((monster) => monster.x === x && monster.y === y);
  const victim = monsterAt(x, y);
  if (!victim && (ground[y]?.[x] ?? "#") === "#") return undefined;
  const next = victim ? { x: world.x, y: world.y } : { x, y };
  if (!victim && ground[y][x] !== ".") return { ...next, monsters, hurt: 0, out: true };
  if (victim && --victim.blows === 0) monsters = monsters.filter((monster) => monster !== victim);

  let hurt = 0;
  for (const monster of monsters.filter((monster) => monster !== victim)) {
    const gap = () => Math.abs(next.x - monster.x) + Math.abs(next.y - monster.y);
    const [dx, dy] = [() => Math.sign(next.x - monster.x), () => Math.sign(next.y - monster.y)];
    if (monster.glyph === "k") {
      let clear = (dx() === 0 || dy() === 0) && gap() >= 2 && gap() <= 4;
      for (let step = 1; clear && step < gap(); step++) {
        const [x, y] = [monster.x + step * dx(), monster.y + step * dy()];
        clear = ground[y][x] !== "#" && !monsterAt(x, y);
      }
      if (clear) hurt++;
      continue;
    }
    if (!monster.awake) {
      monster.awake = gap() <= 5;
      continue;
    }
    for (let left = monster.glyph === "d" ? 2 : 1; left > 0; left--) {
      if (gap() === 1) {
        hurt++;
        break;
      }
      const tries = [[monster.x + dx(), monster.y], [monster.x, monster.y + dy()]];
      if (Math.abs(next.y - monster.y) > Math.abs(next.x - monster.x)) tries.reverse();
      const walkable = monster.glyph === "G" ? ".#" : ".";
      const step = tries.find(([x, y]) => walkable.includes(ground[y][x]) && !monsterAt(x, y));
      if (step) [monster.x, monster.y] = step;
    }
  }
  return { ...next, monsters, hurt };
}

/** The fewest moves that leave unhurt, by plain breadth-first search; or nothing if none do. */
export function fewestMoves({ ground, x, y, monsters }) {
  const seen = new Set();
  for (let layer = [{ x, y, monsters }], moves = 1; layer.length > 0; moves++) {
    const worlds = layer.flatMap((world) =>
      Object.keys(KEYS).map((key) => press(ground, world, key))
    )
      .filter((world) => world && !world.hurt);
    if (worlds.some(({ out }) => out)) return moves;
    layer = worlds.filter(({ x, y, monsters }) => {
      const name = `${x},${y} ${
        monsters.map((each) => `${each.glyph}${each.x},${each.y},${each.blows}${+each.awake}`)
      }`;
      return !seen.has(name) && seen.add(name);
    });
  }
}

/** The steps to the way out from each "x,y" of the floor that leads there. */
export function floorMap(ground) {
  const y = ground.findIndex((row) => /[>"]/.test(row));
  const steps = new Map([[`${ground[y].search(/[>"]/)},${y}`, 0]]);
  for (const [name, count] of steps) {
    for (const [dx, dy] of Object.values(KEYS)) {
      const [x, y] = name.split(",").map(Number);
      const side = `${x + dx},${y + dy}`;
      if (ground[y + dy]?.[x + dx] === "." && !steps.has(side)) steps.set(side, count + 1);
    }
  }
  return steps;
}

/** The first of w, a, s and d whose tile is nearest to the way out. */
export function straightAtIt({ ground, x, y }) {
  const steps = floorMap(ground);
  const counts = Object.values(KEYS).map(([dx, dy]) =>
    steps.get(`${x + dx},${y + dy}`) ?? Infinity
  );
  return Object.keys(KEYS)[counts.indexOf(Math.min(...counts))];
}

/** Every way in which a freshly dealt level breaks its description. */
export function faultsOfLevel(view, glyphs) {
  const { ground, rows, monsters, par } = view;
  let world = view;
  while (!world.out && !world.hurt) {
    world = press(ground, world, straightAtIt({ ...world, ground }));
  }
  const walls = ground.join("").split("#").length - 1;
  return Object.entries({
    "size": rows.length === 5 && rows.every((row) => row.length === 16),
    "start": view.x === 0 && rows[view.y][0] === "@",
    "way out": ground.some((row) => row[15] === (view.level === 8 ? '"' : ">")),
    "walls": walls <= 16 && ground.every((row) => row[0] !== "#" && row[15] !== "#"),
    "connected": floorMap(ground).size === 80 - walls,
    "monsters": monsters.map(({ glyph }) => glyph).join("") === glyphs &&
      monsters.every(({ glyph, x, y }) => x >= 4 && ground[y][x] === "." && rows[y][x] === glyph),
    "walking straight hurts": world.hurt > 0,
    "par": fewestMoves(view) === par,
  }).filter(([, holds]) => !holds).map(([name]) => name);
}
