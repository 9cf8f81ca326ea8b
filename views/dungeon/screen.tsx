/** Minesweeper Dungeon on screen. */
import { DOOM_CAP } from "../../engine/dungeon/cells.ts";
import type { Figures, Lesson } from "../../engine/dungeon/state.ts";
import type { DungeonView } from "../../engine/dungeon/view.ts";
import { counted } from "../../engine/text.ts";
import { grouped } from "../format.ts";
import { GridBoard, Pad } from "../grid.tsx";
import { Status } from "../parts.tsx";
import type { Screen } from "../screen.ts";
import { Floor, plainCell } from "./board.tsx";
import { DungeonHelp } from "./help.tsx";
import { describeNearby, describeStatus, describeSurroundings } from "./speech.ts";
import { TestHelp } from "./test_help.tsx";

const TITLE = "Minesweeper Dungeon";

const ADVICE: Readonly<Record<Lesson, string>> = {
  number: "A number counts the monsters around it. Every tile beside a 0 is safe to step on.",
  ambush: "A monster you have seen stays put. Walk round it, or fight it for the hp in its corner.",
  item: "Step onto an item to take it. Potions can wait until you are hurt.",
};

function describeItems({ left }: DungeonView): string {
  return Object.entries(left).map(([glyph, count]) => `${glyph}${count}`).join(" ");
}

function describeMode({ doom, multiplier, fair, floors }: Figures, isDaily: boolean): string {
  if (isDaily) return `${floors} fair floors, the same for everyone today.`;
  if (fair) {
    return `${floors} floors that never need a guess. A mistake scores ${fair.mistakeScore}.`;
  }
  if (!doom) return "Endless floors. Sometimes you must guess.";
  return `A ${DOOM_CAP} means ${DOOM_CAP} or more. The final score is multiplied by ${multiplier}.`;
}

export function dungeonScreen(
  mode: string,
  figures: Figures,
  isDaily: boolean,
): Screen<DungeonView> {
  return {
    title: TITLE,
    name: `${TITLE}, ${mode}`,
    blurb: "Minesweeper on foot. Read the numbers, dodge the monsters, rob the place.",
    line: describeMode(figures, isDaily),

    Emblem: () => (
      <GridBoard width={7} label="A dungeon" cells={[..."??F10g??t2@12E??1001?"].map(plainCell)} />
    ),

    Board: ({ scene: { view } }) => (
      <>
        <Status
          figures={{
            HP: `${view.hp}/${view.maxHp}`,
            Floor: view.floors ? `${view.floor}/${view.floors}` : view.floor,
            Score: view.score,
            Monsters: view.monsters,
            Here: view.here,
          }}
        >
          <progress aria-label="HP" value={view.hp} max={view.maxHp}></progress>
        </Status>
        <Floor view={view} />
        <p class="left">Items left: {describeItems(view)}</p>
      </>
    ),

    Controls: () => (
      <>
        <Pad />
        <div class="aids">
          <label>
            <input type="checkbox" name="verb" value="flag" /> Flag
          </label>{" "}
          <label>
            <input type="checkbox" name="verb" value="fight" data-key="f" /> Fight
          </label>{" "}
          <button type="submit" name="moves" value="explore" data-key="e x">Explore</button>{" "}
          <button type="submit" name="moves" value="hint" data-key="h">Hint</button>
        </div>
      </>
    ),

    advice: ({ view }) => view.floor === 1 ? ADVICE[view.lesson] : "",
    example: "go 3 4",
    Help: ({ modes }) => <DungeonHelp figures={figures} modes={modes} />,
    TestHelp: () => <TestHelp figures={figures} />,

    lines: (view) => [
      ...view.rows,
      `Items left: ${describeItems(view)}`,
      ...view.foes.map(({ x, y, strength }) => `Monster at ${x},${y}: strength ${strength}`),
    ],
    status: describeStatus,
    nearby: (view) => describeNearby(figures, view),
    surroundings: (view) => describeSurroundings(figures, view),

    share({ floor, floors, mistakes }, { won, score }) {
      const progress = won ? "Escaped" : `Fell on floor ${floor} of ${floors}`;
      return `${progress}: ${grouped(score)} points, ${counted(mistakes, "mistake")}`;
    },
  };
}
