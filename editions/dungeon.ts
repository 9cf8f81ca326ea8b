/** Lists the editions of Minesweeper Dungeon. */
import { FIRST_DAILY } from "../engine/contest.ts";
import { MODES } from "../engine/dungeon/rules/figures.ts";
import type { Figures } from "../engine/dungeon/rules/state.ts";
import type { VaultFigures, VaultMode } from "../engine/dungeon/vault/rules/figures.ts";
import { dungeonCover, puzzleCover, vaultCover } from "../views/dungeon/cover.tsx";
import { type Entry, listEdition, type Listing } from "./edition.ts";
import { lazyModule } from "./lazy_module.ts";
import { listLessons } from "./lessons.ts";

const game = "dungeon";
const floorsCode = lazyModule<typeof import("./dungeon/floors.ts")>(
  import.meta.resolve("./dungeon/floors.ts"),
);
const vaultCode = lazyModule<typeof import("./dungeon/vault.ts")>(
  import.meta.resolve("./dungeon/vault.ts"),
);
const puzzlesCode = lazyModule<typeof import("./dungeon/puzzles.ts")>(
  import.meta.resolve("./dungeon/puzzles.ts"),
);

/**
 * Returns every mode of one version. `classic` is the classic mode's figures, which the other modes
 * adjust.
 */
export function dungeonEditions(version: number, classic: Figures): Entry[] {
  return Object.entries(MODES).map(([mode, changes]) => {
    const figures: Figures = { ...classic, ...changes };
    const isDaily = mode === FIRST_DAILY.ruleset.mode;
    return listEdition({
      rules: { game, mode, version },
      screen: dungeonCover(mode, figures, isDaily),
      // The endless modes share a leaderboard.
      ranking: { board: figures.floors === null ? "dungeon" : mode, by: "score" },
      daily: isDaily
        ? { series: FIRST_DAILY.series, noun: "dungeon", shareName: "daily", only: true }
        : undefined,
      load: async () => (await floorsCode()).floorsEdition(mode, version, figures, isDaily),
    });
  });
}

/** Each vault's leaderboard, daily and place in the menu. */
const VAULT_LISTINGS: Readonly<Record<VaultMode, Pick<Listing, "ranking" | "main" | "daily">>> = {
  "easy-vault": {},
  "vault": {
    ranking: { board: "vault", by: "time" },
    main: true,
    daily: {
      series: "daily-vault",
      noun: "vault",
      isTimed: true,
      featured: { place: 1, pitch: "Minesweeper on foot. Rob it against the clock." },
    },
  },
  "hard-vault": { ranking: { board: "hard-vault", by: "time" } },
};

/** Returns every vault mode of one version. */
export function vaultEditions(
  version: number,
  vaults: Readonly<Record<VaultMode, VaultFigures>>,
): Entry[] {
  return (Object.keys(vaults) as VaultMode[]).map((mode) =>
    listEdition({
      rules: { game, mode, version },
      screen: vaultCover(mode, vaults[mode]),
      trend: { noun: "vault", fault: "slip" },
      ...VAULT_LISTINGS[mode],
      load: async () => (await vaultCode()).vaultEdition(mode, version, vaults[mode]),
    })
  );
}

/** Returns the rated sets of puzzles and the climb, which share a bank. */
export function dungeonPuzzleEditions(): Entry[] {
  return (["puzzles", "climb"] as const).map((mode) =>
    listEdition({
      rules: { game, mode, version: 1 },
      screen: puzzleCover(mode),
      ...mode === "puzzles" ? { isRated: true } : {
        ranking: { board: "climb", by: "score", isTimed: true },
        daily: {
          series: "daily-climb",
          noun: "climb",
          isTimed: true,
          featured: { place: 3, pitch: "Find the safe tile. Each one is harder." },
        },
      },
      load: async () => (await puzzlesCode()).dungeonPuzzleEdition(mode),
    })
  );
}

export function dungeonLessons(version: number, vault: VaultFigures): Entry[] {
  return listLessons({
    game,
    version,
    cover: vaultCover("vault", vault),
    titles: {
      number: "Read a number",
      flag: "Plant a flag",
      sweep: "Sweep a number",
      pair: "Two numbers together",
      round: "Find a way round",
      count: "Use the count",
    },
    leadsTo: { mode: "easy-vault", label: "Rob an easy vault" },
    load: async (position) => (await vaultCode()).vaultLesson(position, vault),
  });
}
