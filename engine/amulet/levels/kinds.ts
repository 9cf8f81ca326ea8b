/** The kinds of monster that the descent and the delve share. Version 1's never change. */

export const GLYPHS = ["r", "o", "d", "k", "G"] as const;
export type Glyph = typeof GLYPHS[number];

/** A kind of monster. */
export interface Kind {
  readonly name: string;
  /** How many hits kill a monster of this kind. */
  readonly blows: number;
  /** How many times the monster acts in one turn. A bite ends its turn early. */
  readonly actions: number;
  /** Whether it can enter walls and chasms. */
  readonly passesWalls?: boolean;
  /**
   * The least and greatest distance of a shot. A kind with a range never sleeps, moves or bites.
   */
  readonly range?: readonly [least: number, most: number];
}

export const KINDS_1: Readonly<Record<Glyph, Kind>> = {
  r: { name: "rat", blows: 1, actions: 1 },
  o: { name: "orc", blows: 2, actions: 1 },
  d: { name: "jackal", blows: 1, actions: 2 },
  k: { name: "kobold", blows: 1, actions: 1, range: [2, 4] },
  G: { name: "ghost", blows: 1, actions: 1, passesWalls: true },
};
