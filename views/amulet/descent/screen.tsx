/** The screen of the descent, Amulet's mode with monsters and several levels. */
import type { Child } from "hono/jsx";
import type { DescentFigures } from "../../../engine/amulet/descent/rules/figures.ts";
import { FLOOR } from "../../../engine/amulet/levels/level.ts";
import type { DescentView } from "../../../engine/amulet/descent/rules/view.ts";
import type { Outcome } from "../../../engine/game.ts";
import { Pad } from "../../components/directions.tsx";
import { HintButton } from "../../components/forms.tsx";
import { ByScript } from "../../components/instructions.tsx";
import { Status } from "../../components/status.tsx";
import { TileBoard } from "../../components/tile_board.tsx";
import { capitalised } from "../../format.ts";
import type { Focus, Screen } from "../../screen.ts";
import { descentCover } from "../cover.tsx";
import { tilesOf } from "./board.ts";
import { DescentHelp } from "./help.tsx";
import { hintedRoute } from "./hinted_route.ts";
import { MoveNames } from "./move_names.tsx";
import {
  describeBehaviour,
  describeNearby,
  describeNewKinds,
  describePosition,
  describeStatus,
  describeSurroundings,
  sideNamesOf,
} from "./words.ts";

const COACHED_LEVELS = 3;

/**
 * Draws the status line. The stylesheet recognises the descent by its class `descent`, and turns
 * the pad's buttons red by its `hurts-` classes.
 */
function DescentStatus({ levels }: DescentFigures, view: DescentView): Child {
  const { hp, level, score, moves, par, hurts } = view;
  return (
    <Status
      kind={["descent", ...hurts.map((key) => `hurts-${key}`)].join(" ")}
      figures={{ HP: hp, Level: `${level}/${levels.length}`, Score: score, Moves: moves, Par: par }}
    />
  );
}

/** Returns the index of the monster that the URL's query asks about, if there is such a monster. */
function askedAbout({ monsters }: DescentView, { about }: Focus): number | undefined {
  return about && /^\d+$/.test(about) && monsters[Number(about)] ? Number(about) : undefined;
}

/** Describes the monster that was asked about, or else each kind that is new on this level. */
function MonsterNote(figures: DescentFigures, view: DescentView, about: number | undefined): Child {
  const { monsters, moves } = view;
  const asked = monsters[about ?? -1];
  const next = ((about ?? -1) + 1) % monsters.length;
  return (
    <p class="about">
      {asked && <span class="say sr">{capitalised(describePosition(figures, view, asked))}.</span>}
      <span class={asked || moves === 0 ? "say" : undefined}>
        {asked ? describeBehaviour(figures, asked.glyph) : describeNewKinds(figures, view)}
      </span>{" "}
      {monsters.length > 0 && (
        <a href={`?about=${next}`} data-key="m">{asked ? "Next" : "Monsters"}</a>
      )}
    </p>
  );
}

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
  if (monsters.length === 0) {
    const how = { scripted: "Tap the way out to walk there.", plain: "Walk to the way out." };
    return ["All clear. ", ByScript(how)];
  }
  if (level > COACHED_LEVELS) return "";
  if (wouldBeBittenFirst(figures, view)) {
    return "At an even gap it bites first. Make it lose a turn on a wall.";
  }
  if (level > 1) return "";
  if (hurts.length > 0) return "A red tile costs hp. Let a monster step up to you, then strike.";
  return "Reach the stairs. Step, or strike by stepping into a monster.";
}

function momentOf({ level, last, ground, x, y }: DescentView): string | undefined {
  if (ground[y][x] !== FLOOR) return "prize";
  if (!last) return level > 1 ? "arrival" : undefined;
  return last.attackers.length > 0 ? "wound" : undefined;
}

/**
 * Returns a square for each level crossed (green for par, yellow for unhurt, red for wounded), and
 * then how the run ended.
 */
function share({ levelScore }: DescentFigures, view: DescentView, { won }: Outcome): string {
  const squares = view.crossed.map(({ score, wounds }) =>
    wounds > 0 ? "🟥" : score === levelScore ? "🟩" : "🟨"
  ).join("");
  return `${squares} ${won ? "Took the amulet" : `Ended on level ${view.level}`}`.trim();
}

export function descentScreen(figures: DescentFigures): Screen<DescentView> {
  const { grid } = figures;
  const cover = descentCover(figures);
  return {
    ...cover,

    Board({ scene: { view }, focus, playing }) {
      const about = askedAbout(view, focus);
      return [
        DescentStatus(figures, view),
        new TileBoard(tilesOf(figures, view, { playing, about }), {
          width: grid.width,
          label: `Level ${view.level}`,
          floor: FLOOR,
        }),
        playing && MonsterNote(figures, view, about),
      ];
    },
    moment: momentOf,
    prize: "amulet",
    Controls: () => Controls(figures),
    pointing: "sides",

    advice: ({ view }) => adviceFor(figures, view),
    example: "ddw",
    helpTitle: cover.name,
    Help: () => <DescentHelp figures={figures} />,

    lines: ({ rows }) => rows,
    status: (view) => describeStatus(figures, view),
    nearby: (view) => describeNearby(figures, view),
    surroundings: (view) => describeSurroundings(figures, view),

    progress: (level) => `level ${level}`,
    share: (view, outcome) => share(figures, view, outcome),
  };
}
