/** What menus and score pages show of Hunt the Wumpus. */
import type { Child } from "hono/jsx";
import { counted } from "../../engine/text.ts";
import type { WumpusFigures } from "../../engine/wumpus/rules/figures.ts";
import { Picture } from "../components/picture.tsx";
import type { Cover } from "../screen.ts";
import { WUMPUS_PICTURES } from "./pictures.ts";

const TITLE = "Hunt the Wumpus";

const STORY =
  "Gregory Yob wrote it in 1972, when computer games of hide and seek were all played on grids. He put his on the corners of a dodecahedron: twenty rooms, two pits, some bats, and a beast that you smell before you see it.";

const LINES: Readonly<Record<WumpusFigures["naming"], string>> = {
  yob: "The cave of 1972, with its whole map.",
  shuffled: "New room numbers each time. Map it as you go.",
  lettered: "No room numbers, only passages A, B and C.",
};

function lineOf({ fair, arrows, naming }: WumpusFigures): string {
  return fair ? `Just ${counted(arrows, "arrow")}, and you never need to guess.` : LINES[naming];
}

function CaveEmblem(): Child {
  return (
    <div class="field lair">
      {["hero", "arrow", "stench", "wumpus"].map((name) => <Picture name={name} art />)}
    </div>
  );
}

export function wumpusCover(mode: string, figures: WumpusFigures): Cover {
  return {
    title: TITLE,
    name: `${TITLE}, ${mode}`,
    blurb: "Twenty dark rooms, a crooked arrow, and something that smells.",
    picture: "wumpus",
    door: figures.fair ? { name: "Hunt", pitch: "Track the Wumpus" } : undefined,
    story: mode === "classic" ? STORY : undefined,
    line: lineOf(figures),
    art: {
      style: ["./wumpus.css", "./cave_layout.css"].map((path) => import.meta.resolve(path)),
      pictures: WUMPUS_PICTURES,
    },
    Emblem: CaveEmblem,
  };
}
