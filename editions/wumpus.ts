/** Lists the editions of Hunt the Wumpus. */
import type { WumpusFigures } from "../engine/wumpus/rules/figures.ts";
import { wumpusCover } from "../views/wumpus/cover.tsx";
import { type Entry, listEdition } from "./edition.ts";
import { lazyModule } from "./lazy_module.ts";
import { listLessons } from "./lessons.ts";

const game = "wumpus";
const huntCode = lazyModule<typeof import("./wumpus/hunt.ts")>(
  import.meta.resolve("./wumpus/hunt.ts"),
);

function wumpusEdition(mode: string, version: number, figures: WumpusFigures): Entry {
  return listEdition({
    rules: { game, mode, version },
    screen: wumpusCover(mode, figures),
    ranking: { board: `wumpus-${mode}`, by: "streak" },
    main: figures.fair,
    load: async () => (await huntCode()).huntEdition(mode, version, figures),
  });
}

/** Returns every mode of one version. The first mode is the API's default. */
export function wumpusEditions(
  version: number,
  classic: WumpusFigures,
  fair: WumpusFigures,
): Entry[] {
  return [
    wumpusEdition("classic", version, classic),
    wumpusEdition("fair", version, fair),
    wumpusEdition("shuffled", version, { ...classic, naming: "shuffled" }),
    wumpusEdition("lettered", version, { ...classic, naming: "lettered" }),
  ];
}

export function wumpusLessons(version: number, classic: WumpusFigures): Entry[] {
  return listLessons({
    game,
    version,
    cover: wumpusCover("classic", classic),
    titles: {
      draft: "A draft",
      stench: "A stench",
      arrow: "A crooked arrow",
    },
    leadsTo: { mode: "fair", label: "Start a hunt" },
    load: async (position) => (await huntCode()).huntLesson(position, classic),
  });
}
