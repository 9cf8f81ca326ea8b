/** The rules, screen, schema and coach of Hunt the Wumpus and its lessons. */
import * as v from "valibot";
import { LESSON_HAZARDS } from "../../views/wumpus/maps/lesson_hazards.ts";
import { isMapped, type WumpusFigures } from "../../engine/wumpus/rules/figures.ts";
import { ARRIVALS, WARNINGS } from "../../engine/wumpus/rules/footprint.ts";
import { WUMPUS_LESSONS } from "../../engine/wumpus/rules/lessons.ts";
import { wumpusRules } from "../../engine/wumpus/rules/mod.ts";
import { NOTES } from "../../engine/wumpus/rules/state.ts";
import { wumpusScreen } from "../../views/wumpus/screen.tsx";
import type { CoursePosition } from "../../views/run/lesson.tsx";
import { defineEdition, type Edition, loadOnce } from "../edition.ts";
import { lessonEdition } from "../lesson_edition.ts";
import { described, Integer, messages } from "../schema.ts";
import { Rooms, RouteSchema } from "./schema.ts";

const Warnings = v.array(v.picklist(WARNINGS));

const View = v.pipe(
  v.object({
    messages,
    room: v.nullable(Integer),
    exits: v.array(v.string()),
    warnings: Warnings,
    arrows: Integer,
    marks: v.record(v.string(), v.picklist(NOTES)),
    rooms: described(
      v.array(v.object({ room: Integer, exits: Rooms, warnings: Warnings, bats: v.boolean() })),
      "The rooms entered so far. Empty in the lettered mode.",
    ),
    walk: described(
      v.array(
        v.object({ by: v.picklist(ARRIVALS), room: v.nullable(Integer), warnings: Warnings }),
      ),
      "The hunter's most recent steps, oldest first.",
    ),
    entered: described(
      Rooms,
      "The rooms entered, in order of first entry. Empty in the lettered mode until the run has ended.",
    ),
    cave: described(
      v.nullable(v.object({
        layout: Rooms,
        passages: v.nullable(v.array(Rooms)),
        hunter: Integer,
        wumpus: Integer,
        pits: Rooms,
        bats: Rooms,
        flights: v.array(Rooms),
      })),
      "The true cave, once the run has ended.",
    ),
    passages: v.optional(
      described(v.array(Rooms), "In classic and fair: each room's three neighbours, from room 1."),
    ),
    hint: v.optional(
      described(v.nullable(RouteSchema), "In classic and fair: what a hint advised."),
    ),
    safe: v.optional(
      described(Rooms, "In classic and fair: the rooms entered that are certainly still empty."),
    ),
  }),
  v.title("WumpusView"),
);

/** Returns the edition of one mode. Only modes that show the whole map have a coach. */
export function huntEdition(mode: string, version: number, figures: WumpusFigures): Edition {
  return defineEdition({
    rules: wumpusRules(mode, version, figures),
    screen: wumpusScreen(mode, figures),
    schema: View,
    coach: !isMapped(figures) ? undefined : {
      hint: loadOnce(async () => {
        const { huntHinter } = await import("../../engine/wumpus/coach/hint.ts");
        return huntHinter(figures);
      }),
      review: loadOnce(async () => {
        const { huntReview } = await import("./review.ts");
        return huntReview(figures);
      }),
    },
  });
}

export function huntLesson(position: CoursePosition, classic: WumpusFigures): Edition {
  const figures = { ...classic, arrows: 1 };
  return lessonEdition(position, WUMPUS_LESSONS, ({ name }) => ({
    rules: wumpusRules("classic", position.own.version, figures),
    screen: wumpusScreen("classic", figures, LESSON_HAZARDS[name]),
    schema: View,
  }));
}
