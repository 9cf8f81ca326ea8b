/** The rules, screen, schema and coach of the descent and its lessons. */
import * as v from "valibot";
import type { DescentFigures } from "../../engine/amulet/descent/rules/figures.ts";
import { DESCENT_LESSONS } from "../../engine/amulet/descent/rules/lessons.ts";
import { descentRules } from "../../engine/amulet/descent/rules/mod.ts";
import { totalWoundsOf } from "../../engine/amulet/levels/stored.ts";
import { Grid } from "../../engine/grid.ts";
import { descentScreen } from "../../views/amulet/descent/screen.tsx";
import type { CoursePosition } from "../../views/run/lesson.tsx";
import { defineEdition, type Edition, loadOnce } from "../edition.ts";
import { lessonEdition } from "../lesson_edition.ts";
import { described } from "../schema.ts";
import { Key, LevelViewFields, ReplyFields } from "./schema.ts";

const View = v.pipe(
  v.object({
    ...LevelViewFields,
    hurts: described(v.array(Key), "The keys that would cost hp at once."),
    last: described(
      v.nullable(v.object({ key: Key, struck: v.boolean(), ...ReplyFields })),
      "The last move on this level.",
    ),
    hint: v.nullable(Key),
    route: v.optional(
      described(v.array(Key), "With a hint: every key of the route that it starts."),
    ),
  }),
  v.title("DescentView"),
);

export function descentEdition(version: number, figures: DescentFigures): Edition {
  return defineEdition({
    rules: descentRules(version, figures),
    screen: descentScreen(figures, { hasFrames: true }),
    schema: View,
    mistakes: { count: totalWoundsOf },
    coach: {
      hint: loadOnce(async () => {
        const { descentHinter } = await import("../../engine/amulet/descent/coach/hint.ts");
        return descentHinter(figures);
      }),
      review: loadOnce(async () => {
        const { descentReview } = await import("./descent_review.ts");
        return descentReview(figures);
      }),
    },
  });
}

/** Returns one of the descent's lessons, which is played on one small level. */
export function descentLesson(position: CoursePosition, descent: DescentFigures): Edition {
  const figures = { ...descent, grid: Grid.of(7, 3), levels: [""] };
  return lessonEdition(position, DESCENT_LESSONS, () => ({
    rules: descentRules(position.own.version, figures),
    screen: { ...descentScreen(figures), Help: descentScreen(descent).Help },
    schema: View,
  }));
}
