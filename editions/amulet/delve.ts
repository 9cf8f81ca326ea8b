/** The rules, screen, schema and coach of the delve. */
import * as v from "valibot";
import { TOOLS } from "../../engine/amulet/delve/rules/actions.ts";
import type { DelveFigures } from "../../engine/amulet/delve/rules/figures.ts";
import { DELVE_LESSONS, LESSON_FIGURES } from "../../engine/amulet/delve/rules/lessons.ts";
import { delveRules } from "../../engine/amulet/delve/rules/mod.ts";
import { totalWoundsOf } from "../../engine/amulet/levels/stored.ts";
import { delveScreen } from "../../views/amulet/delve/screen.tsx";
import type { CoursePosition } from "../../views/run/lesson.tsx";
import { defineEdition, type Edition, loadOnce } from "../edition.ts";
import { lessonEdition } from "../lesson_edition.ts";
import { described } from "../schema.ts";
import { Key, LevelViewFields, ReplyFields } from "./schema.ts";

const Tool = v.picklist(TOOLS);
const Moves = v.array(v.string());

export const DelveViewFields = {
  ...LevelViewFields,
  tools: described(
    v.array(v.object({ name: Tool, used: v.boolean() })),
    "The tools held, and whether each has been used on this level.",
  ),
  offer: described(v.nullable(v.array(Tool)), "The two tools to pick from, while a pick is due."),
  legal: described(Moves, "Every step and use of a tool that would be accepted."),
  hurts: described(Moves, "The legal moves that would cost hp at once."),
  last: described(
    v.nullable(
      v.object({
        key: v.nullable(Key),
        tool: v.nullable(Tool),
        struck: v.boolean(),
        ...ReplyFields,
      }),
    ),
    "The last move on this level.",
  ),
  hint: described(v.nullable(v.string()), "The next move of a hinted route, while it is followed."),
  route: v.optional(described(Moves, "With a hint: every move of the route that it starts.")),
};

const View = v.pipe(v.object(DelveViewFields), v.title("DelveView"));

export function delveEdition(version: number, figures: DelveFigures): Edition {
  return defineEdition({
    rules: delveRules(version, figures),
    screen: delveScreen(figures, { hasFrames: true }),
    schema: View,
    mistakes: {
      count: totalWoundsOf,
      study: loadOnce(async () => (await import("./delve_mistakes.ts")).delveMistakes(figures)),
    },
    coach: {
      hint: loadOnce(async () => {
        const { delveHinter } = await import("../../engine/amulet/delve/coach/hint.ts");
        return delveHinter(figures);
      }),
      review: loadOnce(async () => {
        const { delveReview } = await import("./delve_review.ts");
        return delveReview(figures);
      }),
    },
  });
}

/** Returns the lesson on one of the delve's tools, which is played on one small level. */
export function delveLesson(position: CoursePosition, delve: DelveFigures): Edition {
  return lessonEdition(position, DELVE_LESSONS, () => ({
    rules: delveRules(position.own.version, LESSON_FIGURES),
    screen: { ...delveScreen(LESSON_FIGURES), Help: delveScreen(delve).Help },
    schema: View,
  }));
}
