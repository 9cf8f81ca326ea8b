/** The hunt's hint: what to do next, and why. */
import type { Hinter } from "../../coach.ts";
import { listed, percent } from "../../text.ts";
import { exitsOf, isWithin } from "../rules/cave.ts";
import { mayHaveMoved } from "../rules/clues.ts";
import type { WumpusFigures } from "../rules/figures.ts";
import type { Footprint, Warning } from "../rules/footprint.ts";
import { cluesOf, type Route, visitsOf, type WumpusState } from "../rules/state.ts";
import type { Chances } from "./chances.ts";
import { isCertain, type Outlook, outlookOf } from "./plans.ts";

/** A hint lists at most this many rooms where the Wumpus may be. */
const MAX_NAMED = 5;

/** Lists rooms as alternatives: `3`, `3 or 4`, `3, 4 or 9`. */
export function either(rooms: readonly number[]): string {
  return listed(rooms.map(String), "or");
}

/** Puts a route into words: `go to 5`, `go by 2 and 3 to 12`, `go to 5, then shoot 4 14`. */
export function describeRoute({ way, shot }: Route): string {
  const by = way.length > 1 ? ` by ${listed(way.slice(0, -1).map(String))}` : "";
  const parts = [
    way.length > 0 && `go${by} to ${way.at(-1)}`,
    shot.length > 0 && `shoot ${shot.join(" ")}`,
  ];
  return parts.filter(Boolean).join(", then ");
}

/** Lists a room's dangers, such as `pit 33% and bats 50%`. */
export function describeDangers(
  { pit, bats, wumpus }: Pick<Chances, "pit" | "bats" | "wumpus">,
  room: number,
): string {
  const dangers = Object.entries({ pit, bats, Wumpus: wumpus });
  return listed(
    dangers.flatMap(([name, chances]) =>
      chances[room - 1] > 0 ? `${name} ${percent(chances[room - 1])}` : []
    ),
  );
}

/** Returns the simplest reasons why a room that is certainly empty has no pit, bats or Wumpus. */
function explainWhyEmpty(
  figures: WumpusFigures,
  state: WumpusState,
  { lairs }: Outlook,
  room: number,
): string {
  const prints = visitsOf(state).filter(({ snatched }) => !snatched);
  const lacking = (warning: Warning, range: number): Footprint[] =>
    prints.filter((print) =>
      !print.warnings.includes(warning) && isWithin(print.room, room, range)
    );
  // If the Wumpus may have moved, only the smell in the current room is still evidence.
  const hasMoved = mayHaveMoved(cluesOf(figures, state));
  const fresh = lacking("stench", figures.stenchRange)
    .filter((print) => !hasMoved || print.room === state.hunter);
  const quiet = fresh.findLast((print) =>
    print.warnings.length === 0 && exitsOf(print.room).includes(room)
  );
  if (quiet) return `you sensed nothing next door, in ${quiet.room}`;

  const noWumpus = fresh.length > 0
    ? `${fresh.at(-1)!.room} had no stench`
    : lairs.length <= MAX_NAMED
    ? `the Wumpus is in ${either(lairs)}`
    : "the smells rule out the Wumpus";
  if (prints.some((print) => print.room === room)) return `you have been there, and ${noWumpus}`;
  const [still, silent] = [lacking("draft", 1).at(-1), lacking("flapping", 1).at(-1)];
  if (still && still === silent) return `${still.room} had no draft or flapping, and ${noWumpus}`;
  return listed([
    still ? `${still.room} had no draft` : "the warnings put the pits elsewhere",
    silent ? `${silent.room} had no flapping` : "the warnings put the bats elsewhere",
    noWumpus,
  ]);
}

function explainAdvice(figures: WumpusFigures, state: WumpusState, outlook: Outlook): string {
  const { best, lairs, chances } = outlook;
  const room = best.way.at(-1)!;
  const isShot = best.shot.length > 0;
  if (isCertain(best)) {
    const isReturn = visitsOf(state).some((visit) => visit.room === room);
    return isShot
      ? `It cannot miss: the Wumpus can only be in ${either(lairs)}.`
      : `Room ${room} is empty: ${explainWhyEmpty(figures, state, outlook, room)}.` +
        (isReturn ? " Its smell may have changed." : "");
  }
  const odds = !isShot
    ? `${percent(best.risk)} to die in ${room} (${describeDangers(chances, room)})`
    : state.arrows === 1
    ? `${percent(best.hit)} to hit, and a miss loses`
    : `${percent(best.hit)} to hit, and ${
      best.risk === 0 ? "a miss only wakes the Wumpus" : `${percent(best.risk)} to be eaten`
    }`;
  return `${chances.exact ? "You have to gamble" : "At a guess"}: ${odds}.`;
}

/**
 * Returns the hinter. Its message names the hunter's room, since the message stays in the log after
 * they move.
 */
export function huntHinter(figures: WumpusFigures): Hinter<WumpusState> {
  return (state) => {
    const outlook = outlookOf(figures, state);
    const { best: { way, shot }, chances } = outlook;
    const message = `Hint: from ${state.hunter}, ${describeRoute({ way, shot })}. ` +
      explainAdvice(figures, state, outlook) +
      (chances.exact ? "" : " Part of this old hunt was not recorded, so you may know more.");
    return { state: { ...state, hint: { way, shot } }, message };
  };
}
