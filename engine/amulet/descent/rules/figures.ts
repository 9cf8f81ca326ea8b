/**
 * The descent's figures: the constants that its rules read. Version 1's figures never change, so
 * different figures need a new version.
 */
import { Grid } from "../../../grid.ts";

export const GLYPHS = ["r", "o", "d", "k", "G"] as const;
export type Glyph = typeof GLYPHS[number];

/** A kind of monster. */
export interface Kind {
  readonly name: string;
  /** How many hits kill a monster of this kind. */
  readonly blows: number;
  /** How many times the monster acts in one turn. A bite ends its turn early. */
  readonly actions: number;
  readonly passesWalls?: boolean;
  /**
   * The least and greatest distance of a shot. A kind with a range never sleeps, moves or bites.
   */
  readonly range?: readonly [least: number, most: number];
}

export interface DescentFigures {
  readonly grid: Grid;
  /** The player's hp for the whole run. */
  readonly hp: number;
  readonly kinds: Readonly<Record<Glyph, Kind>>;
  /** The glyphs of each level's monsters, in the order that they act. */
  readonly levels: readonly string[];
  readonly mostWalls: number;
  /** No monster starts left of this column. */
  readonly firstMonsterColumn: number;
  /** A monster wakes when the player is within this many steps, ignoring walls. */
  readonly wakingDistance: number;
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
  kinds: {
    r: { name: "rat", blows: 1, actions: 1 },
    o: { name: "orc", blows: 2, actions: 1 },
    d: { name: "jackal", blows: 1, actions: 2 },
    k: { name: "kobold", blows: 1, actions: 1, range: [2, 4] },
    G: { name: "ghost", blows: 1, actions: 1, passesWalls: true },
  },
  levels: ["rr", "rro", "rrokk", "rrodk", "rodkG", "roddkG", "rroddkG", "rooddkG"],
  mostWalls: 16,
  firstMonsterColumn: 4,
  wakingDistance: 5,
  levelScore: 100,
  woundCost: 25,
  provingStates: 1_500,
};
