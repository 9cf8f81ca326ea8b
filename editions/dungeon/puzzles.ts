/** The rules, screen and schema of the dungeon's puzzles and of its climb. */
import * as v from "valibot";
import { BOUNDS, STEP_KINDS } from "../../engine/dungeon/puzzles/fact.ts";
import { DUNGEON_PUZZLES_1 } from "../../engine/dungeon/puzzles/kind.ts";
import type { PuzzleMode } from "../../engine/puzzles/figures.ts";
import { DUNGEON_GALLERY } from "../../views/dungeon/puzzles/gallery.tsx";
import { dungeonPuzzleScreen } from "../../views/dungeon/puzzles/screen.tsx";
import { type Edition, loadOnce } from "../edition.ts";
import { puzzleEdition, setViewFields } from "../puzzles.ts";
import { described, Integer, Point } from "../schema.ts";

const Points = v.array(Point);

const ProofStep = v.object({
  kind: v.picklist(STEP_KINDS),
  number: described(
    v.nullable(Point),
    "The number that it reads. Null for the count or a supposition.",
  ),
  uses: described(v.array(Integer), "The earlier steps that it rests on, from 0."),
  tiles: Points,
  bound: v.picklist(BOUNDS),
  monsters: described(Integer, "The tiles hold exactly, at least or at most this many."),
});

const View = v.pipe(
  v.object({
    rows: described(
      v.array(v.string()),
      "One character a tile: ? hidden, E a monster, or a number.",
    ),
    monsters: described(Integer, "How many monsters there are, shown or not."),
    ...setViewFields({
      chosen: described(v.nullable(Point), "Null if the puzzle was given up."),
      safe: described(Points, "Every tile that was a right answer."),
      proved: described(Point, "The tile that the proof is about."),
      proof: v.array(ProofStep),
      placing: described(
        v.nullable(Points),
        "After a wrong tile: a place for every hidden monster that fits, with one on that tile.",
      ),
    }),
  }),
  v.title("DungeonPuzzleView"),
);

export function dungeonPuzzleEdition(mode: PuzzleMode): Edition {
  return puzzleEdition(mode, 1, {
    kind: DUNGEON_PUZZLES_1,
    screen: dungeonPuzzleScreen(mode),
    gallery: DUNGEON_GALLERY,
    schema: View,
    study: loadOnce(async () => (await import("./climb_mistakes.ts")).CLIMB_MISTAKES),
  });
}
