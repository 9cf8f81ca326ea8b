/** Minesweeper Dungeon on screen. */
import type { Lesson } from "../../engine/dungeon/state.ts";
import type { DungeonView } from "../../engine/dungeon/view.ts";
import { GridBoard, Pad } from "../grid.tsx";
import { Status } from "../parts.tsx";
import type { Screen } from "../screen.ts";
import { Floor, plainCell } from "./board.tsx";
import { DungeonHelp, MODE_LINES } from "./help.tsx";
import { describeNearby, describeStatus, describeSurroundings } from "./speech.ts";

const ADVICE: Readonly<Record<Lesson, string>> = {
  number: "A number counts the monsters around it. Every tile beside a 0 is safe to step on.",
  ambush: "A monster you have seen stays put. Walk round it, or fight it for the hp in its corner.",
  item: "Step onto an item to take it. Potions can wait until you are hurt.",
};

function describeItems({ left }: DungeonView): string {
  return Object.entries(left).map(([glyph, count]) => `${glyph}${count}`).join(" ");
}

export const dungeonScreen: Screen<DungeonView> = {
  game: "dungeon",
  title: "Minesweeper Dungeon",
  blurb: "Minesweeper on foot. Read the numbers, dodge the monsters, rob the place.",
  modes: MODE_LINES,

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
  example: () => "go 3 4",
  Help: DungeonHelp,

  lines: ({ view }) => [
    ...view.rows,
    `Items left: ${describeItems(view)}`,
    ...view.foes.map(({ x, y, strength }) => `Monster at ${x},${y}: strength ${strength}`),
  ],
  status: describeStatus,
  nearby: ({ view }) => describeNearby(view),
  surroundings: ({ view }) => describeSurroundings(view),
};
