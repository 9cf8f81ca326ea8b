/** Turns each of a game's lessons into an edition. */
import * as v from "valibot";
import type { Move } from "../engine/game.ts";
import { type Lesson, lessonRules, modeOf } from "../engine/lesson.ts";
import { lessonScreen } from "../views/run/lesson.tsx";
import { defineEdition, type Edition } from "./edition.ts";
import { described } from "./schema.ts";

const Miss = v.object({
  miss: described(
    v.nullable(v.string()),
    "Why the last move was wrong. The next move resets the board.",
  ),
});

/** One game's lessons, in order. */
export interface Course<State, GameMove extends Move, View extends object> {
  readonly lessons: readonly Lesson<View>[];
  /** Returns the rules, screen and schema of the game that a lesson is played in. */
  readonly gameOf: (
    lesson: Lesson<View>,
  ) => Pick<Edition<State, GameMove, View>, "rules" | "screen" | "schema">;
  /** The mode that is offered after the last lesson, and the label of its button. */
  readonly leadsTo: { readonly mode: string; readonly label: string };
}

export function lessonEditions<State, GameMove extends Move, View extends object>(
  { lessons, gameOf, leadsTo }: Course<State, GameMove, View>,
): Edition[] {
  return lessons.map((lesson, index) => {
    const { rules: gameRules, screen, schema } = gameOf(lesson);
    const rules = lessonRules(gameRules, lesson);
    const following = lessons.at(index + 1);
    const next = following ? { mode: modeOf(following), label: "Next lesson" } : leadsTo;
    return defineEdition({
      rules,
      screen: lessonScreen(screen, lesson, {
        own: rules,
        number: index + 1,
        count: lessons.length,
        next: { game: rules.game, ...next },
      }),
      schema: v.intersect([schema, Miss]),
      lesson: { title: lesson.title },
    });
  });
}
