/** The rules, screen, schema and coach of the vault, and the lessons that are played in one. */
import * as v from "valibot";
import { tokensOf } from "../../engine/dungeon/rules/diagram.ts";
import type { VaultFigures, VaultMode } from "../../engine/dungeon/vault/rules/figures.ts";
import { DUNGEON_LESSONS } from "../../engine/dungeon/vault/rules/lessons.ts";
import { vaultRules } from "../../engine/dungeon/vault/rules/mod.ts";
import { VAULT_DEEDS } from "../../engine/dungeon/vault/rules/state.ts";
import { Grid } from "../../engine/grid.ts";
import { vaultScreen } from "../../views/dungeon/vault/screen.tsx";
import type { CoursePosition } from "../../views/run/lesson.tsx";
import { defineEdition, type Edition, loadOnce } from "../edition.ts";
import { lessonEdition } from "../lesson_edition.ts";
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

export function vaultEdition(mode: VaultMode, version: number, figures: VaultFigures): Edition {
  return defineEdition({
    rules: vaultRules(mode, version, figures),
    screen: vaultScreen(mode, figures),
    schema: View,
    mistakes: {
      count: ({ slips }) => slips,
      study: loadOnce(async () => (await import("./vault_mistakes.ts")).vaultMistakes(figures)),
    },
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
  });
}

/** Returns one of the dungeon's lessons, which is played in a vault the size of its diagram. */
export function vaultLesson(position: CoursePosition, vault: VaultFigures): Edition {
  return lessonEdition(position, DUNGEON_LESSONS, ({ setup }) => {
    const rows = tokensOf(setup);
    const figures = { ...vault, grid: Grid.of(rows[0].length, rows.length) };
    const rules = vaultRules("vault", position.own.version, figures);
    return { rules, screen: vaultScreen("vault", figures), schema: View };
  });
}
