/**
 * The delve's figures: the constants that its rules read. Version 1's figures never change, so
 * different figures need a new version.
 */
import { Grid } from "../../../grid.ts";
import { KINDS_1 } from "../../levels/kinds.ts";
import type { LevelFigures } from "../../levels/level.ts";

export interface DelveFigures extends LevelFigures {
  /** The player's hp at the start, and the most that they can heal to. */
  readonly hp: number;
  /** What crossing a level unhurt heals. */
  readonly healing: number;
  readonly mostWalls: number;
  readonly mostChasms: number;
  /** No monster starts fewer steps than this from the player, ignoring walls. */
  readonly headStart: number;
  /** On arriving at each of these levels, the player picks one of a pair of tools. */
  readonly pickLevels: readonly number[];
  /** How many tiles a leap covers, and how far a throw and a swap reach. */
  readonly reach: { readonly leap: number; readonly throw: number; readonly swap: number };
  /** How many hits a throw counts as. Every other blow counts as one. */
  readonly throwBlows: number;
  /** The score for finishing a level in par. */
  readonly levelScore: number;
  /** What each move over par takes off a level's score, and each move under par adds to it. */
  readonly moveCost: number;
  /** What each wound takes off a level's score. */
  readonly woundCost: number;
  /** The limit of each search while dealing. A level that needs more positions is rejected. */
  readonly provingStates: number;
}

export const DELVE_1: DelveFigures = {
  grid: Grid.of(7, 9),
  hp: 5,
  healing: 1,
  kinds: KINDS_1,
  wakingDistance: Infinity,
  tieAxis: "column",
  levels: ["rr", "rro", "rrod", "rrodkG", "roodkkG", "rrooddkG", "rrrodddkG", "rroodddkG"],
  mostWalls: 6,
  mostChasms: 3,
  headStart: 4,
  pickLevels: [2, 4, 6],
  reach: { leap: 2, throw: 4, swap: 3 },
  throwBlows: 2,
  levelScore: 100,
  moveCost: 5,
  woundCost: 25,
  provingStates: 600,
};
