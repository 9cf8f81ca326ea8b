/** The fields that every dungeon mode's view has, as the API describes them. */
import * as v from "valibot";
import { DEEDS, LESSONS } from "../../engine/dungeon/rules/state.ts";
import { described, Integer, messages, Point } from "../schema.ts";

export const Risk = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const Rows = v.array(v.string());

export const DungeonViewFields = {
  messages,
  rows: described(
    Rows,
    "One character a tile: ? hidden, F flagged, @ the player, a number or a glyph. Once the run has ended, every tile is revealed.",
  ),
  ...Point.entries,
  here: described(Integer, "The number under the player."),
  hp: Integer,
  maxHp: Integer,
  floor: Integer,
  dealt: described(
    Integer,
    "The floor number that sets the monsters' dice. It differs from floor only after @floor.",
  ),
  score: Integer,
  monsters: described(
    Integer,
    "How many living monsters are on this floor, including hidden ones.",
  ),
  foes: v.array(v.object({ ...Point.entries, strength: Integer })),
  left: described(v.record(v.string(), Integer), "Items remaining, by glyph."),
  doom: described(v.boolean(), "Whether a 3 means three or more."),
  floors: described(v.nullable(Integer), "The floor whose stairs win."),
  mistakes: Integer,
  last: v.nullable(v.object({ ...Point.entries, deed: v.picklist(DEEDS) })),
  hint: v.nullable(v.object({ ...Point.entries, risk: Risk, proof: v.array(Point) })),
  lesson: v.picklist(LESSONS),
  seen: described(
    v.nullable(Rows),
    "Once the run has ended and rows is revealed: the rows as the player last saw them.",
  ),
};
