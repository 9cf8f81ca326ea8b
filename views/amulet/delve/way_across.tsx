/** Draws a level on which racers were wounded, with a way across that takes no wound. */
import type { DelveFigures } from "../../../engine/amulet/delve/rules/figures.ts";
import type { DelveView } from "../../../engine/amulet/delve/rules/view.ts";
import { counted, listed } from "../../../engine/text.ts";
import type { Explanation } from "../../race/mistakes.tsx";
import { PlayedLine } from "./played_line.tsx";

export function drawWayAcross(
  figures: DelveFigures,
  start: DelveView,
  moves: readonly string[],
): Explanation {
  const tools = start.tools.map(({ name }) => name);
  const used = tools.filter((tool) => moves.some((move) => move.startsWith(tool)));
  const how = used.length > 0 ? `uses ${listed(used)}` : "needs no tool";
  const kit = tools.length > 0 ? `Their commonest choice of tools was ${listed(tools)}. ` : "";
  return {
    title: `Level ${start.level}`,
    deed: "took a wound here",
    board: (
      <PlayedLine figures={figures} id={`level-${start.level}`} from={start} moves={moves} better>
        Unhurt: {counted(moves.length, "move")}
      </PlayedLine>
    ),
    words: [`This way across takes no wound, and ${how}.`],
    note: `${kit}Step through it with Next, or Tab to it and use the arrow keys.`,
  };
}
