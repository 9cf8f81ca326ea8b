/** Applies one move to a delve's state: the turn, its wounds and messages, and the next level. */
import type { Accepted, Step } from "../../../game.ts";
import type { Chance } from "../../../rng.ts";
import type { Steps } from "../../../steps.ts";
import { AMULET } from "../../levels/level.ts";
import { describeAttacks, describeCrossing } from "../../levels/messages.ts";
import { storeMonster, withCrossing } from "../../levels/stored.ts";
import type { Action, Tool } from "./actions.ts";
import { dealLevel, latestPair } from "./deal.ts";
import { type Hit, isKilled, type Obstacle } from "./effects.ts";
import type { DelveFigures } from "./figures.ts";
import { arriveOn, type DelveState, positionOf, routeOf, withRoute } from "./state.ts";
import { takeTurn, type Turn } from "./turn.ts";

type Refusal = Obstacle | "pick-first" | "not-offered" | "not-held" | "used";

export const DELVE_REFUSALS: Readonly<Record<Refusal, string>> = {
  "wall": "A wall is in the way, and you cannot wait.",
  "chasm": "That is a chasm. Only a ghost can enter one.",
  "no-landing": "A leap must land on free floor or the stairs.",
  "nothing-to-shove": "No monster is beside you there to shove.",
  "nothing-to-hit": "No monster is in reach of a throw that way.",
  "nothing-to-swap": "No monster is on the floor within reach that way.",
  "no-room": "A wall can be raised only on free floor.",
  "cuts-floor": "A wall there would cut the floor in two.",
  "pick-first": "Pick a tool first.",
  "not-offered": "That tool is not on offer.",
  "not-held": "You do not hold that tool.",
  "used": "You have already used that tool on this level.",
};

/** What is said of a tool that hits nothing. A tool that hits is described by its hits. */
const DEEDS: Readonly<Partial<Record<Tool, string>>> = {
  guard: "You guard.",
  leap: "You leap.",
  block: "You raise a wall.",
  swap: "You swap.",
};

function describeHit({ kinds }: DelveFigures, hit: Hit): string {
  const { name } = kinds[hit.monster.glyph];
  return hit.fell ? `The ${name} falls.` : `You ${isKilled(hit) ? "kill" : "stun"} the ${name}.`;
}

function describeTurn(figures: DelveFigures, { tool }: Action, turn: Turn): string[] {
  const sentences = [
    (tool && DEEDS[tool]) ?? [],
    turn.hits.map((hit) => describeHit(figures, hit)),
    describeAttacks(figures, turn.attackers),
  ].flat();
  return sentences.length > 0 ? [sentences.join(" ")] : [];
}

export function scoreOfLevel(
  { levelScore, moveCost, woundCost }: DelveFigures,
  { par, moves, wounds }: Pick<DelveState, "par" | "moves" | "wounds">,
): number {
  return Math.max(0, levelScore + moveCost * (par - moves) - woundCost * wounds);
}

/** Scores the level and heals. Unless the player has taken the amulet, the next level follows. */
function finishLevel(
  figures: DelveFigures,
  state: DelveState,
  chance: Chance,
): Accepted<DelveState> {
  const [score, { wounds }] = [scoreOfLevel(figures, state), state];
  const hp = wounds === 0 ? Math.min(figures.hp, state.hp + figures.healing) : state.hp;
  const crossed = { ...state, hp, crossings: withCrossing(state, { score, wounds }) };
  const account = describeCrossing(state, score) + (hp > state.hp ? " You heal." : "");
  if (state.ground[state.at] === AMULET) {
    return { state: crossed, messages: [account, "The amulet is yours."], surprise: true };
  }
  function* dealNext(): Steps<DelveState> {
    const depth = state.depth + 1;
    const offer = figures.pickLevels.includes(depth) ? latestPair(figures, chance, depth) : null;
    return { ...crossed, ...arriveOn(yield* dealLevel(figures, chance, depth), offer), depth };
  }
  return { state: crossed, messages: [account], surprise: true, dealNext };
}

export function pick(state: DelveState, tool: Tool): Step<DelveState, Refusal> {
  if (!state.offer?.includes(tool)) return { refusal: "not-offered" };
  return {
    // A run from a diagram may hold the tool already.
    state: { ...state, held: [...new Set([...state.held, tool])], offer: null },
    messages: [`You take ${tool}. It works once on each level.`],
    surprise: false,
  };
}

export function playAction(
  figures: DelveFigures,
  before: DelveState,
  action: Action,
  chance: Chance,
): Step<DelveState, Refusal> {
  const { tool, text } = action;
  if (tool && !before.held.includes(tool)) return { refusal: "not-held" };
  if (tool && before.used.includes(tool)) return { refusal: "used" };
  const position = positionOf(figures, before);
  const turn = takeTurn(figures, position, action);
  if (typeof turn === "string") return { refusal: turn };

  const { level, at, monsters, hits, attackers } = turn;
  const killed = hits.filter(isKilled).map(({ monster }) => monster);
  const survivors = position.monsters.filter((monster) => !killed.includes(monster));
  const wounds = Math.min(before.hp, attackers.length);
  const [advised, ...restOfRoute] = routeOf(before);
  const state: DelveState = {
    ...withRoute(before, advised === text ? restOfRoute : []),
    ground: level.ground,
    at,
    monsters: monsters.map((monster, index) => storeMonster(monster, survivors[index].cell)),
    used: tool ? [...before.used, tool] : before.used,
    hp: before.hp - wounds,
    moves: before.moves + 1,
    wounds: before.wounds + wounds,
    last: { text, struck: hits.length > 0, by: attackers.map(({ cell }) => cell) },
  };
  if (at === level.exit) return finishLevel(figures, state, chance);
  return { state, messages: describeTurn(figures, action, turn), surprise: wounds > 0 };
}
