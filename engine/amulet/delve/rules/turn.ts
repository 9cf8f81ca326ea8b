/** Simulates one action and the monsters' reply. The rules, the solver and the coach all use this. */
import type { Monster } from "../../levels/level.ts";
import { act } from "../../levels/monsters.ts";
import type { Action, Tool } from "./actions.ts";
import {
  type DelvePosition,
  type Effect,
  effectOf,
  type Hit,
  isKilled,
  type Obstacle,
} from "./effects.ts";
import type { DelveFigures } from "./figures.ts";

/** The position after an action, with what happened during it. */
export interface Turn extends DelvePosition {
  readonly hits: readonly Hit[];
  /** The monsters that wounded the player, each for 1 hp. */
  readonly attackers: readonly Monster[];
}

/** Returns the monsters that are left after these hits, in the same order. */
function afterHits(before: readonly Monster[], hits: readonly Hit[]): Monster[] {
  const monsters = before.slice();
  for (const hit of hits) {
    const { monster, cell, blows } = hit;
    const index = monsters.indexOf(monster);
    if (isKilled(hit)) monsters.splice(index, 1);
    else monsters[index] = { ...monster, cell, blows: monster.blows - blows };
  }
  return monsters;
}

/** Returns the tools that are still unused after an action. */
export function toolsAfter({ tools }: DelvePosition, action: Action): readonly Tool[] {
  return action.tool ? tools.filter((tool) => tool !== action.tool) : tools;
}

/** Applies an action's effect, and plays the monsters' reply. */
export function completeTurn(before: DelvePosition, action: Action, effect: Effect): Turn {
  const { at, hits, level = before.level } = effect;
  const monsters = afterHits(before.monsters, hits);
  const attackers: Monster[] = [];
  const monstersAct = at !== level.exit && action.tool !== "block";
  for (let index = 0; monstersAct && index < monsters.length; index++) {
    const isStunned = hits.some((hit) => hit.cell === monsters[index].cell && !isKilled(hit));
    const attacks = !isStunned && act(level, monsters, index, at);
    if (attacks && action.tool !== "guard") attackers.push(monsters[index]);
  }
  return { level, at, monsters, tools: toolsAfter(before, action), hits, attackers };
}

/** Plays an action, or says why it cannot be taken. It assumes that the player has the tool. */
export function takeTurn(
  figures: DelveFigures,
  before: DelvePosition,
  action: Action,
): Turn | Obstacle {
  const effect = effectOf(figures, before, action);
  return typeof effect === "string" ? effect : completeTurn(before, action, effect);
}
