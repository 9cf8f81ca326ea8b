/**
 * Computes the exact probability of each danger in each room, from only what the hunter has sensed.
 * Every deal that fits is counted, weighted by how likely it makes the missed shots and the
 * Wumpus's moves. The fact that a fair hunt needs no gamble is not used as evidence.
 */
import {
  EVERY_ROOM,
  exitsOf,
  isIn,
  ROOMS,
  type RoomSet,
  roomsWithin,
  setOf,
} from "../rules/cave.ts";
import {
  type Clues,
  hasGap,
  pastPeriodsOf,
  possibleRoomsOf,
  type StillPeriod,
} from "../rules/clues.ts";
import type { WumpusFigures } from "../rules/figures.ts";
import type { Footprint, Warning } from "../rules/footprint.ts";

/** One value for each room. Index 0 is room 1. */
type ByRoom = readonly number[];

export interface Chances {
  readonly pit: ByRoom;
  readonly bats: ByRoom;
  readonly wumpus: ByRoom;
  /**
   * The probability that entering the room kills, at once or after a ride with bats. Only a room
   * that is certainly empty has 0.
   */
  readonly risk: ByRoom;
  /** The rooms whose warnings cannot be predicted, so that entering one would give information. */
  readonly telling: RoomSet;
  /** False if the probabilities are estimates. A 0 or a 1 is reliable either way. */
  readonly exact: boolean;
}

/** Returns the rooms that the Wumpus may be in. */
export function lairsOf({ wumpus }: Pick<Chances, "wumpus">): number[] {
  return ROOMS.filter((room) => wumpus[room - 1] > 0);
}

/** One way that an arrow may fly if the Wumpus does not stop it. */
export interface Flight {
  readonly rooms: RoomSet;
  readonly chance: number;
  /** Whether the arrow ends in the hunter's own room. */
  readonly returns: boolean;
}

/**
 * Returns every possible flight of a shot. `aimed` is the hunter's room, then the rooms aimed at.
 */
export function flightsOf(aimed: readonly number[]): Flight[] {
  function from(room: number, leg: number, rooms: RoomSet, chance: number): Flight[] {
    const returns = leg > 1 && room === aimed[0];
    if (returns || leg === aimed.length) return [{ rooms, chance, returns }];
    const exits = exitsOf(room);
    if (exits.includes(aimed[leg])) {
      return from(aimed[leg], leg + 1, rooms | 1 << aimed[leg], chance);
    }
    return exits.flatMap((exit) => from(exit, leg + 1, rooms | 1 << exit, chance / exits.length));
  }
  return from(aimed[0], 1, 0, 1);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/**
 * Returns the probability that a disturbed Wumpus moves from one room to another, or stays if the
 * two are equal.
 */
export function stirChance({ stayOdds }: WumpusFigures, from: number, to: number): number {
  if (from === to) return 1 / stayOdds;
  return exitsOf(from).includes(to) ? (1 - 1 / stayOdds) / exitsOf(from).length : 0;
}

/**
 * Returns a function from the weights of the Wumpus's rooms before a period in which it lay still
 * to their weights after that period.
 */
function transitionAfter(
  figures: WumpusFigures,
  { rooms, aimed }: StillPeriod,
): (before: ByRoom) => ByRoom {
  const flights = aimed.length === 0 ? undefined : flightsOf(aimed);
  const fits = ROOMS.map((room) => {
    if (!isIn(rooms, room)) return 0;
    const misses = flights?.filter((flight) => !flight.returns && !isIn(flight.rooms, room));
    return misses ? sum(misses.map(({ chance }) => chance)) : 1;
  });
  return (before) =>
    ROOMS.map((to) =>
      sum(
        (flights ? [to, ...exitsOf(to)] : ROOMS).map((from) =>
          before[from - 1] * fits[from - 1] * (flights ? stirChance(figures, from, to) : 1)
        ),
      )
    );
}

/** A room where the Wumpus may have started. A starting room has no pit and no bats. */
interface Origin {
  readonly room: number;
  /**
   * For each room, the likelihood of the clues with the Wumpus having moved from here to that room.
   * `weight` is their sum.
   */
  readonly now: ByRoom;
  readonly weight: number;
}

function originsOf(figures: WumpusFigures, clues: Clues): Origin[] {
  const rooms = possibleRoomsOf(clues);
  const transitions = pastPeriodsOf(clues).map((period) => transitionAfter(figures, period));
  return ROOMS.map((room) => {
    const dealt: ByRoom = ROOMS.map((other) => Number(other === room));
    const now = transitions.reduce((weights, apply) => apply(weights), dealt)
      .map((weight, at) => isIn(rooms, at + 1) ? weight : 0);
    return { room, now, weight: sum(now) };
  }).filter(({ weight }) => weight > 0);
}

/** One possible set of rooms for all the pits, or for all the bats. */
interface Placing {
  readonly rooms: readonly number[];
  readonly set: RoomSet;
  /** The rooms in which this placing causes a warning. */
  readonly warns: RoomSet;
}

function roomCombinations(count: number, from = 1): number[][] {
  if (count === 0) return [[]];
  return ROOMS.slice(from - 1).flatMap((room) =>
    roomCombinations(count - 1, room + 1).map((rest) => [room, ...rest])
  );
}

/**
 * Returns the placings of one danger that fit the visits. `found` has the visited rooms that held
 * the danger.
 */
function placingsOf(
  count: number,
  warning: Warning,
  visits: readonly Footprint[],
  found: readonly Footprint[],
): Placing[] {
  const roomsOf = (prints: readonly Footprint[]): RoomSet => setOf(prints.map(({ room }) => room));
  const [entered, held] = [roomsOf(visits), roomsOf(found)];
  const sensed = roomsOf(visits.filter(({ snatched }) => !snatched));
  const warned = roomsOf(visits.filter(({ warnings }) => warnings.includes(warning)));
  return roomCombinations(count)
    .map((rooms) => ({ rooms, set: setOf(rooms), warns: setOf(rooms.flatMap(exitsOf)) }))
    .filter(({ set, warns }) => (set & entered) === held && (warns & sensed) === warned);
}

/**
 * Bats can drop the hunter on the Wumpus in another bats' room, and so on. Longer chains than this
 * are too unlikely to affect the result.
 */
const LONGEST_RIDE = 8;

/**
 * Returns the probability that a ride with bats kills. `wumpus` is the Wumpus's room, or 0 for any
 * room without a pit or bats.
 */
function rideRisk(
  figures: WumpusFigures,
  pits: RoomSet,
  bats: RoomSet,
  wumpus: number,
  depth = LONGEST_RIDE,
): number {
  const deadly = figures.pits + (isIn(pits, wumpus) ? 0 : 1 / figures.stayOdds);
  const landings = ROOMS.length - figures.batColonies;
  if (!isIn(bats, wumpus) || depth === 0) return deadly / landings;
  return (deadly + rideRiskAfterBump(figures, pits, bats, wumpus, depth - 1)) / (landings + 1);
}

/**
 * Returns the probability that the Wumpus leaves a bats' room when bumped, and that the ride from
 * there then kills.
 */
function rideRiskAfterBump(
  figures: WumpusFigures,
  pits: RoomSet,
  bats: RoomSet,
  room: number,
  depth = LONGEST_RIDE,
): number {
  let risk = 0;
  for (const exit of exitsOf(room)) {
    risk += stirChance(figures, room, exit) * rideRisk(figures, pits, bats, exit, depth);
  }
  return risk;
}

/** Sums the weights of the deals that fit, one placing of pits and bats at a time. */
class DealWeights {
  total = 0;
  readonly pit = ROOMS.map(() => 0);
  readonly bats = ROOMS.map(() => 0);
  /** For each room, the weight of the deals in which it holds both the Wumpus and a pit. */
  readonly inPit = ROOMS.map(() => 0);
  /** For each room, the weight of the deals in which its bats carry the hunter to their death. */
  readonly ride = ROOMS.map(() => 0);
  /** For each origin, how many placings leave that room free of pits and bats. */
  readonly placings: number[];
  /** The rooms that a Wumpus may have moved to, and so may share with a pit or bats. */
  readonly #reached: RoomSet;

  constructor(private readonly figures: WumpusFigures, private readonly origins: Origin[]) {
    this.placings = origins.map(() => 0);
    this.#reached = setOf(
      ROOMS.filter((to) => origins.some(({ room, now }) => room !== to && now[to - 1] > 0)),
    );
  }

  /**
   * Returns the weight of the Wumpus being in this room now, given that it started in none of
   * `taken`.
   */
  #wumpusIn(room: number, taken: RoomSet): number {
    let weight = 0;
    if (!isIn(this.#reached, room)) return weight;
    for (const origin of this.origins) {
      if (!isIn(taken, origin.room)) weight += origin.now[room - 1];
    }
    return weight;
  }

  /**
   * Adds the deals that have these pits and bats, and returns whether any of them fits the clues.
   */
  add(pits: Placing, bats: Placing): boolean {
    const { figures, origins } = this;
    const taken = pits.set | bats.set;
    let weight = 0;
    for (let at = 0; at < origins.length; at++) {
      if (isIn(taken, origins[at].room)) continue;
      weight += origins[at].weight;
      this.placings[at]++;
    }
    this.total += weight;

    // The ride's risk is first computed with the Wumpus in a room of its own, and then corrected
    // for the rooms that it may share.
    const usual = rideRisk(figures, pits.set, bats.set, 0);
    let ride = weight * usual;
    for (const room of pits.rooms) {
      const shared = this.#wumpusIn(room, taken);
      this.pit[room - 1] += weight;
      this.inPit[room - 1] += shared;
      ride += shared * (rideRisk(figures, pits.set, bats.set, room) - usual);
    }
    for (const room of bats.rooms) {
      const shared = this.#wumpusIn(room, taken);
      this.bats[room - 1] += weight;
      if (shared === 0) continue;
      const risk = rideRisk(figures, pits.set, bats.set, room);
      ride += shared * (risk - usual);
      this.ride[room - 1] += shared * (rideRiskAfterBump(figures, pits.set, bats.set, room) - risk);
    }
    for (const room of bats.rooms) this.ride[room - 1] += ride;
    return weight > 0;
  }
}

/** Returns the rooms on which these sets disagree. */
function roomsInSomeButNotAll(sets: readonly RoomSet[]): RoomSet {
  return sets.reduce((a, b) => a | b, 0) & ~sets.reduce((a, b) => a & b, EVERY_ROOM);
}

/**
 * Returns the probability of each danger in each room. `visits` has the latest footprint in each
 * room entered, which is all the evidence about pits and bats, since they never move.
 */
export function chancesOf(
  figures: WumpusFigures,
  visits: readonly Footprint[],
  clues: Clues,
): Chances {
  const batRooms = visits.filter(({ snatched }) => snatched);
  const allBats = placingsOf(figures.batColonies, "flapping", visits, batRooms);
  const origins = originsOf(figures, clues);
  const sums = new DealWeights(figures, origins);
  const batsFit = allBats.map(() => false);
  const pitsThatFit = placingsOf(figures.pits, "draft", visits, []).filter((pits) => {
    let fits = false;
    for (let at = 0; at < allBats.length; at++) {
      if ((pits.set & allBats[at].set) === 0 && sums.add(pits, allBats[at])) {
        fits = batsFit[at] = true;
      }
    }
    return fits;
  });

  const shares = (weights: ByRoom): ByRoom => weights.map((weight) => weight / sums.total);
  const [pit, bats, inPit, ride] = [sums.pit, sums.bats, sums.inPit, sums.ride].map(shares);
  const lairs = ROOMS.map((room) =>
    sum(origins.map(({ now }, at) => now[room - 1] * sums.placings[at]))
  );
  const wumpus = lairs.map((weight) => weight / sum(lairs));
  const eaten = wumpus.map((chance, at) => Math.max(0, chance - inPit[at]) / figures.stayOdds);
  const stenches = lairsOf({ wumpus }).map((room) => roomsWithin(room, figures.stenchRange));
  return {
    pit,
    bats,
    wumpus,
    risk: pit.map((chance, at) => Math.min(1, chance + eaten[at] + ride[at])),
    telling: roomsInSomeButNotAll(stenches) |
      roomsInSomeButNotAll(pitsThatFit.map(({ warns }) => warns)) |
      roomsInSomeButNotAll(allBats.filter((_, at) => batsFit[at]).map(({ warns }) => warns)),
    exact: !hasGap(clues),
  };
}
