/**
 * What happens when the player steps towards a tile: revealing it, or walking onto it. The keys and
 * the aids in `aids.ts` both act on tiles through this file.
 */
import { coverAt, EMPTY, FLAGGED, glyphAt, MONSTER, REVEALED, withCell } from "./cells.ts";
import { rollMonster } from "./dice.ts";
import { dealFloor } from "./floor.ts";
import { type PendingMove, recordDeed, teach, type Tile, wound } from "./state.ts";
import { tileOf } from "./tiles.ts";

/**
 * Marks a tile as revealed, without hurting the player. Returns a monster's ambush damage, or 0.
 */
export function uncover({ figures, state, chance }: PendingMove, cell: number): number {
  const glyph = glyphAt(state.board, cell);
  state.board = withCell(state.board, cell, glyph, REVEALED);
  if (glyph !== MONSTER) return 0;
  const { ambush, strength } = rollMonster(figures, chance, state.dealt, cell);
  state.foes = { ...state.foes, [cell]: strength };
  return ambush;
}

function step({ state }: PendingMove, cell: number): void {
  recordDeed(state, state.at, "step");
  state.at = cell;
}

/**
 * Reveals a hidden tile. A flagged tile is only revealed by `fight`, so a flag means "on purpose".
 */
function reveal(pending: PendingMove, cell: number): void {
  const { figures, state, messages } = pending;
  const onPurpose = coverAt(state.board, cell) === FLAGGED;
  pending.onReveal?.({ ...state }, cell, onPurpose);
  const ambush = uncover(pending, cell);
  const tile = tileOf(figures, glyphAt(state.board, cell));

  if (!tile) {
    step(pending, cell);
  } else if (tile.glyph === MONSTER) {
    messages.push(`Ambush! You lose ${ambush} hp. Its strength is ${state.foes[cell]}.`);
    wound(pending, ambush, `Ambushed for ${ambush} hp`);
    teach(pending, "ambush");
    recordDeed(state, cell, "ambush");
  } else {
    messages.push(`You find a ${tile.name}.`);
    if (tile.item) teach(pending, "item");
    recordDeed(state, cell, "find");
  }
  pending.surprise ||= tile !== undefined;

  const { fair, revealScore } = figures;
  const mistake = fair && onPurpose !== (tile?.glyph === MONSTER);
  state.score = Math.max(0, state.score + (mistake ? fair.mistakeScore : revealScore));
  if (mistake) {
    state.mistakes++;
    messages.push(`${onPurpose ? "No monster there" : "A mistake"}: ${fair.mistakeScore} score.`);
  }
}

function walkInto(pending: PendingMove, cell: number, tile: Tile): void {
  const { state } = pending;
  const result = tile.walkInto(pending, cell);
  if (result === "descend") {
    Object.assign(state, dealFloor(pending.figures, pending.chance, state.floor + 1));
    state.stage++;
    pending.messages.push(`You arrive on floor ${state.floor}.`);
    pending.surprise = true;
  } else if (result === "step") {
    state.board = withCell(state.board, cell, EMPTY, REVEALED);
    state.at = cell;
    recordDeed(state, cell, tile.glyph === MONSTER ? "kill" : "step");
  }
}

/**
 * Acts on a tile next to the player. Callers must refuse a flagged tile, unless the move is
 * `fight`.
 */
export function act(pending: PendingMove, cell: number): void {
  const { board } = pending.state;
  if (coverAt(board, cell) !== REVEALED) return reveal(pending, cell);
  const tile = tileOf(pending.figures, glyphAt(board, cell));
  if (tile) walkInto(pending, cell, tile);
  else step(pending, cell);
}
