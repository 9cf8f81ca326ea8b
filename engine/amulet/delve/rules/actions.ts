/** The delve's tools, and every action that a player can take on a level. */
import { type Direction, DIRECTIONS } from "../../../grid.ts";

export const TOOLS = ["guard", "leap", "shove", "throw", "swap", "block"] as const;
export type Tool = typeof TOOLS[number];

export function isTool(text: string): text is Tool {
  return TOOLS.some((tool) => tool === text);
}

/** A step or a strike if `tool` is null, and otherwise a use of that tool. `text` is its move. */
export type Action =
  | { readonly text: string; readonly tool: "guard"; readonly key: null }
  | {
    readonly text: string;
    readonly tool: Exclude<Tool, "guard"> | null;
    readonly key: Direction;
  };

const STEPS: readonly Action[] = DIRECTIONS.map((key) => ({ text: key, tool: null, key }));

function usesOf(tool: Tool): Action[] {
  if (tool === "guard") return [{ text: tool, tool, key: null }];
  return DIRECTIONS.map((key) => ({ text: `${tool} ${key}`, tool, key }));
}

const EVERY_ACTION: readonly Action[] = [...STEPS, ...TOOLS.flatMap(usesOf)];

/** Every action, by the text of its move. */
export const ACTIONS: ReadonlyMap<string, Action> = new Map(
  EVERY_ACTION.map((action) => [action.text, action]),
);

/** Returns the four steps, and then each use of these tools. Some of them may be refused. */
export function actionsWith(tools: readonly Tool[]): readonly Action[] {
  if (tools.length === 0) return STEPS;
  return EVERY_ACTION.filter(({ tool }) => tool === null || tools.includes(tool));
}
