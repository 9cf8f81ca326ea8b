/**
 * The exact chance of each danger in each room, from what the hunter has sensed and nothing else.
 * Every deal that fits is counted, weighed by how likely it made the misses and the Wumpus's moves.
 * The fair hunt's promise is not taken as evidence.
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

/** A figure for each room, from room 1. */
type ByRoom = readonly number[];

export interface Chances {
  readonly pit: ByRoom;
  readonly bats: ByRoom;
  readonly wumpus: ByRoom;
  /** That entering it kills, at once or where its bats drop you. Only a room certainly empty has 0. */
  readonly risk: ByRoom;
  /** The rooms whose warnings cannot be foretold, and so would teach something. */
  readonly telling: RoomSet;
  /** If not, the figures are estimates, though a 0 or a 1 is still true. */
  readonly exact: boolean;
}

/** The rooms that the Wumpus may be in. */
export function lairsOf({ wumpus }: Pick<Chances, "wumpus">): number[] {
  return ROOMS.filter((room) => wumpus[room - 1] > 0);
}

/** One way that an arrow may fly if the Wumpus does not stop it. */
export interface Flight {
  readonly rooms: RoomSet;
  readonly chance: number;
  /** It ends in the hunter's own room. */
  readonly returns: boolean;
}

/** `aimed` is the hunter's room, and then those named. */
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

/** The chance that a disturbed Wumpus goes from one room to another, or stays if they are the same. */
export function stirChance({ stayOdds }: WumpusFigures, from: number, to: number): number {
  if (from === to) return 1 / stayOdds;
  return exitsOf(from).includes(to) ? (1 - 1 / stayOdds) / exitsOf(from).length : 0;
}

/** Gives the weight of each room for the Wumpus after a spell, from those before it. */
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

/** A room where the Wumpus may have been dealt, which therefore has no pit or bats if it was. */
interface Origin {
  readonly room: number;
  /** For each room, how well the clues fit its having come from here to there; and their sum. */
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

/** Where all the pits are, or all the bats. */
interface Placing {
  readonly rooms: readonly number[];
  readonly set: RoomSet;
  /** The rooms that it gives a warning in. */
  readonly warns: RoomSet;
}

function roomCombinations(count: number, from = 1): number[][] {
  if (count === 0) return [[]];
  return ROOMS.slice(from - 1).flatMap((room) =>
    roomCombinations(count - 1, room + 1).map((rest) => [room, ...rest])
  );
}

/** Those that fit the visits. `found` is the rooms entered that held this danger. */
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

/** Bats that drop you on the Wumpus in a bats' room, this many times running, change no digit. */
const LONGEST_RIDE = 8;

/** The chance that being carried off kills, with the Wumpus in this room, or with 0 in an empty one. */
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

/** The chance that the Wumpus leaves a bats' room when bumped, and that the ride from it kills. */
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
  /** The Wumpus lies in a pit there. */
  readonly inPit = ROOMS.map(() => 0);
  /** Bats there carry the hunter to their death. */
  readonly ride = ROOMS.map(() => 0);
  /** For each origin, the placings that leave it free. */
  readonly placings: number[];
  /** The rooms that a Wumpus may have moved to, and so may share with a pit or bats. */
  readonly #reached: RoomSet;

  constructor(private readonly figures: WumpusFigures, private readonly origins: Origin[]) {
    this.placings = origins.map(() => 0);
    this.#reached = setOf(
      ROOMS.filter((to) => origins.some(({ room, now }) => room !== to && now[to - 1] > 0)),
    );
  }

  /** The weight of the Wumpus being in this room now, having been dealt in none of `taken`. */
  #wumpusIn(room: number, taken: RoomSet): number {
    let weight = 0;
    if (!isIn(this.#reached, room)) return weight;
    for (const origin of this.origins) {
      if (!isIn(taken, origin.room)) weight += origin.now[room - 1];
    }
    return weight;
  }

  /** Gives whether any deal with these pits and bats fits. */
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

    // A ride is first reckoned with the Wumpus in a room of its own, and then put right.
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

/** The rooms that are in some of these sets, but not in all. */
function roomsInSomeButNotAll(sets: readonly RoomSet[]): RoomSet {
  return sets.reduce((a, b) => a | b, 0) & ~sets.reduce((a, b) => a & b, EVERY_ROOM);
}

/** `visits` are the latest footprints in each room. Pits and bats never move, so those tell all of them. */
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
