/** The editions of Hunt the Wumpus. */
import * as v from "valibot";
import type { WumpusFigures } from "../engine/wumpus/figures.ts";
import { ARRIVALS, WARNINGS } from "../engine/wumpus/footprint.ts";
import { WUMPUS_LESSONS } from "../engine/wumpus/lessons.ts";
import { wumpusRules } from "../engine/wumpus/mod.ts";
import { NOTES } from "../engine/wumpus/state.ts";
import { wumpusScreen } from "../views/wumpus/screen.tsx";
import { defineEdition, type Edition } from "./edition.ts";
import { lessonEditions } from "./lessons.ts";
import { described, Integer, messages } from "./schema.ts";

const Rooms = v.array(Integer);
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
      "The rooms entered so far. Empty in lettered.",
    ),
    walk: described(
      v.array(
        v.object({ by: v.picklist(ARRIVALS), room: v.nullable(Integer), warnings: Warnings }),
      ),
      "The latest steps.",
    ),
    entered: described(
      Rooms,
      "Every room entered, in the order it first was. Empty in lettered until the run has ended.",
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
  }),
  v.title("WumpusView"),
);

const NAMINGS = { classic: "yob", shuffled: "shuffled", lettered: "lettered" } as const;

/** Every mode of one version. `classic` is the figures of that mode. */
export function wumpusEditions(version: number, classic: WumpusFigures): Edition[] {
  return Object.entries(NAMINGS).map(([mode, naming]) => {
    const figures = { ...classic, naming };
    return defineEdition({
      rules: wumpusRules(mode, version, figures),
      screen: wumpusScreen(mode, figures),
      schema: View,
      ranking: { board: `wumpus-${mode}`, by: "streak" },
    });
  });
}

export function wumpusLessons(version: number, classic: WumpusFigures): Edition[] {
  const figures = { ...classic, arrows: 1 };
  const rules = wumpusRules("classic", version, figures);
  return lessonEditions({
    lessons: WUMPUS_LESSONS,
    gameOf: () => ({ rules, screen: wumpusScreen("classic", figures), schema: View }),
    leadsTo: { mode: "fair", label: "Start a hunt" },
  });
}
