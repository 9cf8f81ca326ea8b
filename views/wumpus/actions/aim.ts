/** Turns the places that a player picked into an arrow's path, from what the player knows alone. */
import { allLetterings, follow, ROOMS } from "../../../engine/wumpus/rules/cave.ts";
import type { WumpusFigures } from "../../../engine/wumpus/rules/figures.ts";
import type { WumpusView } from "../../../engine/wumpus/rules/view.ts";
import type { Chart } from "../layout/chart.ts";
import { legsOf } from "../layout/geometry.ts";

export interface Aim {
  /** Rooms, or passages in the lettered cave. The rules never refuse it, unless it is empty. */
  readonly path: readonly string[];
  /** Where known passages let the arrow go next. */
  readonly onward: readonly string[];
  /** Why the shot may not go as meant. */
  readonly warning?: string;
}

/** The shortest loop in the cave, in passages. */
const LOOP = 5;

/** The most picks that are read from an address. */
const MOST_PICKS = 12;

/** The shortest known way on from the last room of `flight`, through none of its other rooms. */
function shortestWay(chart: Chart, flight: readonly number[], goal: number): number[] | undefined {
  const ways = new Map<number, number[]>([[flight.at(-1)!, []]]);
  for (const [room, way] of ways) {
    for (const next of chart.exits.get(room)!) {
      if (!ways.has(next) && !flight.includes(next)) ways.set(next, [...way, next]);
    }
  }
  return ways.get(goal);
}

/** A flight, which starts with the hunter's room, after one more room is picked. */
function extend(chart: Chart, range: number, flight: readonly number[], room: number): number[] {
  if (flight.indexOf(room) > 0) return flight.slice(0, flight.indexOf(room) + 1);
  const left = range - (flight.length - 1);
  // The hunter's own room is taken only where an arrow could be there without turning straight back.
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

/** Whether these letters lead back to where they began, from any room under any lettering. */
function mayLoop(path: readonly string[]): boolean {
  if (path.length < LOOP) return false;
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

/** Reads picks such as `20-4`. One that is no place, or that the rules would refuse, is skipped. */
export function aimOf(
  { arrowRange }: WumpusFigures,
  view: WumpusView,
  chart: Chart,
  query: string,
): Aim {
  const picks = query.toUpperCase().split("-", MOST_PICKS);
  const aim = view.room === null
    ? aimByLetters(view.exits, arrowRange, picks)
    : aimByRooms(chart, arrowRange, view.room, picks);
  return aim.path.length < arrowRange ? aim : { ...aim, onward: [] };
}
