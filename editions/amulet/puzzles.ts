/** The rules, screen and schema of the delve's puzzles. */
import * as v from "valibot";
import { DELVE_1 } from "../../engine/amulet/delve/rules/figures.ts";
import { BANK_1 } from "../../engine/amulet/puzzles/bank_1.ts";
import { FAULTS } from "../../engine/amulet/puzzles/explain.ts";
import { delvePuzzles } from "../../engine/amulet/puzzles/kind.ts";
import { Bank } from "../../engine/puzzles/bank.ts";
import { tacticGallery } from "../../views/amulet/puzzles/gallery.tsx";
import { tacticScreen } from "../../views/amulet/puzzles/screen.tsx";
import type { Edition } from "../edition.ts";
import { puzzleEdition, setViewFields } from "../puzzles.ts";
import { described, Integer } from "../schema.ts";
import { DelveViewFields } from "./delve.ts";

const Moves = v.array(v.string());

const View = v.pipe(
  v.object({
    ...DelveViewFields,
    movesLeft: Integer,
    ...setViewFields({
      start: described(
        v.omit(v.object(DelveViewFields), ["messages"]),
        "The position before the first move.",
      ),
      line: described(Moves, "A winning line, which follows yours for as long as that was right."),
      played: Moves,
      fault: described(
        v.nullable(v.picklist(FAULTS)),
        "Why your last move failed. Null if the puzzle was solved or given up.",
      ),
      sequel: described(
        Moves,
        "How your line might go on: if cornered, to a wound; if slow, by a shortest unhurt way.",
      ),
    }),
  }),
  v.title("DelvePuzzleView"),
);

export function delvePuzzleEdition(): Edition {
  const kind = delvePuzzles(DELVE_1, new Bank("amulet", BANK_1));
  return puzzleEdition("puzzles", 1, {
    kind,
    screen: tacticScreen(DELVE_1),
    gallery: tacticGallery(DELVE_1, kind),
    schema: View,
  });
}
