/** The instructions for the delve's puzzles. */
import type { Child } from "hono/jsx";
import type { DelveFigures } from "../../../engine/amulet/delve/rules/figures.ts";
import { Keys } from "../../components/instructions.tsx";
import { DelveLegend } from "../delve/help.tsx";

export function TacticHelp({ figures }: { figures: DelveFigures }): Child {
  return (
    <>
      <p>
        Reach the stairs unhurt in the moves that you are given. Only one first move does it, and
        the first move that leaves no way is a miss, so plan the whole way before you start. Each
        tool works once, and you may hold one that you do not need.
      </p>
      <DelveLegend figures={figures} />
      <Keys
        rows={[
          ["WASD", "Step or strike; or the arrow keys, a swipe, or a tap to one side of you"],
          ["1 2 3", "Take up a tool, and then give it a direction. Escape puts it down"],
          ["M", "Ask about each monster; or tap a distant one"],
          ["H", "Show the way, which counts as a miss"],
          ["N", "Go on to the next puzzle"],
        ]}
      />
      <p>
        Commands: <code>w</code>, <code>a</code>, <code>s</code>, <code>d</code>,{" "}
        <code>leap w</code>, <code>guard</code>, <code>hint</code>, <code>next</code>,{" "}
        <code>quit</code>.
      </p>
    </>
  );
}
