/** Says how an answer to one of the delve's puzzles went. */
import { describeMove, describeMoves } from "../../../engine/amulet/delve/rules/describe_moves.ts";
import type { DelveView } from "../../../engine/amulet/delve/rules/view.ts";
import type { Explanation } from "../../../engine/amulet/puzzles/explain.ts";
import { counted, listed } from "../../../engine/text.ts";
import { capitalised } from "../../format.ts";

export function taskIn(moves: number): string {
  return `Reach the stairs unhurt in ${counted(moves, "move")}.`;
}

export function toolsLeft({ tools }: DelveView): string {
  return `Tools: ${listed(tools.filter(({ used }) => !used).map(({ name }) => name)) || "none"}.`;
}

/** Says in one sentence why the player's last move failed, or else how the puzzle starts. */
export function verdictOn({ line, played, fault, sequel }: Explanation): string {
  const move = played.length > 0 && `\u201c${capitalised(describeMove(played.at(-1)!))}\u201d`;
  switch (fault) {
    case "wound":
      return `${move} gets you wounded at once.`;
    case "cornered":
      return `${move} leaves you cornered: every way to the stairs now costs a wound.`;
    case "slow":
      return sequel.length > 0
        ? `${move} is too slow: that way takes ${
          played.length + sequel.length
        } moves, not ${line.length}.`
        : `${move} leaves no unhurt way within ${counted(line.length, "move")}.`;
    case null:
      return played.length === line.length
        ? `Only \u201c${describeMove(line[0])}\u201d starts a way in ${line.length} moves.`
        : `The move to find was \u201c${describeMove(line[played.length])}\u201d.`;
  }
}

export function describeWay({ line }: Explanation): string {
  return `The way: ${describeMoves(line)}.`;
}
