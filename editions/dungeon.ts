/** The editions of Minesweeper Dungeon. */
import * as v from "valibot";
import { FIRST_DAILY } from "../engine/contest.ts";
import { MODES } from "../engine/dungeon/rules/figures.ts";
import { dungeonRules } from "../engine/dungeon/rules/mod.ts";
import type { Figures } from "../engine/dungeon/rules/state.ts";
import { dungeonScreen } from "../views/dungeon/screen.tsx";
import { DungeonViewFields } from "./dungeon/schema.ts";
import { defineEdition, type Edition, loadOnce } from "./edition.ts";

const View = v.pipe(v.object(DungeonViewFields), v.title("DungeonView"));

/**
 * Returns every mode of one version. `classic` is the classic mode's figures, which the other modes
 * adjust.
 */
export function dungeonEditions(version: number, classic: Figures): Edition[] {
  return Object.entries(MODES).map(([mode, changes]) => {
    const figures: Figures = { ...classic, ...changes };
    const isDaily = mode === FIRST_DAILY.ruleset.mode;
    return defineEdition({
      rules: dungeonRules(mode, version, figures),
      screen: dungeonScreen(mode, figures, isDaily),
      schema: View,
      // The endless modes share a leaderboard.
      ranking: { board: figures.floors === null ? "dungeon" : mode, by: "score" },
      coach: {
        hint: loadOnce(async () => {
          const { dungeonHinter } = await import("../engine/dungeon/coach/hint.ts");
          return dungeonHinter(figures);
        }),
        review: loadOnce(async () => {
          const { dungeonReview } = await import("./dungeon/review.ts");
          return dungeonReview(figures);
        }),
      },
      daily: isDaily
        ? { series: FIRST_DAILY.series, noun: "dungeon", shareName: "daily", only: true }
        : undefined,
    });
  });
}
