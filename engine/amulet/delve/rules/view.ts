/** The player's view of a delve. */
import type { Direction } from "../../../grid.ts";
import { type LevelView, readView, type Reply, viewLevel, viewReply } from "../../levels/view.ts";
import { ACTIONS, actionsWith, type Tool } from "./actions.ts";
import type { DelvePosition } from "./effects.ts";
import type { DelveFigures } from "./figures.ts";
import { type DelveState, positionOf, routeOf } from "./state.ts";
import { takeTurn } from "./turn.ts";

/** What the last move on this level did. */
export interface LastMove extends Reply {
  /** The move's direction. A guard has none. */
  readonly key: Direction | null;
  readonly tool: Tool | null;
  readonly struck: boolean;
}

export interface DelveView extends LevelView {
  readonly tools: readonly { readonly name: Tool; readonly used: boolean }[];
  /** The two tools to pick from. Until one is picked, no other move is legal. */
  readonly offer: readonly Tool[] | null;
  /** Every step and use of a tool that would be accepted. */
  readonly legal: readonly string[];
  /** Those legal moves that would cost hp at once. */
  readonly hurts: readonly string[];
  readonly last: LastMove | null;
  /** The next move of a hinted route. */
  readonly hint: string | null;
  /** Every move of the route that `hint` starts. */
  readonly route?: readonly string[];
}

function viewChoices(figures: DelveFigures, state: DelveState): Pick<DelveView, "legal" | "hurts"> {
  const position = positionOf(figures, state);
  const [legal, hurts]: string[][] = [[], []];
  if (state.hp === 0 || state.at === position.level.exit || state.offer) return { legal, hurts };
  for (const action of actionsWith(position.tools)) {
    const turn = takeTurn(figures, position, action);
    if (typeof turn === "string") continue;
    legal.push(action.text);
    if (turn.attackers.length > 0) hurts.push(action.text);
  }
  return { legal, hurts };
}

function viewLastMove(figures: DelveFigures, state: DelveState): LastMove | null {
  if (!state.last) return null;
  const { text, struck, by } = state.last;
  const { key, tool } = ACTIONS.get(text)!;
  return { key, tool, struck, ...viewReply(figures, state, by) };
}

export function viewDelve(figures: DelveFigures, state: DelveState): DelveView {
  const route = routeOf(state);
  return {
    ...viewLevel(figures, state),
    tools: state.held.map((name) => ({ name, used: state.used.includes(name) })),
    offer: state.offer,
    ...viewChoices(figures, state),
    last: viewLastMove(figures, state),
    hint: route.at(0) ?? null,
    ...route.length > 0 && { route },
  };
}

/** Rebuilds the position from a view. */
export function positionIn(figures: DelveFigures, view: DelveView): DelvePosition {
  const { level, position } = readView(figures, view);
  const tools = view.tools.filter(({ used }) => !used).map(({ name }) => name);
  return { level, ...position, tools };
}
