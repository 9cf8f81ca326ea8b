/** What the player sees of the dungeon. */
import type { Point } from "../../grid.ts";
import type { Chance } from "../../rng.ts";
import {
  type Cells,
  coverAt,
  DOOM_CAP,
  EMPTY,
  FLAGGED,
  glyphAt,
  MONSTER,
  REVEALED,
} from "./cells.ts";
import { rollMonster } from "./dice.ts";
import {
  type Deed,
  type DungeonState,
  type Figures,
  type FloorPlan,
  type Hint,
  lastDeedOf,
  type Lesson,
  type StoredDeed,
} from "./state.ts";

/** A monster that the player can see. */
export interface Foe extends Point {
  readonly strength: number;
}

/** The player's view. `DeedName` names the things that a move can do to a tile. */
export interface DungeonView<DeedName extends string = Deed> extends Point {
  readonly rows: readonly string[];
  /** The number under the player. */
  readonly here: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly floor: number;
  /** The floor whose dice the monsters roll. It differs from `floor` only after `@floor`. */
  readonly dealt: number;
  readonly score: number;
  /** How many living monsters are on this floor, including hidden ones. */
  readonly monsters: number;
  readonly foes: readonly Foe[];
  /** How many of each item remain on this floor, by glyph. */
  readonly left: Readonly<Record<string, number>>;
  /** Whether a 3 means three or more. */
  readonly doom: boolean;
  /** The floor whose stairs win, if there is one. */
  readonly floors: number | null;
  readonly mistakes: number;
  readonly last: (Point & { readonly deed: DeedName }) | null;
  readonly hint: (Point & { readonly risk: number; readonly proof: readonly Point[] }) | null;
  /**
   * The topic of the latest tip: the last thing that the player met for the first time in this run.
   */
  readonly lesson: Lesson;
  /** Set when `rows` reveals everything: the rows as the player last saw them. */
  readonly seen: readonly string[] | null;
}

/** The fields of a state that are drawn on the floor. The dungeon and the vault both have them. */
interface Floor<DeedName extends string> {
  readonly board: Cells;
  readonly at: number;
  readonly last: StoredDeed<DeedName> | null;
  readonly hint: Hint | null;
}

type FloorView<DeedName extends string> = Pick<
  DungeonView<DeedName>,
  "rows" | "x" | "y" | "here" | "monsters" | "foes" | "left" | "doom" | "last" | "hint" | "seen"
>;

/**
 * Returns the fields of a view that depend only on the floor. `strengthAt` is called for each
 * monster that the view shows.
 */
export function viewFloor<DeedName extends string>(
  { grid, tiles, doom }: FloorPlan,
  floor: Floor<DeedName>,
  reveal: boolean,
  strengthAt: (cell: number) => number,
): FloorView<DeedName> {
  const { board, at, hint } = floor;
  const last = lastDeedOf(floor);
  const numbers = new Uint8Array(board.length);
  const left: Record<string, number> = {};
  for (const { glyph, item } of tiles) if (item) left[glyph] = 0;
  const foes: Foe[] = [];
  let monsters = 0;
  for (let cell = 0; cell < board.length; cell++) {
    const glyph = glyphAt(board, cell);
    if (glyph === EMPTY) continue;
    if (glyph !== MONSTER) {
      if (glyph in left) left[glyph]++;
      continue;
    }
    monsters++;
    for (const near of grid.neighbours[cell]) {
      if (!doom || numbers[near] < DOOM_CAP) numbers[near]++;
    }
    if (reveal || coverAt(board, cell) === REVEALED) {
      foes.push({ ...grid.pointOf(cell), strength: strengthAt(cell) });
    }
  }

  function draw(everything: boolean): string[] {
    let glyphs = "";
    for (let cell = 0; cell < board.length; cell++) {
      const cover = everything ? REVEALED : coverAt(board, cell);
      if (cover !== REVEALED) glyphs += cover === FLAGGED ? "F" : "?";
      else if (cell === at) glyphs += "@";
      else glyphs += glyphAt(board, cell) === EMPTY ? numbers[cell] : glyphAt(board, cell);
    }
    return grid.rowsOf(glyphs);
  }

  const { x, y } = grid.pointOf(at);
  return {
    rows: draw(reveal),
    x,
    y,
    here: numbers[at],
    monsters,
    foes,
    left,
    doom,
    last: last && { ...grid.pointOf(last.cell), deed: last.deed },
    hint: hint && {
      ...grid.pointOf(hint.cell),
      risk: hint.risk,
      proof: hint.proof.map((cell) => grid.pointOf(cell)),
    },
    seen: reveal ? draw(false) : null,
  };
}

/**
 * Returns the player's view. Given `reveal`, it also shows hidden tiles and their monsters'
 * strengths.
 */
export function viewDungeon(figures: Figures, state: DungeonState, reveal?: Chance): DungeonView {
  const strengthAt = (cell: number): number =>
    reveal && coverAt(state.board, cell) !== REVEALED
      ? rollMonster(figures, reveal, state.dealt, cell).strength
      : state.foes[cell];
  return Object.assign(viewFloor(figures, state, reveal !== undefined, strengthAt), {
    hp: state.hp,
    maxHp: state.maxHp,
    floor: state.floor,
    dealt: state.dealt,
    score: state.score,
    floors: figures.floors,
    mistakes: state.mistakes,
    lesson: state.lessons[state.lessons.length - 1],
  });
}
