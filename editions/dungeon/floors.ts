/** The rules, screen, schema and coach of Minesweeper Dungeon, in every mode but the vaults. */
import * as v from "valibot";
import { dungeonRules } from "../../engine/dungeon/rules/mod.ts";
import type { Figures } from "../../engine/dungeon/rules/state.ts";
import { dungeonScreen } from "../../views/dungeon/screen.tsx";
import { DungeonViewFields } from "./schema.ts";
import { defineEdition, type Edition, loadOnce } from "../edition.ts";

const View = v.pipe(v.object(DungeonViewFields), v.title("DungeonView"));

export function floorsEdition(
  mode: string,
  version: number,
  figures: Figures,
  isDaily: boolean,
): Edition {
  return defineEdition({
    rules: dungeonRules(mode, version, figures),
    screen: dungeonScreen(mode, figures, isDaily),
    schema: View,
    // Only a fair floor can be crossed without a guess, so only there is a wrong tile a mistake.
    mistakes: figures.fair ? { count: ({ mistakes }) => mistakes } : undefined,
    coach: {
      hint: loadOnce(async () => {
        const { dungeonHinter } = await import("../../engine/dungeon/coach/hint.ts");
        return dungeonHinter(figures);
      }),
      review: loadOnce(async () => {
        const { dungeonReview } = await import("./review.ts");
        return dungeonReview(figures);
      }),
    },
  });
}
