/** Every kind of tile. A new kind is one entry in `TILES`; dealing, help and the API follow. */
import { MONSTER, STAIRS } from "./board.ts";
import { KILL_SCORE, MODES, monstersOn } from "./rules.ts";
import { type Turn, wound } from "./state.ts";

export interface Tile {
  /** One letter, other than `F`. */
  readonly glyph: string;
  readonly name: string;
  /** What it does, for the legend. */
  readonly effect: string;
  /** Set on items: whether `explore` takes this one or leaves it for later. */
  readonly item?: "taken" | "left";
  countOn(floor: number): number;
  /** The player walks into it, revealed. Says whether they step there, or leave the floor. */
  walkInto(turn: Turn, cell: number): "step" | "stay" | "descend";
  /** The player stands on it, and it has become a number. */
  standOn?(turn: Turn): void;
}

function potion(glyph: string, name: string, count: number, percent: number): Tile {
  return {
    glyph,
    name,
    effect: `heals ${percent}% of max hp`,
    item: "left",
    countOn: () => count,
    walkInto: () => "step",
    standOn({ state, messages }) {
      const healed = Math.min(state.maxHp - state.hp, Math.floor(state.maxHp * percent / 100));
      state.hp += healed;
      messages.push(`You drink a ${name}: +${healed} hp.`);
    },
  };
}

function gem(glyph: string, name: string, count: number, hp: number): Tile {
  return {
    glyph,
    name,
    effect: `+${hp} hp and max hp`,
    item: "taken",
    countOn: () => count,
    walkInto: () => "step",
    standOn({ state, messages }) {
      state.maxHp += hp;
      state.hp += hp;
      messages.push(`You take a ${name}: +${hp} max hp.`);
    },
  };
}

function chest(glyph: string, name: string, count: number, score: number): Tile {
  return {
    glyph,
    name,
    effect: `+${score} score`,
    item: "taken",
    countOn: () => count,
    walkInto: () => "step",
    standOn({ state, messages }) {
      state.score += score;
      messages.push(`You open a ${name}: +${score} score.`);
    },
  };
}

function stairs(count: number, score: number): Tile {
  return {
    glyph: STAIRS,
    name: "staircase",
    effect: `+${score} score, and the next floor`,
    countOn: () => count,
    walkInto({ state, messages }) {
      state.score += score;
      messages.push(`You take the stairs: +${score} score.`);
      const { floors } = MODES[state.mode];
      if (floors === null || state.floor < floors) return "descend";
      state.end = { won: true, cause: `Escaped by the stairs of floor ${state.floor}.` };
      return "stay";
    },
  };
}

const monster: Tile = {
  glyph: MONSTER,
  name: "monster",
  effect: `a fight costs its strength in hp; +${KILL_SCORE} score`,
  countOn: monstersOn,
  walkInto(turn, cell) {
    const { [cell]: strength, ...others } = turn.state.foes;
    wound(turn, strength, `Lost a fight with a monster of strength ${strength}`);
    if (turn.state.end) {
      turn.messages.push(`You fight, and lose ${strength} hp.`);
      return "stay";
    }
    turn.state.foes = others;
    turn.state.score += KILL_SCORE;
    turn.messages.push(`You slay it: -${strength} hp, +${KILL_SCORE} score.`);
    return "step";
  },
};

/** Floors are dealt in this order, so changing it needs a new rules version. */
export const TILES: readonly Tile[] = [
  monster,
  potion("p", "potion", 10, 15),
  potion("P", "large potion", 3, 30),
  gem("g", "gem", 6, 3),
  gem("G", "large gem", 3, 6),
  chest("t", "chest", 10, 20),
  chest("T", "large chest", 3, 50),
  stairs(3, 100),
];

const BY_GLYPH = new Map(TILES.map((tile) => [tile.glyph, tile]));

/** The kind of tile with this glyph. An empty tile has none. */
export function tileOf(glyph: string): Tile | undefined {
  return BY_GLYPH.get(glyph);
}
