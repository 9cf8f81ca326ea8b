/** How a game describes the picture in a preview of a link. It says what is where, and paints nothing. */

/** What a tile's square looks like. A `lit` one is in the player's lamplight. */
export type Ground = "hidden" | "open" | "lit" | "harm" | "success";

export interface Look {
  readonly ground?: Ground;
  /** The name of one of the game's pictures, or of the site's. */
  readonly picture?: string;
  /** A number from 1 to 8. */
  readonly digit?: number;
}

/** A position in tiles from the top left. It need not be whole. */
export interface Place {
  readonly x: number;
  readonly y: number;
}

/** A line between the middles of two tiles, drawn under them. */
export interface Line {
  readonly from: Place;
  readonly to: Place;
  readonly kind: "passage" | "walk" | "shot";
}

export interface Illustration {
  readonly tiles: readonly (Look & Place)[];
  readonly lines?: readonly Line[];
}

/** A mode's illustrations. */
export interface Illustrator<View> {
  /** A made-up scene that stands for the mode, and so gives away nothing about any deal. */
  readonly scene: Illustration;
  readonly board: (view: View) => Illustration;
  /** Illustrates a finished run, if its last board should not be shown. */
  readonly result?: (view: View) => Illustration;
}

/** Returns the illustration of a board that is given as rows of glyphs. */
export function illustrateRows(
  rows: readonly string[],
  lookOf: (glyph: string, place: Place) => Look,
): Illustration {
  return {
    tiles: rows.flatMap((row, y) =>
      [...row].map((glyph, x) => ({ x, y, ...lookOf(glyph, { x, y }) }))
    ),
  };
}
