/** Joins a lesson to the rules, screen and schema of the game that it is played in. */
import * as v from "valibot";
import type { Move } from "../engine/game.ts";
import { type Lesson, lessonRules, modeOf } from "../engine/lesson.ts";
import { type CoursePosition, lessonScreen } from "../views/run/lesson.tsx";
import { defineEdition, type Edition } from "./edition.ts";
import { described } from "./schema.ts";

const Miss = v.object({
  miss: described(
    v.nullable(v.string()),
    "Why the last move was wrong. The next move resets the board.",
  ),
});

/** Returns the edition of the lesson at `position`. `gameOf` returns the game that it is played in. */
export function lessonEdition<State, GameMove extends Move, View extends object>(
  position: CoursePosition,
  lessons: readonly Lesson<View>[],
  gameOf: (
    lesson: Lesson<View>,
  ) => Pick<Edition<State, GameMove, View>, "rules" | "screen" | "schema">,
): Edition {
  const lesson = lessons.find((lesson) => modeOf(lesson) === position.own.mode);
  if (!lesson) throw new Error(`${position.own.mode} is listed, but its game has no such lesson.`);
  const { rules, screen, schema } = gameOf(lesson);
  return defineEdition({
    rules: lessonRules(rules, lesson),
    screen: lessonScreen(screen, lesson, position),
    schema: v.intersect([schema, Miss]),
  });
}
