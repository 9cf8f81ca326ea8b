/** Applies one key to a descent's state: the turn, its wounds and messages, and the next level. */
import type { Step } from "../../../game.ts";
import type { Direction } from "../../../grid.ts";
import type { Chance } from "../../../rng.ts";
import type { Steps } from "../../../steps.ts";
import { describeAction, describeAttacks, describeCrossing } from "../../levels/messages.ts";
import { dealLevel } from "./deal.ts";
import type { DescentFigures } from "./figures.ts";
import { AMULET } from "../../levels/level.ts";
import { storeMonster, withCrossing } from "../../levels/stored.ts";
import { arriveOn, type DescentState, storeMove, unpack } from "./state.ts";
import { takeTurn } from "./turn.ts";

export const DESCENT_REFUSALS = { wall: "A wall is in the way, and you cannot wait." } as const;

/** Scores the level, and deals the next one unless the player has taken the amulet. */
function finishLevel(
  figures: DescentFigures,
  state: DescentState,
  chance: Chance,
): Step<DescentState> {
  const { levelScore, woundCost } = figures;
  const { par, moves, wounds, depth } = state;
  const pace = Math.min(levelScore, Math.floor(levelScore * par / moves));
  const score = Math.max(0, pace - woundCost * wounds);
  const crossed = { ...state, crossings: withCrossing(state, { score, wounds }) };
  const account = describeCrossing(state, score);
  if (state.ground[state.at] === AMULET) {
    return { state: crossed, messages: [account, "The amulet is yours."], surprise: true };
  }
  function* dealNext(): Steps<DescentState> {
    yield;
    return { ...crossed, ...arriveOn(dealLevel(figures, chance, depth + 1)), depth: depth + 1 };
  }
  return { state: crossed, messages: [account], surprise: true, dealNext };
}

export function playDescent(
  figures: DescentFigures,
  { route: _route, ...before }: DescentState,
  key: Direction,
  chance: Chance,
): Step<DescentState> {
  const { level, position } = unpack(figures, before);
  const turn = takeTurn(level, position, key);
  if (!turn) return { refusal: "wall" };

  const { at, monsters, struck, attackers } = turn;
  const survivors = position.monsters.filter((monster) => monster !== struck || monster.blows > 1);
  const wounds = Math.min(before.hp, attackers.length);
  const state: DescentState = {
    ...before,
    at,
    monsters: monsters.map((monster, index) => storeMonster(monster, survivors[index].cell)),
    hp: before.hp - wounds,
    moves: before.moves + 1,
    wounds: before.wounds + wounds,
    last: storeMove({
      key,
      struck: struck !== undefined,
      attackerCells: attackers.map(({ cell }) => cell),
    }),
    hint: null,
  };
  if (at === level.exit) return finishLevel(figures, state, chance);

  const woken = monsters.filter(({ awake }, index) => awake && !survivors[index].awake);
  const blow = struck &&
    `You ${struck.blows > 1 ? "stun" : "kill"} the ${figures.kinds[struck.glyph].name}.`;
  const words = [
    ...blow ? [blow] : [],
    ...describeAttacks(figures, attackers),
    ...describeAction(figures, woken, "wake"),
  ];
  const messages = words.length > 0 ? [words.join(" ")] : [];
  return { state, messages, surprise: wounds > 0 || woken.length > 0 };
}
