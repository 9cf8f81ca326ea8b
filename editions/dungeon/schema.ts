/** The fields that every dungeon mode's view has, as the API describes them. */
import * as v from "valibot";
import { DEEDS, LESSONS } from "../../engine/dungeon/rules/state.ts";
import { described, Integer, messages, Point } from "../schema.ts";

export const Risk = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const Rows = v.array(v.string());

export const DungeonViewFields = {
  messages,
  rows: described(Rows, "?, F, digits, glyphs and @. Once the run has ended, every tile."),
  ...Point.entries,
  here: described(Integer, "The number under the player."),
  hp: Integer,
  maxHp: Integer,
  floor: Integer,
  dealt: described(Integer, "The floor whose dice the monsters roll. Only @floor sets it apart."),
  score: Integer,
  monsters: described(Integer, "Living, on this floor."),
  foes: v.array(v.object({ ...Point.entries, strength: Integer })),
  left: described(v.record(v.string(), Integer), "Items remaining, by glyph."),
  doom: described(v.boolean(), "A 3 means three or more."),
  floors: described(v.nullable(Integer), "The floor whose stairs win."),
  mistakes: Integer,
  last: v.nullable(v.object({ ...Point.entries, deed: v.picklist(DEEDS) })),
  hint: v.nullable(v.object({ ...Point.entries, risk: Risk, proof: v.array(Point) })),
  lesson: v.picklist(LESSONS),
  seen: described(v.nullable(Rows), "Once rows shows everything: the rows as last seen."),
};
