/** Draws a level of the delve as tiles, with the targets of its tools and any hinted route. */
import { type Action, ACTIONS } from "../../../engine/amulet/delve/rules/actions.ts";
import { cellTowards, type DelvePosition } from "../../../engine/amulet/delve/rules/effects.ts";
import type { DelveFigures } from "../../../engine/amulet/delve/rules/figures.ts";
import { takeTurn, type Turn } from "../../../engine/amulet/delve/rules/turn.ts";
import { type DelveView, positionIn } from "../../../engine/amulet/delve/rules/view.ts";
import { findUnhurtRoute } from "../../../engine/amulet/delve/solver/unhurt_route.ts";
import { htmlOf, type LevelOptions, markedTiles, offerWalk, type Tile } from "../levels/tiles.ts";

/** Plays a legal action. Also returns the cell that it acts on: a monster's, a new wall's, or where the player ends. */
function aim(
  figures: DelveFigures,
  from: DelvePosition,
  action: Action,
): { turn: Turn; cell: number } {
  const turn = takeTurn(figures, from, action) as Turn;
  const wall = action.tool === "block" ? cellTowards(from, action.key, 1) : undefined;
  return { turn, cell: turn.hits.at(0)?.monster.cell ?? wall ?? turn.at };
}

/** Marks where each tool could be aimed. The stylesheet shows a tool's marks while it is being aimed. */
function markTargets(figures: DelveFigures, view: DelveView, tiles: readonly Tile[]): void {
  const position = positionIn(figures, view);
  for (const action of view.legal.map((move) => ACTIONS.get(move)!)) {
    if (!action.tool || !action.key) continue;
    const { classes } = tiles[aim(figures, position, action).cell];
    classes.push(`aim-${action.tool}`);
    if (view.hurts.includes(action.text)) classes.push(`risk-${action.tool}`);
  }
}

function markHint(figures: DelveFigures, view: DelveView, tiles: readonly Tile[]): void {
  let position = positionIn(figures, view);
  const cells = (view.route ?? []).map((move) => {
    const { turn, cell } = aim(figures, position, ACTIONS.get(move)!);
    position = turn;
    return cell;
  });
  for (const cell of new Set(cells)) tiles[cell].classes.push("route");
  if (cells.length > 0) tiles[cells[0]].classes.push("advised");
}

/** Returns the HTML of each cell. Once no monster is left, a tap on the exit walks there. */
export function tilesOf(
  figures: DelveFigures,
  view: DelveView,
  options: LevelOptions = {},
): string[] {
  const tiles = markedTiles(figures, view, options);
  markHint(figures, view, tiles);
  if (options.playing) markTargets(figures, view, tiles);
  if (options.playing && view.monsters.length === 0) {
    const position = { ...positionIn(figures, view), tools: [] };
    const walk = findUnhurtRoute(figures, position, tiles.length);
    if (typeof walk !== "string") {
      offerWalk(
        tiles[position.level.exit],
        walk.map(({ text }) => text),
      );
    }
  }
  return tiles.map(htmlOf);
}
