/** Hunters for the hunts that have a coach, and measures of that coach. */
import { chancesOf } from "../../engine/wumpus/chances.ts";
import { WUMPUS_1 } from "../../engine/wumpus/figures.ts";
import { cluesOf } from "../../engine/wumpus/state.ts";
import { keepsPromise } from "./hunt_checker.ts";
import { deal, play, playOut, see, send } from "./runs.ts";

/** The coach's chances. They do not depend on the figures in which the modes differ. */
export function chancesIn({ state }) {
  return chancesOf(WUMPUS_1, state.visits, cluesOf(WUMPUS_1, state));
}

/** The first move of the hint in a view. */
export function hintedMove({ hint: { way, shot } }) {
  return way.length > 0 ? `move ${way[0]}` : `shoot ${shot.join(" ")}`;
}

/** Asks for a hint before every move, and obeys it. */
export function followHints(run) {
  return playOut(run, (_, view) => view.hint ? hintedMove(view) : "hint", 500);
}

/** A shot that the rules accept. About half of them stray. */
export function wildShot({ room, passages }, rng) {
  const path = [room];
  for (let left = rng.int(1, 5); left > 0; left--) {
    const rooms = rng.int(1, 4) === 1 ? passages.flat() : passages[path.at(-1) - 1];
    path.push(rng.pick(rooms.filter((to) => !path.slice(-2).includes(to))));
  }
  return `shoot ${path.slice(1).join(" ")}`;
}

/** Walks anywhere and now and then shoots, knowing only the view. */
export function wildMove(view, rng) {
  return rng.int(1, 8) === 1 ? wildShot(view, rng) : `move ${rng.pick(view.exits)}`;
}

/** Each wild move that a hunter with a charmed life makes, and the run after it. */
export function* charmedHunt(run, rng, moves) {
  for (let tries = 0; tries < moves; tries++) {
    const move = wildMove(see(run), rng);
    const after = send(run, move).run;
    if (!after.outcome) yield [move, run = after];
  }
}

/** Whether the checker's own hunter wins this seed's fair hunt without a risk. */
export function isPromiseKept(seed) {
  let run = deal("wumpus", "fair", seed);
  return keepsPromise(see(run), (move) => (run = play(run, move)).outcome ?? see(run));
}

/**
 * Plays each run wildly, and sets chances against the truth: for each danger and each tenth of the
 * scale, how often it was there and how often it should have been. A hunt gives one room at one turn
 * for each danger, chosen blindly, so that the trials are independent. `false` counts certainties,
 * of any room at that turn, that were wrong.
 */
export function calibrate(runs, rng) {
  const bands = new Map();
  let wrong = 0;
  for (const dealt of runs) {
    const turns = rng.int(0, 20);
    const { run } = playOut(dealt, (_, view) => wildMove(view, rng), turns);
    if (run.outcome) continue;
    const [chances, { pits, bats, wumpus }] = [chancesIn(run), run.state];
    for (const [danger, rooms] of Object.entries({ pit: pits, bats, wumpus: [wumpus] })) {
      const all = chances[danger].map((chance, at) => [chance, Number(rooms.includes(at + 1))]);
      wrong += all.filter(([chance, truth]) => chance === 1 - truth).length;
      const open = all.filter(([chance]) => chance > 0 && chance < 1);
      if (open.length === 0) continue;
      const [chance, truth] = rng.pick(open);
      const name = `${danger} ${Math.floor(chance * 10) * 10}%`;
      const band = bands.get(name) ?? { name, trials: 0, seen: 0, expected: 0, variance: 0 };
      band.trials++;
      band.seen += truth;
      band.expected += chance;
      band.variance += chance * (1 - chance);
      bands.set(name, band);
    }
  }
  const deviations = [...bands.values()].filter(({ variance }) => variance >= 5)
    .map(({ seen, expected, variance }) => Math.abs(seen - expected) / Math.sqrt(variance));
  return { wrong, bands: [...bands.values()], deviations };
}
