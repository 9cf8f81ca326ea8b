/** The editions of the vault. */
import * as v from "valibot";
import { tokensOf } from "../../engine/dungeon/rules/diagram.ts";
import type { VaultFigures, VaultMode } from "../../engine/dungeon/vault/rules/figures.ts";
import { DUNGEON_LESSONS } from "../../engine/dungeon/vault/rules/lessons.ts";
import { vaultRules } from "../../engine/dungeon/vault/rules/mod.ts";
import { VAULT_DEEDS } from "../../engine/dungeon/vault/rules/state.ts";
import { Grid } from "../../engine/grid.ts";
import { vaultScreen } from "../../views/dungeon/vault/screen.tsx";
import { defineEdition, type Edition, loadOnce } from "../edition.ts";
import { lessonEditions } from "../lessons.ts";
import { described, Integer, Point } from "../schema.ts";
import { DungeonViewFields } from "./schema.ts";

const View = v.pipe(
  v.object({
    ...DungeonViewFields,
    last: v.nullable(v.object({ ...Point.entries, deed: v.picklist(VAULT_DEEDS) })),
    slips: described(Integer, "How many revealed tiles were not certainly safe."),
    chests: described(Integer, "How many chests have been taken."),
  }),
  v.title("VaultView"),
);

/** Each mode's leaderboard, daily and place in the menu. */
const LISTINGS: Readonly<Record<VaultMode, Pick<Edition, "ranking" | "main" | "daily">>> = {
  "easy-vault": {},
  "vault": {
    ranking: { board: "vault", by: "time" },
    main: true,
    daily: { series: "daily-vault", noun: "vault", isTimed: true },
  },
  "hard-vault": { ranking: { board: "hard-vault", by: "time" } },
};

/** Returns every vault mode of one version. */
export function vaultEditions(
  version: number,
  vaults: Readonly<Record<VaultMode, VaultFigures>>,
): Edition[] {
  return (Object.keys(vaults) as VaultMode[]).map((mode) => {
    const figures = vaults[mode];
    return defineEdition({
      rules: vaultRules(mode, version, figures),
      screen: vaultScreen(mode, figures),
      schema: View,
      coach: {
        hint: loadOnce(async () => {
          const { vaultHinter } = await import("../../engine/dungeon/vault/coach/hint.ts");
          return vaultHinter(figures);
        }),
        review: loadOnce(async () => {
          const { vaultReview } = await import("./vault_review.ts");
          return vaultReview(figures);
        }),
      },
      ...LISTINGS[mode],
    });
  });
}

/** Returns the dungeon's lessons. Each is played in a vault the size of its diagram. */
export function dungeonLessons(version: number, vault: VaultFigures): Edition[] {
  return lessonEditions({
    lessons: DUNGEON_LESSONS,
    gameOf({ setup }) {
      const rows = tokensOf(setup);
      const figures = { ...vault, grid: Grid.of(rows[0].length, rows.length) };
      const rules = vaultRules("vault", version, figures);
      return { rules, screen: vaultScreen("vault", figures), schema: View };
    },
    leadsTo: { mode: "easy-vault", label: "Rob an easy vault" },
  });
}
