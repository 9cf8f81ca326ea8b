/**
 * Plays out a line of the delve on a board, one move at a time, with no script. Every position is in
 * the page, each after a radio button, and `played_line.css` shows the one that is checked. A text
 * browser shows them all, in order.
 */
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { type PlayedStep, playLine } from "../../../engine/amulet/delve/line.ts";
import { describeMove, describeMoves } from "../../../engine/amulet/delve/rules/describe_moves.ts";
import type { DelveFigures } from "../../../engine/amulet/delve/rules/figures.ts";
import type { DelveView } from "../../../engine/amulet/delve/rules/view.ts";
import { AMULET, STAIRS } from "../../../engine/amulet/levels/level.ts";
import { capitalised } from "../../format.ts";
import { htmlOf, markedTiles } from "../levels/tiles.ts";
import { describeNearby } from "../levels/words.ts";

const ARRIVALS: Readonly<Record<string, string>> = {
  [STAIRS]: "You reach the stairs.",
  [AMULET]: "You take the amulet.",
};

interface Frame {
  readonly view: DelveView;
  readonly struck: readonly number[];
  readonly caption: string;
}

function frameOf({ move, view, struck, messages }: PlayedStep, heading: string): Frame {
  const sentences = [
    `${heading}: ${capitalised(describeMove(move))}.`,
    // "You guard." would only repeat the heading.
    ...messages.filter((message) => message !== `You ${move.split(" ")[0]}.`),
    ARRIVALS[view.ground[view.y][view.x]] ?? [],
  ];
  return { view, struck, caption: sentences.flat().join(" ") };
}

function openingFrame(view: DelveView): Frame {
  const tools = view.tools.filter(({ used }) => !used).map(({ name }) => name);
  const kit = tools.length > 0 ? ` Tools left: ${tools.join(", ")}.` : "";
  return { view: { ...view, last: null }, struck: [], caption: `Start.${kit}` };
}

/** Draws a frame's board. It is not a `.board`, since scripts and patches count the tiles of that. */
function Board(figures: DelveFigures, { view, struck }: Frame, before = view): Child {
  const { grid } = figures;
  const tiles = markedTiles(figures, view, {});
  for (const cell of struck) tiles[cell].classes.push("struck");
  const [dx, dy] = [before.x - view.x, before.y - view.y];
  if (dx !== 0 || dy !== 0) {
    tiles[grid.cellOf(view)].classes.push(dx !== 0 ? `x${dx}` : `y${dy}`);
    tiles[grid.cellOf(before)].classes.push("vacated");
  }
  const html = tiles.map((tile, cell) => (cell % grid.width === 0 ? "\n" : "") + htmlOf(tile));
  return (
    <pre
      class="line-board"
      data-width={grid.width}
      role="img"
      aria-label={describeNearby(figures, view)}
      translate="no"
    >{raw(html.join(""))}</pre>
  );
}

/** Draws a position alone, as a line would. */
export function StillPosition(figures: DelveFigures, view: DelveView): Child {
  return (
    <div class="played-lines">
      <div class="played-line">{Board(figures, openingFrame(view))}</div>
    </div>
  );
}

export interface PlayedLineProps {
  readonly figures: DelveFigures;
  /** Names the line's radio buttons, so no other line on the page may have the same. */
  readonly id: string;
  readonly from: DelveView;
  /** Steps and uses of tools, such as `w` and `leap d`, which can be played in turn from `from`. */
  readonly moves: readonly string[];
  /** Whether this is the line to learn from, which has the colour of a hint. */
  readonly better?: boolean;
  /** How many moves have been played in the position that is shown first. */
  readonly opensAt?: number;
  /** How many of the moves were really played, if the rest only show what might follow. */
  readonly supposedFrom?: number;
  /** The line's title. */
  readonly children: Child;
}

export function PlayedLine(props: PlayedLineProps): Child {
  const { figures, id, from, moves, better, opensAt = 0, supposedFrom, children } = props;
  const played = supposedFrom ?? moves.length;
  const steps = playLine(figures, from, moves);
  const frames = [
    openingFrame(from),
    ...steps.map((step, index) =>
      frameOf(
        step,
        index < played
          ? `${index + 1} of ${steps.length}`
          : `${index + 1} of ${steps.length}, supposed`,
      )
    ),
  ];
  // Back and Next are labels of the neighbouring radio buttons. The stylesheet gives them their
  // words, since only a pointer needs them. After the last move, Next goes back to the start.
  return (
    <fieldset class={better ? "played-line better" : "played-line"}>
      <legend>{children}</legend>
      {frames.map((frame, at) => (
        <div>
          <input
            type="radio"
            name={id}
            id={`${id}-${at}`}
            aria-labelledby={`${id}-${at}-says`}
            checked={at === opensAt}
          />
          <div class="line-frame">
            <p id={`${id}-${at}-says`}>{frame.caption}</p>
            {Board(figures, frame, frames[at - 1]?.view)}
            <label for={`${id}-${Math.max(at - 1, 0)}`} aria-hidden="true"></label>
            <label for={`${id}-${(at + 1) % frames.length}`} aria-hidden="true"></label>
          </div>
        </div>
      ))}
      <p class="quiet">{capitalised(describeMoves(moves.slice(0, played)))}.</p>
    </fieldset>
  );
}
