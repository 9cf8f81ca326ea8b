/** Draws the winning line of a puzzle that was missed, beside the player's own. */
import type { Child } from "hono/jsx";
import type { DelveFigures } from "../../../engine/amulet/delve/rules/figures.ts";
import type { TacticReason } from "../../../engine/amulet/puzzles/kind.ts";
import { counted } from "../../../engine/text.ts";
import { PlayedLine } from "../delve/played_line.tsx";

const FAULT_TITLES = { wound: "wounded", cornered: "cornered", slow: "too slow" } as const;

/** Both lines open just after the move at which they part. `id` must be unique in the page. */
export function Lines(figures: DelveFigures, reason: TacticReason, id: string): Child {
  const { start, line, played, fault, sequel } = reason;
  const shared = { figures, from: start, opensAt: played.length };
  return (
    <div class="played-lines tactic-lines">
      {fault && (
        <PlayedLine
          {...shared}
          id={`${id}-yours`}
          moves={[...played, ...sequel]}
          supposedFrom={played.length}
        >
          Yours: {FAULT_TITLES[fault]}
        </PlayedLine>
      )}
      <PlayedLine {...shared} id={`${id}-way`} moves={line} better>
        The way: {counted(line.length, "move")}
      </PlayedLine>
    </div>
  );
}
