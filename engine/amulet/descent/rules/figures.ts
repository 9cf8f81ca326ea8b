/**
 * The descent's figures: the constants that its rules read. Version 1's figures never change, so
 * different figures need a new version.
 */
import { Grid } from "../../../grid.ts";
import { KINDS_1 } from "../../levels/kinds.ts";
import type { LevelFigures } from "../../levels/level.ts";

export interface DescentFigures extends LevelFigures {
  /** The player's hp for the whole run. */
  readonly hp: number;
  readonly mostWalls: number;
  /** No monster starts left of this column. */
  readonly firstMonsterColumn: number;
  /** The score for finishing a level in par. */
  readonly levelScore: number;
  /** What each wound takes off a level's score. */
  readonly woundCost: number;
  /** The solver's limit while dealing. A level that needs more positions than this is rejected. */
  readonly provingStates: number;
}

export const DESCENT_1: DescentFigures = {
  grid: Grid.of(16, 5),
  hp: 5,
  kinds: KINDS_1,
  tieAxis: "row",
  levels: ["rr", "rro", "rrokk", "rrodk", "rodkG", "roddkG", "rroddkG", "rooddkG"],
  mostWalls: 16,
  firstMonsterColumn: 4,
  wakingDistance: 5,
  levelScore: 100,
  woundCost: 25,
  provingStates: 1_500,
};
