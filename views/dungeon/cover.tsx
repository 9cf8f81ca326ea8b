/** What menus and score pages show of Minesweeper Dungeon and its vaults. */
import type { Child } from "hono/jsx";
import { DOOM_CAP } from "../../engine/dungeon/rules/cells.ts";
import { DUNGEON_1 } from "../../engine/dungeon/rules/figures.ts";
import type { Figures, FloorPlan } from "../../engine/dungeon/rules/state.ts";
import {
  CHESTS,
  type VaultFigures,
  type VaultMode,
} from "../../engine/dungeon/vault/rules/figures.ts";
import { CLIMB_MISSES, GRADES, type PuzzleMode, SET_SIZE } from "../../engine/puzzles/figures.ts";
import { StillBoard, tileHtml } from "../components/tile_board.tsx";
import { DUNGEON_TEXTURES } from "../pictures/textures.ts";
import type { Cover } from "../screen.ts";
import { classesOf } from "./glyphs.ts";
import { DUNGEON_PICTURES } from "./pictures.ts";

const TITLE = "Minesweeper Dungeon";
const BLURB = "Minesweeper on foot. Read the numbers, dodge the monsters, rob the place.";

const STORY =
  "Jackson Leung and Fong Cheuk Ting put the player inside a game of Minesweeper. The mines are monsters, the numbers warn of them, and you walk from tile to tile, floor after floor, for as long as your health lasts.";

function Emblem({ tiles }: FloorPlan, label: string, glyphs: string): Child {
  const classes = classesOf(tiles);
  const drawn = [...glyphs].map((glyph) => tileHtml(glyph, classes[glyph]));
  return <StillBoard width={7} label={label} tiles={drawn} />;
}

function describeMode({ doom, multiplier, fair, floors }: Figures, isDaily: boolean): string {
  if (isDaily) return `${floors} fair floors, the same for everyone today.`;
  if (fair) {
    return `${floors} floors that never need a guess. A mistake scores ${fair.mistakeScore}.`;
  }
  if (!doom) return "Endless floors. Sometimes you must guess.";
  return `A ${DOOM_CAP} means ${DOOM_CAP} or more. The final score is multiplied by ${multiplier}.`;
}

export function dungeonCover(mode: string, figures: Figures, isDaily: boolean): Cover {
  return {
    title: TITLE,
    name: `${TITLE}, ${mode}`,
    blurb: BLURB,
    picture: "chest",
    story: mode === "classic" ? STORY : undefined,
    line: describeMode(figures, isDaily),
    art: {
      style: import.meta.resolve("./dungeon.css"),
      pictures: DUNGEON_PICTURES,
      textures: DUNGEON_TEXTURES,
    },
    Emblem: () => Emblem(figures, "A dungeon", "??F10g??t2@02E??1001?"),
  };
}

export const VAULT_NAMES: Readonly<Record<VaultMode, string>> = {
  "easy-vault": "Easy vault",
  "vault": "The vault",
  "hard-vault": "Hard vault",
};

const PITCHES: Readonly<Record<VaultMode, string>> = {
  "easy-vault": "A gentle start",
  "vault": "Three minutes",
  "hard-vault": "A knotty one",
};

function describeVault(mode: VaultMode, { monsters }: VaultFigures): string {
  return `${PITCHES[mode]}: prove a way to ${CHESTS} chests past ${monsters} monsters.`;
}

export function vaultCover(mode: VaultMode, figures: VaultFigures): Cover {
  return {
    title: TITLE,
    name: VAULT_NAMES[mode],
    blurb: BLURB,
    picture: "chest",
    line: describeVault(mode, figures),
    art: {
      style: ["./dungeon.css", "./vault/vault.css", "./vault/vault_layout.css"].map((path) =>
        import.meta.resolve(path)
      ),
      pictures: DUNGEON_PICTURES,
      textures: DUNGEON_TEXTURES,
    },
    Emblem: () => Emblem(figures, "A vault", "T?F101???21@2?????1?T"),
  };
}

const PUZZLE_COVERS: Readonly<Record<PuzzleMode, Pick<Cover, "name" | "line" | "door">>> = {
  puzzles: {
    name: "Dungeon puzzles",
    door: { name: "Puzzles", pitch: "At your own level" },
    line: `${SET_SIZE} puzzles at your own level. In each, find one tile that is certainly safe.`,
  },
  climb: {
    name: "The climb",
    line: `${GRADES} puzzles, each harder than the last. ${CLIMB_MISSES} misses and you fall.`,
  },
};

export function puzzleCover(mode: PuzzleMode): Cover {
  const sheets = [
    "./dungeon.css",
    "../puzzles/puzzles.css",
    "./puzzles/puzzles.css",
    "./puzzles/puzzle_layout.css",
  ];
  return {
    ...PUZZLE_COVERS[mode],
    title: TITLE,
    blurb: BLURB,
    picture: mode === "climb" ? "staircase" : "lamp",
    art: {
      style: sheets.map((path) => import.meta.resolve(path)),
      pictures: DUNGEON_PICTURES,
      textures: DUNGEON_TEXTURES,
    },
    Emblem: () =>
      mode === "climb"
        ? Emblem(DUNGEON_1, "A climb", "0011@?U012????0??????")
        : Emblem(DUNGEON_1, "A puzzle", "???????1121222000001E"),
  };
}
