/** Draws a dungeon floor or a vault as a board of tiles. */
import type { Child } from "hono/jsx";
import { isHiddenGlyph } from "../../engine/dungeon/solver/position.ts";
import type { TileKind } from "../../engine/dungeon/rules/state.ts";
import type { DungeonView } from "../../engine/dungeon/rules/view.ts";
import { Grid } from "../../engine/grid.ts";
import { percent } from "../../engine/text.ts";
import { StillBoard, TileBoard, tileHtml } from "../components/tile_board.tsx";
import { classesOf, NUMBERS } from "./glyphs.ts";
import { numberCellsOf } from "./numbers.ts";

/** The number of shades for a chance of a monster, not counting those for 0% and 100%. */
const SHADES = 3;

/** Extra classes for some cells, on top of the classes that follow from the view. */
export type Marks = ReadonlyMap<number, string>;

/**
 * How a tile is drawn. A number is `ringed` if a tap would sweep it, and `done` (dimmed) once every
 * hidden tile around it is flagged.
 */
type Look = "plain" | "ringed" | "done";

/** Draws dungeon floors that hold the given kinds of tile. */
export class FloorPainter {
  /** The classes of each glyph's tile. */
  readonly #classes: Readonly<Record<string, string>>;
  /** The HTML of every tile that has no mark and no corner number, by look and by character code. */
  readonly #unmarked: Readonly<Record<Look, string[]>> = { plain: [], ringed: [], done: [] };

  constructor(tiles: readonly TileKind[]) {
    this.#classes = classesOf(tiles);
    for (const glyph of Object.keys(this.#classes)) {
      for (const look of ["plain", "ringed", "done"] as const) {
        this.#unmarked[look][glyph.charCodeAt(0)] = this.#tileHtml(glyph, look);
      }
    }
  }

  /** Returns the HTML of one tile with no marks, for a legend or an emblem. */
  plain(glyph: string): string {
    return this.#unmarked.plain[glyph.charCodeAt(0)];
  }

  /** `corner` is the small number in the tile's corner. */
  #tileHtml(glyph: string, look: Look, mark?: string, corner?: number): string {
    const classes = withClass(withClass(this.#classes[glyph], look === "done" ? look : ""), mark);
    const attributes = (corner === undefined ? "" : ` data-n="${corner}"`) +
      (look === "ringed" ? ' data-tap="sweep"' : "");
    return tileHtml(glyph, classes, attributes);
  }

  /** Returns the HTML of each cell. Numbers are ringed only if `inPlay` is set. */
  #tilesOf(view: DungeonView<string>, inPlay: boolean, extra?: Marks): string[] {
    const grid = Grid.under(view);
    const glyphs = view.rows.join("");
    const numbers = numberCellsOf(view);
    const ringed = inPlay ? numbers.ringed : [];
    const done = view.seen ? [] : numbers.done;

    const { plain: plainHtml, ringed: ringedHtml, done: doneHtml } = this.#unmarked;
    const tiles = new Array<string>(glyphs.length);
    for (let cell = 0; cell < tiles.length; cell++) {
      tiles[cell] = plainHtml[glyphs.charCodeAt(cell)];
    }
    for (const cell of ringed) tiles[cell] = ringedHtml[glyphs.charCodeAt(cell)];
    for (const cell of done) tiles[cell] = doneHtml[glyphs.charCodeAt(cell)];

    // Only the few tiles with a mark or a corner number are built afresh.
    const marks = marksOf(grid, view, extra);
    const redraw = (cell: number, corner?: number): void => {
      const look = ringed.includes(cell) ? "ringed" : done.includes(cell) ? "done" : "plain";
      tiles[cell] = this.#tileHtml(glyphs[cell], look, marks.get(cell), corner);
    };
    for (const cell of marks.keys()) redraw(cell);
    for (const foe of view.foes) redraw(grid.cellOf(foe), foe.strength);
    redraw(grid.cellOf(view), view.here);
    return tiles;
  }

  /** Draws the board of a run's page. Numbers are ringed only if `inPlay` is set. */
  floor(view: DungeonView<string>, inPlay: boolean, extra?: Marks): TileBoard {
    return new TileBoard(this.#tilesOf(view, inPlay, extra), {
      width: view.rows[0].length,
      label: "The floor",
      rulers: true,
      tap: "go",
      hold: "flag",
      floor: `${NUMBERS}@`,
    });
  }

  /** Draws a floor that takes no input, for a review. */
  still(view: DungeonView<string>, label: string, extra: Marks): Child {
    const tiles = this.#tilesOf(view, false, extra);
    return <StillBoard width={view.rows[0].length} label={label} tiles={tiles} rulers />;
  }

  /**
   * Draws a floor with each hidden tile's chance of a monster on it, in per cent. A flag is drawn
   * only where `marks` calls it `wrong`.
   */
  risks(view: DungeonView<string>, risks: readonly number[], marks: Marks): Child {
    const glyphs = view.rows.join("");
    const tiles = this.#tilesOf({ ...view, last: null, hint: null }, false, marks).map(
      (tile, cell) => {
        const mark = marks.get(cell);
        if (!isHiddenGlyph(glyphs[cell]) || mark?.includes("wrong")) return tile;
        const risk = risks[cell];
        const shade = risk === 1 ? SHADES + 1 : Math.ceil(risk * SHADES);
        const classes = `risk r${shade}${mark ? ` ${mark}` : ""}`;
        return tileHtml(risk === 1 ? "!" : percent(risk).slice(0, -1), classes);
      },
    );
    return (
      <StillBoard
        width={view.rows[0].length}
        label="The chances on the floor"
        tiles={tiles}
        rulers
      />
    );
  }
}

function withClass(classes = "", name = ""): string {
  return classes && name ? `${classes} ${name}` : classes || name;
}

/**
 * Returns the classes of the tile that the last move touched, of the tiles that a hint names, of
 * `extra`, and at the end of a run of the tiles that the player never saw.
 */
function marksOf(grid: Grid, { last, hint, seen }: DungeonView<string>, extra?: Marks): Marks {
  const marks = new Map<number, string>();
  if (last && last.deed !== "step") marks.set(grid.cellOf(last), `did-${last.deed}`);
  if (hint) {
    const kind = hint.risk === 0 ? "safe" : hint.risk === 1 ? "deadly" : "guess";
    // On a phone, `look` pans the board to a new hint. It pans back once the player moves.
    marks.set(grid.cellOf(hint), `hinted ${kind}${last ? "" : " look"}`);
    for (const number of hint.proof) marks.set(grid.cellOf(number), "proof");
  }
  const add = (name: string, cell: number): void => {
    marks.set(cell, withClass(marks.get(cell), name));
  };
  extra?.forEach(add);
  if (seen) {
    [...seen.join("")].forEach((glyph, cell) => isHiddenGlyph(glyph) && add("unseen", cell));
  }
  return marks;
}
