/** The screen of the descent, Amulet's mode with monsters and several levels. */
import type { Child } from "hono/jsx";
import type { DescentFigures } from "../../../engine/amulet/descent/rules/figures.ts";
import { FLOOR } from "../../../engine/amulet/levels/level.ts";
import type { DescentView } from "../../../engine/amulet/descent/rules/view.ts";
import { DIRECTIONS } from "../../../engine/grid.ts";
import { Pad } from "../../components/directions.tsx";
import { HintButton } from "../../components/forms.tsx";
import { TileBoard } from "../../components/tile_board.tsx";
import type { Screen } from "../../screen.ts";
import { descentCover } from "../cover.tsx";
import { tilesOf } from "./board.ts";
import { DescentHelp } from "./help.tsx";
import { hintedRoute } from "./hinted_route.ts";
import { MoveNames } from "./move_names.tsx";
import {
  AllClear,
  askedAbout,
  HOW_TO_STEP,
  LevelStatus,
  momentOf,
  MonsterNote,
  runFigures,
  share,
} from "../levels/parts.tsx";
import {
  describeNearby,
  describeStatus,
  describeSurroundings,
  sideNamesOf,
} from "../levels/words.ts";
import { levelIllustrator, SCENES } from "../illustrator.ts";

const COACHED_LEVELS = 3;

function Controls(figures: DescentFigures): Child {
  return (
    <>
      <Pad names={sideNamesOf(figures)} /> <HintButton />
    </>
  );
}

/**
 * Whether a nearby monster would bite before the player could strike. The player and a monster each
 * close the gap by one step a turn, so an even gap stays even until one of them is held up.
 */
function wouldBeBittenFirst({ kinds }: DescentFigures, { x, y, monsters }: DescentView): boolean {
  return monsters.some((monster) => {
    const { actions, range } = kinds[monster.glyph];
    const gap = Math.abs(monster.x - x) + Math.abs(monster.y - y);
    return monster.awake && !range && actions === 1 && gap % 2 === 0 && gap <= 4;
  });
}

function adviceFor(figures: DescentFigures, view: DescentView): Child {
  const { level, monsters, hurts } = view;
  const { keys, cells } = hintedRoute(figures, view);
  if (keys.length > 0) {
    // `scripts/boards/route.js` keeps the way on the board while the player follows it.
    return (
      <span data-route={keys.join("")} data-cells={cells.join(" ")}>
        The way out: <MoveNames keys={keys} />.
      </span>
    );
  }
  if (monsters.length === 0) return AllClear();
  if (level > COACHED_LEVELS) return "";
  if (wouldBeBittenFirst(figures, view)) {
    return "At an even gap it bites first. Make it lose a turn on a wall.";
  }
  if (level > 1) return "";
  if (hurts.length > 0) return "A red tile costs hp. Let a monster step up to you, then strike.";
  return "Reach the stairs. Step, or strike by stepping into a monster.";
}

/** With `hasFrames`, steps are shown at once and moves can be previewed. */
export function descentScreen(
  figures: DescentFigures,
  { hasFrames = false } = {},
): Screen<DescentView> {
  const { grid } = figures;
  const cover = descentCover(figures);
  return {
    ...cover,

    Board({ scene: { view }, focus, playing }) {
      const about = askedAbout(view, focus);
      return [
        LevelStatus("descent", view, runFigures(figures, view)),
        new TileBoard(tilesOf(figures, view, { playing, about }), {
          width: grid.width,
          label: `Level ${view.level}`,
          floor: FLOOR,
        }),
        playing && MonsterNote(figures, view, about),
      ];
    },
    moment: momentOf,
    framedMoves: hasFrames ? DIRECTIONS : undefined,
    prize: "amulet",
    Controls: () => Controls(figures),
    pointing: "sides",
    scripts: ["boards/compass"],
    hintScripts: ["boards/route"],

    advice: ({ view }) => adviceFor(figures, view),
    basics: [
      "Reach the stairs on each level. The amulet is on the last.",
      HOW_TO_STEP,
      "Monsters move when you do. A red tile would cost hp.",
    ],
    example: "ddw",
    helpTitle: cover.name,
    Help: () => <DescentHelp figures={figures} hasPreviews={hasFrames} />,

    illustrator: levelIllustrator(SCENES.descent, figures.kinds),
    lines: ({ rows }) => rows,
    status: (view) => describeStatus(figures, view),
    nearby: (view) =>
      (view.hint ? `The marked tile is ${sideNamesOf(figures)[view.hint]}. ` : "") +
      describeNearby(figures, view),
    surroundings: (view) => describeSurroundings(figures, view),

    progress: (level) => `level ${level}`,
    share: (view, outcome) => share(figures.levelScore, view, outcome),
  };
}
