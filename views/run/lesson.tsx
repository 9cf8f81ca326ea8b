/** Draws a lesson: its game's own board, under the task or an explanation of a wrong move. */
import type { Child } from "hono/jsx";
import type { Ruleset } from "../../engine/game.ts";
import { AGAIN, type Lesson, type LessonView } from "../../engine/lesson.ts";
import { MoveForm, Start } from "../components/forms.tsx";
import { ByScript } from "../components/instructions.tsx";
import { Picture } from "../components/picture.tsx";
import type { Screen, ScreenProps } from "../screen.ts";
import { LESSONS_ART } from "../styles/arts.ts";

/** A lesson's position in its game's course. `own` is the lesson's own ruleset. */
export interface CoursePosition {
  readonly own: Ruleset;
  /** Its number and title, as in "Lesson 2 of 6: Plant a flag". */
  readonly name: string;
  /** The next lesson, or a real game if this lesson is the last. */
  readonly next: Pick<Ruleset, "game" | "mode"> & { readonly label: string };
}

function Task<View>(
  { task, controls, astray }: Lesson<View>,
  { scene, playing }: ScreenProps<LessonView<View>>,
): Child {
  const miss = scene.view.miss ?? astray?.(scene.view);
  if (!miss) {
    return (
      <p class="task">
        <span class={scene.turn === 0 ? "say" : undefined}>{task}</span>{" "}
        {controls && ByScript(controls)}
      </p>
    );
  }
  return (
    <MoveForm run={scene} class="task miss">
      <span class="say">{miss}</span>{" "}
      {playing && (
        <button type="submit" class="primary" name="moves" value={AGAIN} data-key="n">
          Try again
        </button>
      )}
    </MoveForm>
  );
}

/** Returns a lesson's screen, given the screen of its game. */
export function lessonScreen<View extends object>(
  screen: Screen<View>,
  lesson: Lesson<View>,
  { own, name, next }: CoursePosition,
): Screen<LessonView<View>> {
  return {
    ...screen,
    name,
    Board: ({ scene, focus, playing }) => [
      !scene.outcome && Task(lesson, { scene, focus, playing }),
      ...screen.Board({ scene: { ...scene, screen }, focus, playing: playing && !scene.view.miss }),
    ],
    moment: (view) => view.miss ? "wound" : undefined,
    scripts: [...screen.scripts ?? [], "reading"],
    advice: () => "",
    Help: () => screen.Help({ modes: [] }),
    basics: undefined,
    pageArts: [LESSONS_ART],
    // A lesson's words may point to a ring.
    canHideRings: false,
    surroundings: (view) => `${lesson.astray?.(view) ?? lesson.task} ${screen.surroundings(view)}`,
    End({ outcome: { won, cause }, isPlayer, verdict }) {
      const { label, game, mode } = won ? next : { ...own, label: "Try again" };
      return (
        <div class="ending lesson">
          <Picture name="lamp" art />
          <h2 class="say">{won ? "Well done" : "Another time"}</h2>
          <p class="say">{cause}</p>
          {verdict ?? (
            <>
              {isPlayer && <Start request={{ game, mode }} primary hotkey="n">{label}</Start>}
              <p>
                <a href="/learn">All lessons</a>
              </p>
            </>
          )}
        </div>
      );
    },
  };
}
