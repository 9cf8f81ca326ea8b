/** The descent on screen. */
import type { Child } from "hono/jsx";
import type { DescentFigures } from "../../../engine/amulet/descent/rules/figures.ts";
import { FLOOR } from "../../../engine/amulet/descent/rules/level.ts";
import type { DescentView } from "../../../engine/amulet/descent/rules/view.ts";
import type { Outcome } from "../../../engine/game.ts";
import { Pad } from "../../components/directions.tsx";
import { HintButton } from "../../components/forms.tsx";
import { ByScript } from "../../components/instructions.tsx";
import { Status } from "../../components/status.tsx";
import { StillBoard, TileBoard } from "../../components/tile_board.tsx";
import { capitalised } from "../../format.ts";
import type { Focus, Screen } from "../../screen.ts";
import { AMULET_PICTURES } from "../pictures.ts";
import { BLURB, TITLE } from "../screen.tsx";
import { plainTile, tilesOf } from "./board.ts";
import { DescentHelp } from "./help.tsx";
import { hintedRoute } from "./hinted_route.ts";
import { Moves } from "./move_names.tsx";
import {
  describeNearby,
  describeStatus,
  describeSurroundings,
  introduce,
  locate,
  sideNamesOf,
  wayOf,
} from "./words.ts";

const NAME = "The descent";
const COACHED_LEVELS = 3;
const EMBLEM = "..#..G.@.r.#.>..o#k..";

/** The styles know the descent by this line's class, and mark the pad by the rest of them. */
function DescentStatus({ levels }: DescentFigures, view: DescentView): Child {
  const { hp, level, score, moves, par, hurts } = view;
  return (
    <Status
      kind={["descent", ...hurts.map((key) => `hurts-${key}`)].join(" ")}
      figures={{ HP: hp, Level: `${level}/${levels.length}`, Score: score, Moves: moves, Par: par }}
    />
  );
}

function askedAbout({ monsters }: DescentView, { about }: Focus): number | undefined {
  return about && /^\d+$/.test(about) && monsters[Number(about)] ? Number(about) : undefined;
}

/** The way of the monster that was asked about, or else of any kind that is new on this level. */
function About(figures: DescentFigures, view: DescentView, about: number | undefined): Child {
  const { monsters, moves } = view;
  const asked = monsters[about ?? -1];
  const next = ((about ?? -1) + 1) % monsters.length;
  return (
    <p class="about">
      {asked && <span class="say sr">{capitalised(locate(figures, view, asked))}.</span>}
      <span class={asked || moves === 0 ? "say" : undefined}>
        {asked ? wayOf(figures, asked.glyph) : introduce(figures, view)}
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

/** Both sides close one step a turn, so a gap stays odd or even until something holds one up. */
function isOutpaced({ kinds }: DescentFigures, { x, y, monsters }: DescentView): boolean {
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
    // `scripts/route.js` keeps the way on the board while the player follows it.
    return (
      <span data-route={keys.join("")} data-cells={cells.join(" ")}>
        The way out: <Moves keys={keys} />.
      </span>
    );
  }
  if (monsters.length === 0) {
    const how = { scripted: "Tap the way out to walk there.", plain: "Walk to the way out." };
    return ["All clear. ", ByScript(how)];
  }
  if (level > COACHED_LEVELS) return "";
  if (isOutpaced(figures, view)) {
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

/** A square for each level: crossed in par, unhurt, or wounded; and then where the run ended. */
function share({ levelScore }: DescentFigures, view: DescentView, { won }: Outcome): string {
  const squares = view.crossed.map(({ score, wounds }) =>
    wounds > 0 ? "🟥" : score === levelScore ? "🟩" : "🟨"
  ).join("");
  return `${squares} ${won ? "Took the amulet" : `Ended on level ${view.level}`}`.trim();
}

export function descentScreen(figures: DescentFigures): Screen<DescentView> {
  const { grid, levels } = figures;
  const emblem = [...EMBLEM].map((glyph) => plainTile(figures, glyph));
  return {
    title: TITLE,
    name: NAME,
    blurb: BLURB,
    line: `The descent: outwit the monsters of ${levels.length} levels.`,
    art: { style: import.meta.resolve("./descent.css"), pictures: AMULET_PICTURES },
    Emblem: () => <StillBoard width={7} label="A level" tiles={emblem} />,

    Board({ scene: { view }, focus, playing }) {
      const about = askedAbout(view, focus);
      return [
        DescentStatus(figures, view),
        new TileBoard(tilesOf(figures, view, { playing, about }), {
          width: grid.width,
          label: `Level ${view.level}`,
          floor: FLOOR,
        }),
        playing && About(figures, view, about),
      ];
    },
    moment: momentOf,
    prize: "amulet",
    Controls: () => Controls(figures),
    pointing: "sides",

    advice: ({ view }) => adviceFor(figures, view),
    example: "ddw",
    helpTitle: NAME,
    Help: () => <DescentHelp figures={figures} />,

    lines: ({ rows }) => rows,
    status: (view) => describeStatus(figures, view),
    nearby: (view) => describeNearby(figures, view),
    surroundings: (view) => describeSurroundings(figures, view),

    progress: (level) => `level ${level}`,
    share: (view, outcome) => share(figures, view, outcome),
  };
}
