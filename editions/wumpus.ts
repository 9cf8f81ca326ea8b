/** The editions of Hunt the Wumpus. */
import * as v from "valibot";
import { isMapped, type WumpusFigures } from "../engine/wumpus/figures.ts";
import { ARRIVALS, WARNINGS } from "../engine/wumpus/footprint.ts";
import { huntHinter } from "../engine/wumpus/hint.ts";
import { WUMPUS_LESSONS } from "../engine/wumpus/lessons.ts";
import { wumpusRules } from "../engine/wumpus/mod.ts";
import { HUNT_VERDICTS, huntReviewer } from "../engine/wumpus/review.ts";
import { NOTES } from "../engine/wumpus/state.ts";
import { LESSON_SIGHTS } from "../views/wumpus/maps/lesson_sights.ts";
import { HuntReview } from "../views/wumpus/review.tsx";
import { wumpusScreen } from "../views/wumpus/screen.tsx";
import { defineEdition, type Edition } from "./edition.ts";
import { lessonEditions } from "./lessons.ts";
import { described, Integer, messages } from "./schema.ts";

const Rooms = v.array(Integer);
const Warnings = v.array(v.picklist(WARNINGS));
const Route = v.object({
  way: described(Rooms, "The rooms to walk through."),
  shot: described(Rooms, "Those to shoot through after that."),
});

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
    passages: v.optional(
      described(v.array(Rooms), "In classic and fair: each room's three neighbours, from room 1."),
    ),
    hint: v.optional(described(v.nullable(Route), "In classic and fair: what a hint advised.")),
    safe: v.optional(
      described(Rooms, "In classic and fair: the rooms entered that are certainly still empty."),
    ),
  }),
  v.title("WumpusView"),
);

const Chance = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const ByRoom = v.array(Chance);
const Plan = v.object({ ...Route.entries, risk: Chance, hit: Chance });

const Decision = v.object({
  turn: described(Integer, "The run's turn before the move."),
  move: v.string(),
  verdict: v.picklist(HUNT_VERDICTS),
  risk: described(Chance, "That the move would lose the hunt there and then."),
  hit: described(Chance, "That it would win."),
  best: described(Plan, "What made it needless, or else what a hint would have advised."),
  chances: described(
    v.object({ pit: ByRoom, bats: ByRoom, wumpus: ByRoom, risk: ByRoom, exact: v.boolean() }),
    "Of each danger in each room, from room 1, and of dying by entering it.",
  ),
});

/** One mode. Its rooms must go by Yob's numbers for it to have a coach. */
function wumpusEdition(mode: string, version: number, figures: WumpusFigures): Edition {
  return defineEdition({
    rules: wumpusRules(mode, version, figures),
    screen: wumpusScreen(mode, figures),
    schema: View,
    ranking: { board: `wumpus-${mode}`, by: "streak" },
    main: figures.fair,
    coach: !isMapped(figures) ? undefined : {
      hint: huntHinter(figures),
      review: { ...huntReviewer(figures), schema: Decision, Draw: HuntReview },
    },
  });
}

/** Every mode of one version. The first is the API's default. */
export function wumpusEditions(
  version: number,
  classic: WumpusFigures,
  fair: WumpusFigures,
): Edition[] {
  return [
    wumpusEdition("classic", version, classic),
    wumpusEdition("fair", version, fair),
    wumpusEdition("shuffled", version, { ...classic, naming: "shuffled" }),
    wumpusEdition("lettered", version, { ...classic, naming: "lettered" }),
  ];
}

export function wumpusLessons(version: number, classic: WumpusFigures): Edition[] {
  const figures = { ...classic, arrows: 1 };
  const rules = wumpusRules("classic", version, figures);
  return lessonEditions({
    lessons: WUMPUS_LESSONS,
    gameOf: ({ name }) => ({
      rules,
      screen: wumpusScreen("classic", figures, LESSON_SIGHTS[name]),
      schema: View,
    }),
    leadsTo: { mode: "fair", label: "Start a hunt" },
  });
}
