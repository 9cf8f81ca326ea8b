/** The dungeon floor as cells. */
import type { Child } from "hono/jsx";
import { MONSTER } from "../../engine/dungeon/cells.ts";
import { isHiddenGlyph } from "../../engine/dungeon/solver/position.ts";
import type { DungeonView } from "../../engine/dungeon/view.ts";
import { Grid } from "../../engine/grid.ts";
import { percent } from "../../engine/text.ts";
import { cellHtml, GridBoard } from "../grid.tsx";

/** Every hidden tile is the same classless cell, so nothing in the markup can betray one. */
const CLASSES: Readonly<Record<string, string>> = { "?": "", "F": "flag", "@": "me" };

function classOf(glyph: string): string {
  return CLASSES[glyph] ?? (/\d/.test(glyph) ? `n${glyph}` : `tile ${glyph.toLowerCase()}`);
}

const plainCells: Record<string, string> = {};

/** The steps in which a chance of a monster is shaded, besides certain either way. */
const SHADES = 3;

export function plainCell(glyph: string): string {
  return plainCells[glyph] ??= cellHtml(glyph, classOf(glyph));
}

function cellsOf(view: DungeonView): string[] {
  const grid = Grid.under(view);
  const glyphs = view.rows.join("");
  const seen = view.seen?.join("");
  const extras = new Map<number, string>();
  if (view.last) extras.set(grid.cellOf(view.last), `did-${view.last.deed}`);
  if (view.hint) extras.set(grid.cellOf(view.hint), "hinted");
  for (const number of view.hint?.proof ?? []) extras.set(grid.cellOf(number), "proof");
  const strengths = new Map(view.foes.map((foe) => [grid.cellOf(foe), foe.strength]));

  const cells: string[] = [];
  for (let cell = 0; cell < glyphs.length; cell++) {
    const glyph = glyphs[cell];
    const extra = seen && isHiddenGlyph(seen[cell]) ? "unseen" : extras.get(cell);
    if (!extra && glyph !== "@" && glyph !== MONSTER) {
      cells.push(plainCell(glyph));
    } else {
      const classes = extra ? `${classOf(glyph)} ${extra}` : classOf(glyph);
      cells.push(cellHtml(glyph, classes, glyph === "@" ? view.here : strengths.get(cell)));
    }
  }
  return cells;
}

export function Floor({ view }: { view: DungeonView }): Child {
  return <GridBoard width={view.rows[0].length} label="The floor" cells={cellsOf(view)} rulers />;
}

interface RiskFloorProps {
  readonly view: DungeonView;
  readonly risks: readonly number[];
  readonly chosen: number;
  readonly best: number;
}

/** The floor with each hidden tile's chance of a monster drawn on it, in per cent. */
export function RiskFloor({ view, risks, chosen, best }: RiskFloorProps): Child {
  const cells = cellsOf({ ...view, last: null, hint: null });
  const glyphs = view.rows.join("");
  for (const [cell, risk] of risks.entries()) {
    if (!isHiddenGlyph(glyphs[cell])) continue;
    const shade = risk === 1 ? SHADES + 1 : Math.ceil(risk * SHADES);
    const mark = cell === chosen ? " chosen" : cell === best ? " hinted" : "";
    cells[cell] = cellHtml(risk === 1 ? "!" : percent(risk).slice(0, -1), `risk r${shade}${mark}`);
  }
  return (
    <GridBoard width={view.rows[0].length} label="The chances on the floor" cells={cells} rulers />
  );
}
