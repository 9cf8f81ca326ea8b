/**
 * Reasons about a hunt by brute force, sharing no code with the engine. It keeps every world that
 * fits, and takes each through the whole history as the views and their messages told it.
 */

const ROOMS = Array.from({ length: 20 }, (_, at) => at + 1);
const PAIRS = ROOMS.flatMap((a) => ROOMS.filter((b) => b > a).map((b) => [a, b]));

/** The worlds that fit each first view, which are too many to list for every hunt. */
const OPENINGS = new Map();

export class Worlds {
  constructor(view) {
    this.exits = (room) => view.passages[room - 1];
    this.reach = ROOMS.map((room) => this.exits(room).flatMap((to) => [to, ...this.exits(to)]));
    this.room = view.room;
    const key = `${view.room} ${view.warnings}`;
    if (OPENINGS.size > 20) OPENINGS.clear();
    if (!OPENINGS.has(key)) OPENINGS.set(key, this.#dealt(view));
    this.all = OPENINGS.get(key);
  }

  #dealt({ room, warnings }) {
    const worlds = [];
    for (const pits of PAIRS.filter((pair) => !pair.includes(room))) {
      for (const bats of PAIRS.filter((pair) => !pair.some((at) => [room, ...pits].includes(at)))) {
        for (const wumpus of ROOMS) {
          if (wumpus === room || pits.includes(wumpus) || bats.includes(wumpus)) continue;
          const world = { pits, bats, wumpus, weight: 1 };
          if (this.#senses(world, room, warnings)) worlds.push(world);
        }
      }
    }
    return worlds;
  }

  #senses({ pits, bats, wumpus }, room, warnings) {
    const exits = this.exits(room);
    return this.reach[room - 1].includes(wumpus) === warnings.includes("stench") &&
      (exits.includes(pits[0]) || exits.includes(pits[1])) === warnings.includes("draft") &&
      (exits.includes(bats[0]) || exits.includes(bats[1])) === warnings.includes("flapping");
  }

  /** Sends each world's Wumpus to these rooms, at these chances, and joins worlds that become alike. */
  #move(chancesOf) {
    const joined = new Map();
    for (const world of this.all) {
      for (const [wumpus, chance] of chancesOf(world.wumpus)) {
        const key = [...world.pits, ...world.bats].reduce((key, room) => key * 21 + room, wumpus);
        const weight = (joined.get(key)?.weight ?? 0) + world.weight * chance;
        if (weight > 0) joined.set(key, { ...world, wumpus, weight });
      }
    }
    this.all = [...joined.values()];
  }

  /** The chance that an arrow in this room goes on to hit neither the Wumpus nor the hunter. */
  #missing(wumpus, room, names) {
    if (names.length === 0) return 1;
    const ways = this.exits(room).includes(names[0]) ? [names[0]] : this.exits(room);
    return ways.filter((to) => to !== wumpus && to !== this.room)
      .reduce((sum, to) => sum + this.#missing(wumpus, to, names.slice(1)) / ways.length, 0);
  }

  /** Takes in a step or a shot that the hunter survived, and the view after it. */
  learn(move, { room, warnings, walk, messages }) {
    if (move.startsWith("shoot")) {
      const names = move.split(" ").slice(1).map(Number);
      const missing = ROOMS.map((wumpus) => this.#missing(wumpus, room, names));
      this.#move((from) => [from, ...this.exits(from)].map((to) => [to, missing[from - 1] / 4]));
      this.all = this.all.filter(({ wumpus }) => wumpus !== room);
    } else {
      const told = messages.map((text) => text.startsWith("Bats") ? "|" : "bump").join("");
      const bumps = told.split("|");
      for (const [at, { room }] of walk.slice(-bumps.length).entries()) {
        this.all = this.all.filter(({ pits, bats, wumpus }) =>
          (wumpus === room) === (bumps[at] === "bump") && !pits.includes(room) &&
          bats.includes(room) === (at < bumps.length - 1)
        );
        if (bumps[at]) this.#move((from) => this.exits(from).map((to) => [to, 1 / 4]));
      }
    }
    this.room = room;
    this.all = this.all.filter((world) => this.#senses(world, room, warnings));
  }

  /** For each room, the mean over the worlds of some figure. */
  #means(figureOf) {
    const sums = ROOMS.map(() => 0);
    let total = 0;
    for (const world of this.all) {
      total += world.weight;
      for (const room of ROOMS) sums[room - 1] += world.weight * figureOf(world, room);
    }
    return sums.map((sum) => sum / total);
  }

  chances() {
    return {
      pit: this.#means(({ pits }, room) => pits.includes(room)),
      bats: this.#means(({ bats }, room) => bats.includes(room)),
      wumpus: this.#means(({ wumpus }, room) => wumpus === room),
    };
  }

  /** The chance of dying by entering each room, following the bats for up to twelve rides. */
  risks() {
    let [latest, rides] = [];
    const entering = (world, wumpus, room, left) => {
      if (wumpus === room) {
        return this.exits(room).reduce(
          (sum, to) => sum + entering(world, to, room, left) / 4,
          1 / 4,
        );
      }
      if (world.pits.includes(room)) return 1;
      if (!world.bats.includes(room) || left === 0) return 0;
      if (latest !== world) [latest, rides] = [world, []];
      return rides[left * 21 + wumpus] ??= ROOMS.reduce(
        (sum, to) => sum + entering(world, wumpus, to, left - 1) / 20,
        0,
      );
    };
    return this.#means((world, room) => entering(world, world.wumpus, room, 12));
  }

  /** The shortest walk to each room that leads only through rooms empty in every world. */
  safeWalks() {
    const held = [];
    for (const { pits, bats, wumpus } of this.all) {
      held[pits[0]] =
        held[pits[1]] =
        held[bats[0]] =
        held[bats[1]] =
        held[wumpus] =
          true;
    }
    const walks = new Map([[this.room, []]]);
    for (const [room, walk] of walks) {
      for (const to of this.exits(room)) {
        if (!held[to] && !walks.has(to)) walks.set(to, [...walk, to]);
      }
    }
    return walks;
  }

  /** A safe walk and then a shot that hits in every world, as moves, if there is one. */
  sureWin() {
    const lairs = [...new Set(this.all.map(({ wumpus }) => wumpus))];
    const search = (path) => {
      if (lairs.every((lair) => path.includes(lair))) return path;
      if (path.length > 5) return undefined;
      return this.exits(path.at(-1)).filter((to) => !path.includes(to))
        .map((to) => search([...path, to])).find(Boolean);
    };
    for (const [room, walk] of this.safeWalks()) {
      const path = search([room]);
      if (path) return [...walk.map((to) => `move ${to}`), `shoot ${path.slice(1).join(" ")}`];
    }
  }
}

/**
 * Whether a hunter who takes no risk wins from this first view. `play` makes a move and gives the
 * next view, or the outcome once there is one.
 */
export function keepsPromise(view, play) {
  if (view.warnings.length > 0 || view.arrows !== 1) return false;
  const worlds = new Worlds(view);
  const entered = new Set([view.room]);
  while (true) {
    const win = worlds.sureWin();
    if (win) return win.map((move) => play(move)).at(-1).won === true;
    const [, walk] = [...worlds.safeWalks()].find(([room]) => !entered.has(room)) ?? [];
    if (!walk) return false;
    for (const room of walk) {
      worlds.learn(`move ${room}`, play(`move ${room}`));
      entered.add(room);
    }
  }
}
