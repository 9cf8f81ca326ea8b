/** Lists the editions of Amulet. */
import type { DelveFigures } from "../engine/amulet/delve/rules/figures.ts";
import type { DescentFigures } from "../engine/amulet/descent/rules/figures.ts";
import type { AmuletFigures } from "../engine/amulet/rules/figures.ts";
import { modeOf } from "../engine/lesson.ts";
import { AMULET_COVER, delveCover, descentCover, tacticCover } from "../views/amulet/cover.tsx";
import { type Entry, listEdition } from "./edition.ts";
import { lazyModule } from "./lazy_module.ts";
import { listLessons } from "./lessons.ts";

const game = "amulet";
const classicCode = lazyModule<typeof import("./amulet/classic.ts")>(
  import.meta.resolve("./amulet/classic.ts"),
);
const descentCode = lazyModule<typeof import("./amulet/descent.ts")>(
  import.meta.resolve("./amulet/descent.ts"),
);
const delveCode = lazyModule<typeof import("./amulet/delve.ts")>(
  import.meta.resolve("./amulet/delve.ts"),
);
const puzzlesCode = lazyModule<typeof import("./amulet/puzzles.ts")>(
  import.meta.resolve("./amulet/puzzles.ts"),
);

export function amuletEdition(version: number, figures: AmuletFigures): Entry {
  return listEdition({
    rules: { game, mode: "classic", version },
    screen: AMULET_COVER,
    load: async () => (await classicCode()).classicEdition(version, figures),
  });
}

export function descentEdition(version: number, figures: DescentFigures): Entry {
  return listEdition({
    rules: { game, mode: "descent", version },
    screen: descentCover(figures),
    ranking: { board: "descent", by: "score" },
    daily: { series: "daily-descent", noun: "descent", isTimed: true },
    load: async () => (await descentCode()).descentEdition(version, figures),
  });
}

export function delveEdition(version: number, figures: DelveFigures): Entry {
  return listEdition({
    rules: { game, mode: "delve", version },
    screen: delveCover(figures),
    ranking: { board: "delve", by: "score" },
    main: true,
    daily: {
      series: "daily-delve",
      noun: "delve",
      isTimed: true,
      featured: { place: 2, pitch: "Pick your tools and outwit the monsters." },
    },
    load: async () => (await delveCode()).delveEdition(version, figures),
  });
}

export function amuletPuzzleEdition(delve: DelveFigures): Entry {
  return listEdition({
    rules: { game, mode: "puzzles", version: 1 },
    screen: tacticCover(delve),
    isRated: true,
    load: async () => (await puzzlesCode()).delvePuzzleEdition(),
  });
}

const TOOL_LESSONS = {
  guard: "Guard against a jackal",
  leap: "Leap a chasm",
  shove: "Shove an orc in",
  throw: "Throw from afar",
  swap: "Swap places",
  block: "Block the way",
};

/** Lists three lessons on the monsters, in the descent's rules, and then one on each of the delve's tools. */
export function amuletLessons(
  version: number,
  descent: DescentFigures,
  delve: DelveFigures,
): Entry[] {
  return listLessons({
    game,
    version,
    cover: descentCover(descent),
    titles: {
      strike: "Strike first",
      wall: "Use a wall",
      fire: "A line of fire",
      ...TOOL_LESSONS,
    },
    leadsTo: { mode: "delve", label: "Start the delve" },
    load: async (position) =>
      Object.keys(TOOL_LESSONS).some((name) => modeOf({ name }) === position.own.mode)
        ? (await delveCode()).delveLesson(position, delve)
        : (await descentCode()).descentLesson(position, descent),
  });
}
