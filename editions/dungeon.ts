/** The editions of Minesweeper Dungeon. */
import * as v from "valibot";
import { FIRST_DAILY } from "../engine/contest.ts";
import { VERDICTS } from "../engine/dungeon/analysis.ts";
import { dungeonHinter, dungeonReviewer } from "../engine/dungeon/coach.ts";
import { dungeonRules } from "../engine/dungeon/mod.ts";
import { MODES } from "../engine/dungeon/rules.ts";
import { DEEDS, type Figures, LESSONS } from "../engine/dungeon/state.ts";
import { DungeonReview } from "../views/dungeon/review.tsx";
import { dungeonScreen } from "../views/dungeon/screen.tsx";
import { defineEdition, type Edition } from "./edition.ts";
import { described, Integer, messages, Point } from "./schema.ts";

const Risk = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const Rows = v.array(v.string());

const View = v.pipe(
  v.object({
    messages,
    rows: described(Rows, "?, F, digits, glyphs and @. Once the run has ended, every tile."),
    ...Point.entries,
    here: described(Integer, "The number under the player."),
    hp: Integer,
    maxHp: Integer,
    floor: Integer,
    score: Integer,
    monsters: described(Integer, "Living, on this floor."),
    foes: v.array(v.object({ ...Point.entries, strength: Integer })),
    left: described(v.record(v.string(), Integer), "Items remaining, by glyph."),
    doom: described(v.boolean(), "A 3 means three or more."),
    floors: described(v.nullable(Integer), "The floor whose stairs win."),
    mistakes: Integer,
    last: v.nullable(v.object({ ...Point.entries, deed: v.picklist(DEEDS) })),
    hint: v.nullable(v.object({ ...Point.entries, risk: Risk, proof: v.array(Point) })),
    lesson: v.picklist(LESSONS),
    seen: described(v.nullable(Rows), "Once rows shows everything: the rows as last seen."),
  }),
  v.title("DungeonView"),
);

const Decision = v.object({
  turn: described(Integer, "The run's turn before the move."),
  ...Point.entries,
  risk: Risk,
  bestRisk: Risk,
  exact: v.boolean(),
  verdict: v.picklist(VERDICTS),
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
      main: mode === "fair",
      daily: isDaily ? { series: FIRST_DAILY.series, noun: "dungeon", only: true } : undefined,
    });
  });
}
