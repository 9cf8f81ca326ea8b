/** What the player sees of the dungeon. */
import type { Point } from "../grid.ts";
import type { Chance } from "../rng.ts";
import { coverAt, DOOM_CAP, EMPTY, FLAGGED, glyphAt, MONSTER, REVEALED } from "./cells.ts";
import { rollMonster } from "./dice.ts";
import type { Deed, DungeonState, Figures, Lesson } from "./state.ts";

export interface Foe extends Point {
  readonly strength: number;
}

export interface DungeonView extends Point {
  readonly rows: readonly string[];
  /** The number under the player. */
  readonly here: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly floor: number;
  readonly score: number;
  /** Living, on this floor. */
  readonly monsters: number;
  readonly foes: readonly Foe[];
  /** How many of each item remain on this floor, by glyph. */
  readonly left: Readonly<Record<string, number>>;
  /** Whether a 3 means three or more. */
  readonly doom: boolean;
  /** The floor whose stairs win, if there is one. */
  readonly floors: number | null;
  readonly mistakes: number;
  readonly last: (Point & { readonly deed: Deed }) | null;
  readonly hint: (Point & { readonly risk: number; readonly proof: readonly Point[] }) | null;
  /** The latest thing that the player met for the first time in this run. */
  readonly lesson: Lesson;
  /** Once `rows` shows everything: the rows as the player last saw them. */
  readonly seen: readonly string[] | null;
}

export function viewDungeon(figures: Figures, state: DungeonState, reveal?: Chance): DungeonView {
  const { board, at, last, hint } = state;
  const { grid, tiles, doom, floors } = figures;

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
    if (coverAt(board, cell) === REVEALED) {
      foes.push({ ...grid.pointOf(cell), strength: state.foes[cell] });
    } else if (reveal) {
      const { strength } = rollMonster(figures, reveal, state.dealt, cell);
      foes.push({ ...grid.pointOf(cell), strength });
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
    rows: draw(reveal !== undefined),
    x,
    y,
    here: numbers[at],
    hp: state.hp,
    maxHp: state.maxHp,
    floor: state.floor,
    score: state.score,
    monsters,
    foes,
    left,
    doom,
    floors,
    mistakes: state.mistakes,
    last: last && { ...grid.pointOf(last[0]), deed: last[1] },
    hint: hint && {
      ...grid.pointOf(hint.cell),
      risk: hint.risk,
      proof: hint.proof.map((cell) => grid.pointOf(cell)),
    },
    lesson: state.lessons[state.lessons.length - 1],
    seen: reveal ? draw(false) : null,
  };
}
