/** The figures of the descent's version 1. They never change: other figures are another version. */
import { Grid } from "../../../grid.ts";

export const GLYPHS = ["r", "o", "d", "k", "G"] as const;
export type Glyph = typeof GLYPHS[number];

/** A kind of monster. */
export interface Kind {
  readonly name: string;
  /** How many it takes to kill. */
  readonly blows: number;
  /** How many times it acts in its turn. It stops once it bites. */
  readonly actions: number;
  readonly passesWalls?: boolean;
  /** Set on a kind that never sleeps, moves or bites: how near and how far it shoots. */
  readonly range?: readonly [least: number, most: number];
}

export interface DescentFigures {
  readonly grid: Grid;
  /** For the whole run. */
  readonly hp: number;
  readonly kinds: Readonly<Record<Glyph, Kind>>;
  /** The monsters of each level, in the order in which they act. */
  readonly levels: readonly string[];
  readonly mostWalls: number;
  /** No monster starts left of this column. */
  readonly firstMonsterColumn: number;
  /** A monster wakes when the player is this many steps away or fewer, walls or no walls. */
  readonly wakingDistance: number;
  /** What a level crossed in par scores, and what each wound on it takes off. */
  readonly levelScore: number;
  readonly woundCost: number;
  /** A level whose par takes more states than this to prove is dealt again. */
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
