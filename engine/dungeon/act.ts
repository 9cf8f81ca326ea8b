/** What one of the four keys does to the tile it points at. The aids do nothing else. */
import { coverAt, EMPTY, FLAGGED, glyphAt, MONSTER, REVEALED, withCell } from "./board.ts";
import { rollMonster } from "./dice.ts";
import { dealFloor } from "./floor.ts";
import { MISTAKE_SCORE, MODES, REVEAL_SCORE } from "./rules.ts";
import { teach, type Turn, wound } from "./state.ts";
import { type Tile, tileOf } from "./tiles.ts";

/** Turns a tile face up with no other effect. Gives the ambush it would have been, or 0. */
export function uncover({ state, chance }: Turn, cell: number): number {
  const glyph = glyphAt(state.board, cell);
  state.board = withCell(state.board, cell, glyph, REVEALED);
  if (glyph !== MONSTER) return 0;
  const { ambush, strength } = rollMonster(chance, state.dealt, cell);
  state.foes = { ...state.foes, [cell]: strength };
  return ambush;
}

function step({ state }: Turn, cell: number): void {
  state.last = [state.at, "step"];
  state.at = cell;
}

/** Reveals a hidden tile. A flag on it means that the player came to `fight`. */
function reveal(turn: Turn, cell: number): void {
  const { state, messages } = turn;
  const onPurpose = coverAt(state.board, cell) === FLAGGED;
  turn.onReveal?.({ ...state }, cell, onPurpose);
  const ambush = uncover(turn, cell);
  const tile = tileOf(glyphAt(state.board, cell));

  if (!tile) {
    step(turn, cell);
  } else if (tile.glyph === MONSTER) {
    messages.push(`Ambush! You lose ${ambush} hp. Its strength is ${state.foes[cell]}.`);
    wound(turn, ambush, `Ambushed for ${ambush} hp`);
    teach(turn, "ambush");
    state.last = [cell, "ambush"];
  } else {
    messages.push(`You find a ${tile.name}.`);
    if (tile.item) teach(turn, "item");
    state.last = [cell, "find"];
  }
  turn.surprise ||= tile !== undefined;

  const mistake = MODES[state.mode].fair && onPurpose !== (tile?.glyph === MONSTER);
  state.score = Math.max(0, state.score + (mistake ? MISTAKE_SCORE : REVEAL_SCORE));
  if (mistake) {
    state.mistakes++;
    messages.push(`${onPurpose ? "No monster there" : "A mistake"}: ${MISTAKE_SCORE} score.`);
  }
}

function walkInto(turn: Turn, cell: number, tile: Tile): void {
  const { state } = turn;
  const result = tile.walkInto(turn, cell);
  if (result === "descend") {
    Object.assign(state, dealFloor(turn.chance, state.floor + 1, MODES[state.mode].fair));
    state.stage++;
    turn.messages.push(`You arrive on floor ${state.floor}.`);
    turn.surprise = true;
  } else if (result === "step") {
    state.board = withCell(state.board, cell, EMPTY, REVEALED);
    state.at = cell;
    state.last = [cell, tile.glyph === MONSTER ? "kill" : "step"];
    tile.standOn?.(turn);
  }
}

/** Acts on a tile next to the player. Callers refuse a flagged one, unless the move is `fight`. */
export function act(turn: Turn, cell: number): void {
  const { board } = turn.state;
  if (coverAt(board, cell) !== REVEALED) return reveal(turn, cell);
  const tile = tileOf(glyphAt(board, cell));
  if (tile) walkInto(turn, cell, tile);
  else step(turn, cell);
}
