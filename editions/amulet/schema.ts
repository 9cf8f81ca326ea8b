/** The fields that the views of the descent and the delve share. */
import * as v from "valibot";
import { GLYPHS } from "../../engine/amulet/levels/kinds.ts";
import { DIRECTIONS } from "../../engine/grid.ts";
import { described, Integer, messages, Point } from "../schema.ts";

export const Key = v.picklist(DIRECTIONS);

const Monster = v.object({
  glyph: v.picklist(GLYPHS),
  ...Point.entries,
  blows: described(Integer, "Hits left."),
  awake: v.boolean(),
});

export const LevelViewFields = {
  messages,
  rows: v.array(v.string()),
  ground: described(v.array(v.string()), "The rows without the player and the monsters."),
  ...Point.entries,
  hp: Integer,
  level: Integer,
  moves: described(
    Integer,
    "Moves made on this level. par and wounds are also for this level alone.",
  ),
  par: Integer,
  wounds: Integer,
  score: described(Integer, "The total score of the finished levels."),
  crossed: v.array(v.object({ score: Integer, wounds: Integer })),
  monsters: described(v.array(Monster), "The living monsters, in the order that they act."),
};

export const ReplyFields = {
  attackers: described(v.array(Point), "Where the monsters that wounded the player stand."),
  from: described(v.array(Point), "Where each monster stood before the move."),
};
