/** Ranks what the hunter could do next: every step and every shot that a safe walk leads to. */
import { exitsOf, isIn, pathsFrom, ROOMS } from "../rules/cave.ts";
import type { WumpusFigures } from "../rules/figures.ts";
import { cluesOf, type Route, visitsOf, type WumpusState } from "../rules/state.ts";
import { type Chances, chancesOf, flightsOf, lairsOf, stirChance } from "./chances.ts";

/**
 * A route with its odds. Every room walked through is certainly empty, except perhaps the last room
 * of a route with no shot.
 */
export interface Plan extends Route {
  /** The probability that the plan loses the hunt at once. */
  readonly risk: number;
  /** The probability that the plan wins the hunt. */
  readonly hit: number;
}

/** The best options in a position. */
export interface Outlook {
  readonly chances: Chances;
  /** The rooms that the Wumpus may be in. */
  readonly lairs: readonly number[];
  /** The best shot. */
  readonly shot: Plan;
  /** The best step that gives information. It is missing if every such step is certain death. */
  readonly step?: Plan;
  /**
   * The risk of `step`, allowing for known bats that may have to be ridden again before they lead
   * anywhere new.
   */
  readonly stake: number;
  /** Whichever of `shot` and `step` the coach advises. */
  readonly best: Plan;
}

/** Probabilities closer than this differ only by rounding, so the shorter plan is preferred. */
const EPSILON = 1e-9;

/** Returns whether a plan is a shot that cannot miss, or a walk with no risk. */
export function isCertain({ shot, risk, hit }: Plan): boolean {
  return shot.length > 0 ? hit === 1 : risk === 0;
}

/**
 * Returns a shot's probabilities of winning and of losing. `aimed` is the room shot from, then the
 * rooms aimed at, which need not be joined by passages.
 */
export function oddsOfShot(
  figures: WumpusFigures,
  { wumpus }: Chances,
  arrows: number,
  aimed: readonly number[],
): Pick<Plan, "risk" | "hit"> {
  let [hit, miss, death] = [0, 0, 0];
  for (const { rooms, chance, returns } of flightsOf(aimed)) {
    for (const lair of ROOMS) {
      const weight = chance * wumpus[lair - 1];
      if (isIn(rooms, lair)) hit += weight;
      else if (weight > 0) {
        miss += weight;
        death += weight * (returns ? 1 : stirChance(figures, lair, aimed[0]));
      }
    }
  }
  const all = hit + miss;
  return { hit: hit / all, risk: (arrows === 1 ? miss : death) / all };
}

/**
 * Returns the shortest walk to each room that can be reached through certainly empty rooms, nearest
 * first.
 */
function safeWays({ risk }: Chances, hunter: number): Map<number, number[]> {
  const ways = new Map<number, number[]>([[hunter, []]]);
  for (const [room, way] of ways) {
    for (const exit of exitsOf(room)) {
      if (risk[exit - 1] === 0 && !ways.has(exit)) ways.set(exit, [...way, exit]);
    }
  }
  return ways;
}

/** Returns the first item with the highest score. */
function firstBest<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return items.reduce((best, item) => score(item) > score(best) + EPSILON ? item : best, items[0]);
}

export function outlookOf(figures: WumpusFigures, state: WumpusState): Outlook {
  const chances = chancesOf(figures, visitsOf(state), cluesOf(figures, state));
  const lairs = lairsOf(chances);
  const ways = [...safeWays(chances, state.hunter)];

  const shots = ways.flatMap(([room, way]) =>
    pathsFrom(room, figures.arrowRange)
      // An arrow gains nothing by flying past the last room that may hold the Wumpus.
      .filter((path) => path.length === 1 || lairs.includes(path.at(-1)!))
      .map((shot) => ({
        way,
        shot,
        ...oddsOfShot(figures, chances, state.arrows, [room, ...shot]),
      }))
  );
  const shot = shots.find(isCertain) ?? firstBest(shots, ({ hit, risk }) => hit - risk);

  const steps = ways.flatMap(([room, way]) =>
    exitsOf(room).map((exit) => ({ exit, risk: chances.risk[exit - 1] }))
      .filter(({ exit, risk }) => risk === 0 ? isIn(chances.telling, exit) : risk < 1)
      .map(({ exit, risk }) => ({ way: [...way, exit], shot: [], risk, hit: 0 }))
  );
  // Riding known bats gives no information if they drop the hunter in a room that a safe walk
  // reaches.
  const elsewhere = 1 - ways.length / (ROOMS.length - figures.batColonies);
  const stakeOf = ({ way, risk }: Plan): number =>
    chances.bats[way.at(-1)! - 1] === 1 ? risk / Math.max(risk, elsewhere) : risk;
  const step = steps.length === 0
    ? undefined
    : steps.find(isCertain) ?? firstBest(steps, (step) => -stakeOf(step));
  const stake = step ? stakeOf(step) : 1;

  const shoots = isCertain(shot) || (stake > 0 && shot.hit > 0 && shot.risk <= stake + EPSILON);
  return { chances, lairs, shot, step, stake, best: shoots ? shot : step ?? shot };
}
