/** The screen of Minesweeper Dungeon, in every mode but the vaults. */
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { countDice } from "../../engine/dungeon/rules/dice.ts";
import type { Deed, Figures } from "../../engine/dungeon/rules/state.ts";
import type { DungeonView } from "../../engine/dungeon/rules/view.ts";
import { counted } from "../../engine/text.ts";
import { ByScript } from "../components/instructions.tsx";
import { HintButton } from "../components/forms.tsx";
import { Picture } from "../components/picture.tsx";
import { depthClass, Status } from "../components/status.tsx";
import { points } from "../format.ts";
import type { Screen } from "../screen.ts";
import { FloorPainter } from "./board.tsx";
import { dungeonCover } from "./cover.tsx";
import { pictureOf } from "./glyphs.ts";
import { DungeonHelp } from "./help.tsx";
import { FlagSwitch, MoreControls, unfoundCount } from "./shared.tsx";
import { describeNearby, describeStatus, describeSurroundings } from "./speech.ts";
import { TestHelp } from "./test_help.tsx";
import { dungeonTip } from "./tips.ts";
import { floorIllustrator, SCENES } from "./illustrator.ts";

const MOMENTS: Readonly<Partial<Record<Deed, string>>> = { ambush: "wound", kill: "wound" };

function DungeonStatus({ multiplier }: Figures, view: DungeonView): Child {
  const figures = {
    HP: `${view.hp}/${view.maxHp}`,
    Floor: view.floors ? `${view.floor}/${view.floors}` : view.floor,
    Score: multiplier === 1 ? view.score : `${view.score}×${multiplier}`,
    [view.seen ? "Monsters" : "Unfound"]: unfoundCount(view),
    Here: view.here,
  };
  return (
    <Status kind={depthClass(view.floor)} figures={figures}>
      <progress aria-label="HP" value={view.hp} max={view.maxHp}></progress>
    </Status>
  );
}

/**
 * Returns a function that draws the counts of items left. The pictures' HTML is built only once.
 */
function itemsLeftOf({ tiles }: Figures): (view: DungeonView) => Child {
  const items = tiles.filter(({ item }) => item).map((tile) => (
    { glyph: tile.glyph, html: String(<Picture name={pictureOf(tile)}>{tile.glyph}</Picture>) }
  ));
  return ({ left }) => {
    let counts = "";
    for (const { glyph, html } of items) counts += `<span>${html}${left[glyph]}</span> `;
    return raw(`<p class="items">Left: ${counts}</p>`);
  };
}

/** Says what a fight may cost. CSS shows this line only while Fight is on. */
function FightCost(figures: Figures, { dealt }: DungeonView): Child {
  const { count, faces } = countDice(figures, dealt);
  return (
    <p class="cost">
      Fighting a flagged monster costs {count} to {count * faces} hp, like an ambush.
    </p>
  );
}

function Controls(): Child {
  return (
    <>
      <FlagSwitch />{" "}
      <label>
        <input type="checkbox" name="verb" value="fight" data-key="f" />
        <Picture name="sword" art /> Fight
      </label>{" "}
      <button type="submit" name="moves" value="explore" data-key="e x">Explore</button>{" "}
      <HintButton />
    </>
  );
}

export function dungeonScreen(
  mode: string,
  figures: Figures,
  isDaily: boolean,
): Screen<DungeonView> {
  const painter = new FloorPainter(figures.tiles);
  const ItemsLeft = itemsLeftOf(figures);
  return {
    ...dungeonCover(mode, figures, isDaily),

    Board: ({ scene: { view, outcome }, playing }) => [
      DungeonStatus(figures, view),
      ItemsLeft(view),
      painter.floor(view, outcome === null),
      playing && FightCost(figures, view),
    ],
    // Exactly nine tiles are revealed, with no last move, only on arrival at a floor.
    moment: ({ last, rows }) =>
      last
        ? MOMENTS[last.deed]
        : rows.join("").replace(/[?F]/g, "").length === 9
        ? "arrival"
        : undefined,
    Controls,
    MoreControls,
    pointing: "pan",

    canHideRings: true,
    advice: ({ view }) =>
      view.floor === 1 ? <span class="tip">{dungeonTip(figures, view)}</span> : "",
    basics: [
      "Gather treasure and take the stairs, before your hp runs out.",
      "A number counts the monsters on the eight tiles around it.",
      ByScript({
        scripted: "Tap a tile or use the arrow keys. Shift or a long press flags.",
        plain: "Step with the buttons, or type a command such as go 3 4.",
      }),
    ],
    example: "go 3 4",
    Help: ({ modes }) => <DungeonHelp figures={figures} painter={painter} modes={modes} />,
    TestHelp: () => <TestHelp figures={figures} />,

    illustrator: floorIllustrator(figures.tiles, SCENES.floor),
    lines: (view) => [
      ...view.rows,
      `Items left: ${
        Object.entries(view.left).map(([glyph, count]) => `${glyph}${count}`).join(" ")
      }`,
      ...view.foes.map(({ x, y, strength }) => `Monster at ${x},${y}: strength ${strength}`),
    ],
    status: (view) => describeStatus(figures, view),
    nearby: (view) => describeNearby(figures, view),
    surroundings: (view) => describeSurroundings(figures, view),

    progress: (floor) => `floor ${floor}`,

    share({ floor, floors, mistakes }, { won, score }, gaveUp) {
      const where = `on floor ${floor} of ${floors}`;
      const progress = won ? "Escaped" : `${gaveUp ? "Gave up" : "Fell"} ${where}`;
      return `${progress}: ${points(score)}, ${counted(mistakes, "mistake")}`;
    },
  };
}
