/** Hunters for the hunts that have a coach, and measures of that coach. */
import { chancesOf } from "../../../engine/wumpus/coach/chances.ts";
import { WUMPUS_1 } from "../../../engine/wumpus/rules/figures.ts";
import { cluesOf, visitsOf } from "../../../engine/wumpus/rules/state.ts";
import { keepsPromise, Worlds } from "../checkers/hunt_checker.ts";
import { deal, play, playOut, rulesOf, see, send, times } from "./runs.ts";

/** The coach's chances. They do not depend on the figures in which the modes differ. */
export function chancesIn({ state }) {
  return chancesOf(WUMPUS_1, visitsOf(state), cluesOf(WUMPUS_1, state));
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
 * Plays each run wildly to its end, and sets the chances at every turn against the truth, for each
 * danger and each tenth of the scale. Gives how many certainties were wrong, and how far each band is
 * from its chances in standard deviations. Those are taken over hunts, since one's turns are alike.
 */
export function calibrate(runs, rng) {
  const bands = new Map();
  let wrong = 0;
  for (const dealt of runs) {
    const errors = new Map();
    playOut(dealt, (run, view) => {
      const [chances, { pits, bats, wumpus }] = [chancesIn(run), run.state];
      for (const [danger, rooms] of Object.entries({ pit: pits, bats, wumpus: [wumpus] })) {
        for (const [at, chance] of chances[danger].entries()) {
          const error = rooms.includes(at + 1) - chance;
          if (Math.abs(error) === 1) wrong++;
          if (chance === 0 || chance === 1) continue;
          const name = `${danger} ${Math.floor(chance * 10)}`;
          const [sum, count] = errors.get(name) ?? [0, 0];
          errors.set(name, [sum + error, count + 1]);
        }
      }
      return wildMove(view, rng);
    });
    for (const [name, [error, count]] of errors) {
      const band = bands.get(name) ?? { hunts: 0, chances: 0, error: 0, squares: 0 };
      band.hunts++;
      band.chances += count;
      band.error += error;
      band.squares += error ** 2;
      bands.set(name, band);
    }
  }
  const full = [...bands.values()].filter(({ hunts }) => hunts >= 100);
  const total = (figureOf) => full.reduce((sum, band) => sum + figureOf(band), 0);
  return {
    wrong,
    deviations: full.map(({ error, squares }) => Math.abs(error) / Math.sqrt(squares + 1e-9)),
    meanError: total(({ error }) => Math.abs(error)) / total(({ chances }) => chances),
  };
}

/** The largest gap between two lists of chances for each room. A 0 or a 1 in one must be in both. */
function gapBetween(ours, theirs) {
  const isSure = (chance) => chance === 0 || chance > 1 - 1e-12;
  return Math.max(
    ...ours.map((chance, at) =>
      isSure(chance) === isSure(theirs[at]) ? Math.abs(chance - theirs[at]) : 1
    ),
  );
}

/**
 * Sets the coach beside the brute force through a long wild hunt, wherever there are at most `worlds`
 * to count. Risks cost the brute force thirty times as much. Gives the gaps, and all that was said.
 */
export function compareWithBruteForce(dealt, rng, { moves, worlds: most }) {
  const worlds = new Worlds(see(dealt));
  const [gaps, said] = [[], []];
  function compare(run) {
    if (worlds.all.length > most) return;
    const ours = chancesIn(run);
    const theirs = {
      ...worlds.chances(),
      ...worlds.all.length <= most / 30 && { risk: worlds.risks() },
    };
    gaps.push(Math.max(...Object.keys(theirs).map((name) => gapBetween(ours[name], theirs[name]))));
  }
  compare(dealt);
  for (const [move, run] of charmedHunt(dealt, rng, moves)) {
    worlds.learn(move, see(run));
    said.push(see(run).messages.join(" "));
    compare(run);
  }
  return { gaps, said };
}

/** Hunts with one arrow and a quiet start, but with no promise: the deals that the coach assumes. */
export function* quietHunts(count) {
  for (let seed = 0; count > 0; seed++) {
    const run = deal("wumpus", "classic", `quiet ${seed}`);
    if (see(run).warnings.length > 0) continue;
    count--;
    yield { ...run, mode: "fair", state: { ...run.state, arrows: 1 } };
  }
}

/** What some seeds deal in the fair hunt, each as a diagram. Enough that some refuse a quiet cave. */
export function writeHuntCatalog() {
  return times(200, (seed) => {
    const { hunter, wumpus, pits, bats } = deal("wumpus", "fair", seed).state;
    return `${seed}: hunter ${hunter} / wumpus ${wumpus} / pits ${pits.join(" ")} / bats ${
      bats.join(" ")
    }\n`;
  }).join("");
}

/** A run as the first release stored it: with labels, no clues, and its trail as a list. */
export function asFirstRelease(run) {
  return { ...run, state: rulesOf(run).facts(run.state) };
}
