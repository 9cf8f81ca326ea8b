/** The dungeon floor as tiles. */
import type { Child } from "hono/jsx";
import { isHiddenGlyph } from "../../engine/dungeon/solver/position.ts";
import type { TileKind } from "../../engine/dungeon/state.ts";
import { sweepableCells } from "../../engine/dungeon/sweep.ts";
import type { DungeonView } from "../../engine/dungeon/view.ts";
import { Grid } from "../../engine/grid.ts";
import { percent } from "../../engine/text.ts";
import { StillBoard, TileBoard, tileHtml } from "../components/tile_board.tsx";

const NUMBERS = "012345678";

/** The steps in which a chance of a monster is shaded, besides certain either way. */
const SHADES = 3;

/** A kind of tile's picture goes by its name. One that has no picture shows its letter. */
export function pictureOf({ name }: TileKind): string {
  return name.replaceAll(" ", "-");
}

/** Classes that some cells get besides those that the view gives them. */
export type Marks = ReadonlyMap<number, string>;

/** Draws the floors of one table of figures. */
export class FloorPainter {
  readonly #classes: Readonly<Record<string, string>>;
  /** Most tiles are one of a few texts, which are made once and kept by their glyph's code. */
  readonly #plain: string[] = [];
  readonly #finished: string[] = [];

  constructor(tiles: readonly TileKind[]) {
    // Every hidden tile is the same classless one, so nothing in the markup can betray it.
    this.#classes = Object.fromEntries([
      ["?", ""],
      ["F", "flag p-flag"],
      ["@", "me p-hero"],
      ...[...NUMBERS].map((digit) => [digit, `n${digit}`]),
      ...tiles.map((tile) => [tile.glyph, `tile p-${pictureOf(tile)}`]),
    ]);
    for (const [glyph, name] of Object.entries(this.#classes)) {
      this.#plain[glyph.charCodeAt(0)] = tileHtml(glyph, name);
      this.#finished[glyph.charCodeAt(0)] = tileHtml(glyph, `${name} done`);
    }
  }

  plain(glyph: string): string {
    return this.#plain[glyph.charCodeAt(0)];
  }

  /** `sweepable` are the numbers that a tap sweeps. */
  #tilesOf(view: DungeonView<string>, sweepable: ReadonlySet<number>, extra?: Marks): string[] {
    const grid = Grid.under(view);
    const [glyphs, seen] = [view.rows.join(""), view.seen?.join("")];
    const marks = marksOf(grid, view);
    const addMark = (name: string, cell: number): void => {
      marks.set(cell, marks.has(cell) ? `${marks.get(cell)} ${name}` : name);
    };
    extra?.forEach(addMark);
    if (seen) {
      for (const cell of grid.cells) if (isHiddenGlyph(seen[cell])) addMark("unseen", cell);
    }
    const corners = new Map(view.foes.map((foe) => [grid.cellOf(foe), foe.strength]));
    corners.set(grid.cellOf(view), view.here);

    // A number is finished once it touches no hidden tile but flagged ones.
    const touchesHidden = new Uint8Array(glyphs.length);
    for (let cell = glyphs.indexOf("?"); cell >= 0; cell = glyphs.indexOf("?", cell + 1)) {
      for (const near of grid.neighbours[cell]) touchesHidden[near] = 1;
    }
    const isDone = (cell: number): boolean =>
      !seen && !touchesHidden[cell] && NUMBERS.includes(glyphs[cell]);

    const tiles = grid.cells.map((cell) =>
      (isDone(cell) ? this.#finished : this.#plain)[glyphs.charCodeAt(cell)]
    );
    for (const cell of new Set([...marks.keys(), ...corners.keys(), ...sweepable])) {
      const [glyph, done, mark] = [glyphs[cell], isDone(cell), marks.get(cell)];
      const classes = [this.#classes[glyph], done && "done", mark].filter(Boolean).join(" ");
      const corner = corners.has(cell) ? ` data-n="${corners.get(cell)}"` : "";
      const tap = sweepable.has(cell) ? ' data-tap="sweep"' : "";
      tiles[cell] = tileHtml(glyph, classes, corner + tap);
    }
    return tiles;
  }

  floor(view: DungeonView<string>, inPlay: boolean, extra?: Marks): TileBoard {
    return new TileBoard(this.#tilesOf(view, inPlay ? sweepableCells(view) : new Set(), extra), {
      width: view.rows[0].length,
      label: "The floor",
      rulers: true,
      tap: "go",
      hold: "flag",
      floor: `${NUMBERS}@`,
    });
  }

  /** A floor that is only looked at. */
  still(view: DungeonView<string>, label: string, extra: Marks): Child {
    const tiles = this.#tilesOf(view, new Set(), extra);
    return <StillBoard width={view.rows[0].length} label={label} tiles={tiles} rulers />;
  }

  /**
   * The floor with each hidden tile's chance of a monster drawn on it, in per cent. A flag is left
   * standing only where it is marked as `wrong`.
   */
  risks(view: DungeonView<string>, risks: readonly number[], marks: Marks): Child {
    const glyphs = view.rows.join("");
    const tiles = this.#tilesOf({ ...view, last: null, hint: null }, new Set(), marks).map(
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

/** The classes of the tiles that the last move touched, and that a hint names. */
function marksOf(grid: Grid, { last, hint }: DungeonView<string>): Map<number, string> {
  const marks = new Map<number, string>();
  if (last && last.deed !== "step") marks.set(grid.cellOf(last), `did-${last.deed}`);
  if (!hint) return marks;
  const kind = hint.risk === 0 ? "safe" : hint.risk === 1 ? "deadly" : "guess";
  // A phone pans to a new hint, and back to the player once they move.
  marks.set(grid.cellOf(hint), `hinted ${kind}${last ? "" : " look"}`);
  for (const number of hint.proof) marks.set(grid.cellOf(number), "proof");
  return marks;
}
