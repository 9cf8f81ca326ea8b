/**
 * Factories for the kinds of tile and their rules. `figures.ts` lists the kinds that each mode
 * deals.
 */
import { MONSTER, STAIRS } from "./cells.ts";
import { type Health, type Tile, type TileKind, wound } from "./state.ts";

/** Returns the kind of tile that has this glyph, or undefined for an empty cell. */
export function tileOf<Kind extends TileKind>(
  { tiles }: { readonly tiles: readonly Kind[] },
  glyph: string,
): Kind | undefined {
  return tiles.find((tile) => tile.glyph === glyph);
}

export function potion(
  glyph: string,
  name: string,
  { count, percent }: { count: number; percent: number },
): Tile {
  const heal = ({ hp, maxHp }: Health): Health => ({
    hp: Math.min(maxHp, hp + Math.floor(maxHp * percent / 100)),
    maxHp,
  });
  return {
    glyph,
    name,
    effect: `heals ${percent}% of max hp`,
    item: "left",
    heal,
    countOn: () => count,
    walkInto({ state, messages }) {
      const healed = heal(state).hp - state.hp;
      state.hp += healed;
      messages.push(`You drink a ${name}: +${healed} hp.`);
      return "step";
    },
  };
}

export function gem(
  glyph: string,
  name: string,
  { count, hp }: { count: number; hp: number },
): Tile {
  const heal = (health: Health): Health => ({ hp: health.hp + hp, maxHp: health.maxHp + hp });
  return {
    glyph,
    name,
    effect: `+${hp} hp and max hp`,
    item: "taken",
    heal,
    countOn: () => count,
    walkInto({ state, messages }) {
      Object.assign(state, heal(state));
      messages.push(`You take a ${name}: +${hp} max hp.`);
      return "step";
    },
  };
}

export function chest(
  glyph: string,
  name: string,
  { count, score }: { count: number; score: number },
): Tile {
  return {
    glyph,
    name,
    effect: `+${score} score`,
    item: "taken",
    countOn: () => count,
    walkInto({ state, messages }) {
      state.score += score;
      messages.push(`You open a ${name}: +${score} score.`);
      return "step";
    },
  };
}

export function stairs({ count, score }: { count: number; score: number }): Tile {
  return {
    glyph: STAIRS,
    name: "staircase",
    effect: `+${score} score, and the next floor`,
    countOn: () => count,
    walkInto({ figures: { floors }, state, messages }) {
      state.score += score;
      messages.push(`You take the stairs: +${score} score.`);
      if (floors === null || state.floor < floors) return "descend";
      state.end = { won: true, cause: `Escaped by the stairs of floor ${state.floor}.` };
      return "stay";
    },
  };
}

/** Floor f has `base` + f x `perFloor` monsters, up to `most`. Slaying one adds `score`. */
export function monster(
  { base, perFloor, most, score }: { base: number; perFloor: number; most: number; score: number },
): Tile {
  return {
    glyph: MONSTER,
    name: "monster",
    effect: `a fight costs its strength in hp; +${score} score`,
    countOn: (floor) => Math.min(most, base + perFloor * floor),
    walkInto(pending, cell) {
      const { state, messages } = pending;
      const { [cell]: strength, ...others } = state.foes;
      wound(pending, strength, `Lost a fight with a monster of strength ${strength}`);
      if (state.end) {
        messages.push(`You fight, and lose ${strength} hp.`);
        return "stay";
      }
      state.foes = others;
      state.score += score;
      messages.push(`You slay it: -${strength} hp, +${score} score.`);
      return "step";
    },
  };
}
