/** The state of a delve. It holds only the current level, since the next is dealt on arrival. */
import { levelOf } from "../../levels/level.ts";
import { monstersOf, type Progress, type StoredLevel, storeMonster } from "../../levels/stored.ts";
import type { Tool } from "./actions.ts";
import type { Dealt } from "./deal.ts";
import type { DelvePosition } from "./effects.ts";
import type { DelveFigures } from "./figures.ts";

/** What the player's last move did. */
export interface PlayedMove {
  readonly text: string;
  /** Whether the move hit a monster. */
  readonly struck: boolean;
  /** The cells of the monsters that wounded the player in reply, in the order that they acted. */
  readonly by: readonly number[];
}

/** The part of the state that a new level replaces. */
export interface LevelState extends StoredLevel {
  /** The tools that have been used on this level. */
  readonly used: readonly Tool[];
  /** The pair to pick from, until the player has picked. */
  readonly offer: readonly Tool[] | null;
  readonly last: PlayedMove | null;
}

export interface DelveState extends LevelState, Progress {
  /** The tools that the player holds, in the order that they were picked. */
  readonly held: readonly Tool[];
  /**
   * The moves of a hinted route, joined by commas. It is advice, so no rule reads it. It is kept for
   * as long as the player follows it.
   */
  readonly route?: string;
}

/** Returns the state of a level before its first move. */
export function arriveOn({ start, par }: Dealt, offer: readonly Tool[] | null): LevelState {
  const { level: { ground }, at } = start;
  const monsters = start.monsters.map((monster) => storeMonster(monster));
  return { ground, at, monsters, par, moves: 0, wounds: 0, used: [], offer, last: null };
}

/** Returns the position in the form that `takeTurn` and the solver work on. */
export function positionOf(figures: DelveFigures, state: DelveState): DelvePosition {
  return {
    level: levelOf(figures, state.ground),
    at: state.at,
    monsters: monstersOf(state),
    tools: state.held.filter((tool) => !state.used.includes(tool)),
  };
}

/** Returns the moves that are left of the hinted route. There are none without a hint. */
export function routeOf({ route }: DelveState): string[] {
  return route ? route.split(",") : [];
}

/** Returns the state with this hinted route, in place of any other. */
export function withRoute(
  { route: _route, ...state }: DelveState,
  moves: readonly string[],
): DelveState {
  return moves.length > 0 ? { ...state, route: moves.join() } : state;
}
