/** The editions of Minesweeper Dungeon. */
import * as v from "valibot";
import { FIRST_DAILY } from "../engine/contest.ts";
import { VERDICTS } from "../engine/dungeon/analysis.ts";
import { dungeonHinter, dungeonReviewer } from "../engine/dungeon/coach.ts";
import { dungeonRules } from "../engine/dungeon/mod.ts";
import { MODES } from "../engine/dungeon/rules.ts";
import type { Figures } from "../engine/dungeon/state.ts";
import { DungeonReview } from "../views/dungeon/review.tsx";
import { dungeonScreen } from "../views/dungeon/screen.tsx";
import { DungeonViewFields, Risk } from "./dungeon/schema.ts";
import { defineEdition, type Edition } from "./edition.ts";
import { described, Integer, Point } from "./schema.ts";

const View = v.pipe(v.object(DungeonViewFields), v.title("DungeonView"));

const Decision = v.object({
  turn: described(Integer, "The run's turn before the move."),
  ...Point.entries,
  risk: Risk,
  bestRisk: Risk,
  exact: v.boolean(),
  verdict: v.picklist(VERDICTS),
  hasty: described(v.boolean(), "A best guess, made while an item in reach could have told more."),
});

/** Every mode of one version. `classic` is the figures of that mode. */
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
        hint: dungeonHinter(figures),
        review: {
          ...dungeonReviewer(figures),
          schema: Decision,
          Draw: (props) => DungeonReview(figures, props),
        },
      },
      daily: isDaily ? { series: FIRST_DAILY.series, noun: "dungeon", only: true } : undefined,
    });
  });
}
