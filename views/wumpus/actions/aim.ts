/**
 * Turns the rooms or passages that a player picked into an arrow's path. It uses only what the
 * player knows.
 */
import { allLetterings, follow, ROOMS } from "../../../engine/wumpus/rules/cave.ts";
import type { WumpusFigures } from "../../../engine/wumpus/rules/figures.ts";
import type { WumpusView } from "../../../engine/wumpus/rules/view.ts";
import type { Chart } from "../layout/chart.ts";
import { legsOf } from "../layout/geometry.ts";

export interface Aim {
  /**
   * Room numbers, or letters in the lettered cave. The rules accept any such path that is not
   * empty.
   */
  readonly path: readonly string[];
  /** The places that the arrow can go to next, by known passages. */
  readonly onward: readonly string[];
  /** A warning, if the arrow may stray or come back to the hunter. */
  readonly warning?: string;
}

/** The length of the shortest loop in the cave, in passages. */
const SHORTEST_LOOP = 5;

/** The greatest number of picks that are read from a URL. */
const MAX_PICKS = 12;

/**
 * Returns the shortest known route from the end of `flight` to `goal` that avoids the rest of
 * `flight`.
 */
function shortestWay(chart: Chart, flight: readonly number[], goal: number): number[] | undefined {
  const ways = new Map<number, number[]>([[flight.at(-1)!, []]]);
  for (const [room, way] of ways) {
    for (const next of chart.exits.get(room)!) {
      if (!ways.has(next) && !flight.includes(next)) ways.set(next, [...way, next]);
    }
  }
  return ways.get(goal);
}

/**
 * Returns `flight`, which starts with the hunter's room, after the player picks one more room.
 * Picking a room that is already on the path cuts the path back to it.
 */
function extend(chart: Chart, range: number, flight: readonly number[], room: number): number[] {
  if (flight.indexOf(room) > 0) return flight.slice(0, flight.indexOf(room) + 1);
  const left = range - (flight.length - 1);
  // An arrow cannot turn straight back, so the hunter's room cannot be the first or second pick.
  if (left === 0 || flight.slice(-2).includes(room)) return [...flight];
  const way = shortestWay(chart, flight, room);
  return [...flight, ...way && way.length <= left ? way : [room]];
}

function warningOf(chart: Chart, flight: readonly number[]): string | undefined {
  const gap = legsOf(flight).find(([from, to]) => !chart.exits.get(from)!.includes(to));
  if (gap) {
    const [from, to] = gap;
    const isCertain = gap.some((room) => chart.exits.get(room)!.length === 3);
    return isCertain
      ? `No passage joins ${from} to ${to}: the arrow will stray at random, and strays can hit you.`
      : `No known passage joins ${from} to ${to}: the arrow may stray, and strays can hit you.`;
  }
  if (!flight.includes(flight[0], 1)) return undefined;
  return "This path returns to your own room: if it misses the Wumpus, it kills you.";
}

function aimByRooms(chart: Chart, range: number, hunter: number, picks: readonly string[]): Aim {
  const flight = picks.filter((pick) => /^\d+$/.test(pick)).map(Number)
    .filter((room) => chart.slots.has(room))
    .reduce((flight, room) => extend(chart, range, flight, room), [hunter]);
  const onward = chart.exits.get(flight.at(-1)!)!.filter((room) => room !== flight.at(-2));
  return {
    path: flight.slice(1).map(String),
    onward: onward.map(String),
    warning: warningOf(chart, flight),
  };
}

/** Whether these letters could lead back to their starting room, in any lettering of the cave. */
function mayLoop(path: readonly string[]): boolean {
  if (path.length < SHORTEST_LOOP) return false;
  const letters = path.map((letter) => letter.toLowerCase());
  return allLetterings().some((lettering) =>
    ROOMS.some((start) => {
      let room = start;
      return letters.some((letter) => (room = follow(lettering, room, letter)) === start);
    })
  );
}

function aimByLetters(letters: readonly string[], range: number, picks: readonly string[]): Aim {
  const path = picks.filter((pick) => letters.includes(pick))
    .filter((letter, index, all) => letter !== all[index - 1]).slice(0, range);
  return {
    path,
    onward: letters.filter((letter) => letter !== path.at(-1)),
    warning: mayLoop(path)
      ? "These passages may loop back to your own room, and the arrow would kill you."
      : undefined,
  };
}

/**
 * Returns the aim for picks such as `20-4`. A pick that names no place, or that the rules would
 * refuse, is skipped.
 */
export function aimOf(
  { arrowRange }: WumpusFigures,
  view: WumpusView,
  chart: Chart,
  query: string,
): Aim {
  const picks = query.toUpperCase().split("-", MAX_PICKS);
  const aim = view.room === null
    ? aimByLetters(view.exits, arrowRange, picks)
    : aimByRooms(chart, arrowRange, view.room, picks);
  return aim.path.length < arrowRange ? aim : { ...aim, onward: [] };
}
