/** Describes the delve's tools and moves in words. */
import { ACTIONS, type Tool } from "../../../engine/amulet/delve/rules/actions.ts";
import type { DelveFigures } from "../../../engine/amulet/delve/rules/figures.ts";
import type { DelveView } from "../../../engine/amulet/delve/rules/view.ts";
import { DIRECTION_NAMES } from "../../../engine/grid.ts";
import { capitalised } from "../../format.ts";

/** Says in one sentence what a tool does. */
export function describeTool({ reach, throwBlows }: DelveFigures, tool: Tool): string {
  return {
    guard: "Wait a turn. The monsters come closer, and nothing can wound you.",
    leap: `Jump ${reach.leap} tiles, over anything, onto free floor or the stairs.`,
    shove: "Hit a monster beside you, send it sliding, and take its place.",
    throw:
      `Deal ${throwBlows} blows to the first monster in a line, up to ${reach.throw} tiles away.`,
    swap: `Trade places with a monster up to ${reach.swap} tiles away in a line, and hit it.`,
    block: "Raise a wall beside you. The monsters do not get a turn.",
  }[tool];
}

/** Names a move, as in `up`, `guard` or `leap left`. */
export function describeMove(move: string): string {
  const { tool, key } = ACTIONS.get(move)!;
  return [tool, key && DIRECTION_NAMES[key]].filter(Boolean).join(" ");
}

/** Names a list of moves, as in `up twice, leap left, up`. */
export function describeMoves(moves: readonly string[]): string {
  const stretches: { move: string; count: number }[] = [];
  for (const move of moves) {
    const last = stretches.at(-1);
    if (last?.move === move) last.count++;
    else stretches.push({ move, count: 1 });
  }
  return stretches.map(({ move, count }) =>
    describeMove(move) + (count === 1 ? "" : count === 2 ? " twice" : ` ${count} times`)
  ).join(", ");
}

/** Says which tools are on offer, or else how each unused tool could be used now. */
export function describeTools(figures: DelveFigures, { offer, legal, hurts }: DelveView): string {
  if (offer) {
    const cards = offer.map((tool, index) =>
      `${index + 1}, ${tool}: ${describeTool(figures, tool)}`
    );
    return `Pick a tool. ${cards.join(" ")}`;
  }
  const uses = legal.filter((move) => ACTIONS.get(move)!.tool)
    .map((move) => describeMove(move) + (hurts.includes(move) ? ", hurts" : ""));
  return uses.length > 0 ? `${capitalised(uses.join("; "))}.` : "";
}
