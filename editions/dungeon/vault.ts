/** The editions of the vault. */
import * as v from "valibot";
import { tokensOf } from "../../engine/dungeon/diagram.ts";
import { DUNGEON_LESSONS } from "../../engine/dungeon/lessons.ts";
import { VAULT_VERDICTS } from "../../engine/dungeon/vault/analysis.ts";
import { vaultHinter, vaultReviewer } from "../../engine/dungeon/vault/coach.ts";
import type { VaultFigures, VaultMode } from "../../engine/dungeon/vault/figures.ts";
import { vaultRules } from "../../engine/dungeon/vault/mod.ts";
import { VAULT_DEEDS } from "../../engine/dungeon/vault/state.ts";
import { Grid } from "../../engine/grid.ts";
import { VaultReview } from "../../views/dungeon/vault/review.tsx";
import { vaultScreen } from "../../views/dungeon/vault/screen.tsx";
import { defineEdition, type Edition } from "../edition.ts";
import { lessonEditions } from "../lessons.ts";
import { described, Integer, Point } from "../schema.ts";
import { DungeonViewFields } from "./schema.ts";

const View = v.pipe(
  v.object({
    ...DungeonViewFields,
    last: v.nullable(v.object({ ...Point.entries, deed: v.picklist(VAULT_DEEDS) })),
    slips: described(Integer, "Tiles revealed that were not certainly safe."),
    chests: described(Integer, "How many have been taken."),
  }),
  v.title("VaultView"),
);

const Decision = v.object({
  turn: described(Integer, "The run's turn before the move."),
  ...Point.entries,
  verdict: v.picklist(VAULT_VERDICTS),
  monster: described(v.boolean(), "The tile did hold a monster."),
});

/** Where each mode stands on the site. */
const PLACES: Readonly<Record<VaultMode, Pick<Edition, "ranking" | "main" | "daily">>> = {
  "easy-vault": {},
  "vault": {
    ranking: { board: "vault", by: "time" },
    main: true,
    daily: { series: "daily-vault", noun: "vault" },
  },
  "hard-vault": { ranking: { board: "hard-vault", by: "time" } },
};

/** Every mode of one version. */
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
        hint: vaultHinter(figures),
        review: {
          ...vaultReviewer(figures),
          schema: Decision,
          Draw: (props) => VaultReview(figures, props),
        },
      },
      ...PLACES[mode],
    });
  });
}

/** Each is a vault no larger than its diagram. */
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
