/** Lists each of a game's lessons as an edition. */
import { modeOf } from "../engine/lesson.ts";
import type { CoursePosition } from "../views/run/lesson.tsx";
import type { Cover } from "../views/screen.ts";
import { type Edition, type Entry, listEdition } from "./edition.ts";

/** One game's lessons. */
export interface Course {
  readonly game: string;
  readonly version: number;
  /** The cover of the mode that the lessons are played in. */
  readonly cover: Cover;
  /** The title of each lesson in the game's `lessons.ts`, by its name, in the order of play. */
  readonly titles: Readonly<Record<string, string>>;
  /** The mode that is offered after the last lesson, and the label of its button. */
  readonly leadsTo: { readonly mode: string; readonly label: string };
  /** Loads one lesson, by way of `lessonEdition`. */
  readonly load: (position: CoursePosition) => Promise<Edition>;
}

export function listLessons({ game, version, cover, titles, leadsTo, load }: Course): Entry[] {
  const lessons = Object.entries(titles).map(([name, title]) => ({
    mode: modeOf({ name }),
    title,
  }));
  return lessons.map(({ mode, title }, index) => {
    const own = { game, mode, version };
    const name = `Lesson ${index + 1} of ${lessons.length}: ${title}`;
    const following = lessons.at(index + 1);
    const next = following ? { mode: following.mode, label: "Next lesson" } : leadsTo;
    return listEdition({
      rules: own,
      screen: { ...cover, name },
      lesson: { title },
      load: () => load({ own, name, next: { game, ...next } }),
    });
  });
}
