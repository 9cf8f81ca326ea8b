/** Describes the delve's tools and moves in words. */
import { ACTIONS, type Tool } from "../../../engine/amulet/delve/rules/actions.ts";
import { describeMove } from "../../../engine/amulet/delve/rules/describe_moves.ts";
import type { DelveFigures } from "../../../engine/amulet/delve/rules/figures.ts";
import type { DelveView } from "../../../engine/amulet/delve/rules/view.ts";
import { capitalised } from "../../format.ts";

/** Says in one sentence what a tool does. */
export function describeTool({ reach, throwBlows }: DelveFigures, tool: Tool): string {
  return {
    guard: "Wait a turn, unhurt, while the monsters come closer.",
    leap: `Jump ${reach.leap} tiles in a line, over anything.`,
    shove: "Hit a monster beside you, send it sliding, and step in.",
    throw: `Deal ${throwBlows} blows to a monster up to ${reach.throw} tiles off, in a line.`,
    swap: `Hit a monster up to ${reach.swap} tiles off, and trade places.`,
    block: "Raise a wall beside you. The monsters do not get a turn.",
  }[tool];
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
