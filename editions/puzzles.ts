/** Joins a game's puzzles to the rules, screen and schema that every game's puzzles share. */
import * as v from "valibot";
import type { Seen } from "../engine/run.ts";
import type { PuzzleMode } from "../engine/puzzles/figures.ts";
import type { PuzzleKind } from "../engine/puzzles/kind.ts";
import { puzzleRules } from "../engine/puzzles/rules.ts";
import { type SetState, solvedIn } from "../engine/puzzles/set.ts";
import type { SetView } from "../engine/puzzles/view.ts";
import type { Gallery, PuzzleScreen } from "../views/puzzles/puzzle_screen.ts";
import { setScreen } from "../views/puzzles/set_screen.tsx";
import { defineEdition, type Edition } from "./edition.ts";
import type { Mistakes } from "./mistakes.ts";
import { described, Integer, messages } from "./schema.ts";

/** Returns the fields that a set adds to a puzzle's own view. `reason` is what its game adds to an answer. */
export function setViewFields<Reason extends v.ObjectEntries>(reason: Reason) {
  const answer = v.object({
    right: v.boolean(),
    id: described(v.nullable(v.string()), "Null while the run's daily or race is open."),
    themes: v.array(v.string()),
    ...reason,
  });
  return {
    messages,
    number: described(Integer, "Which puzzle this is, from 1."),
    of: Integer,
    grade: Integer,
    solved: Integer,
    misses: Integer,
    verdicts: described(v.array(v.boolean()), "Whether each answer so far was right."),
    answer: described(v.nullable(answer), "Null until this puzzle is answered."),
    ids: described(v.nullable(v.array(v.string())), "Every puzzle shown, once the seed is public."),
  };
}

export interface PuzzleParts<View extends object, Reason extends object> {
  readonly kind: PuzzleKind<View, Reason>;
  readonly screen: PuzzleScreen<View, Reason>;
  readonly gallery: Gallery;
  /** The puzzle's own fields, together with `setViewFields`. */
  readonly schema: v.GenericSchema<Seen<View & SetView<Reason>>>;
  /** Set if the mode can be raced. */
  readonly study?: Mistakes<SetState>["study"];
}

export function puzzleEdition<View extends object, Reason extends object>(
  mode: PuzzleMode,
  version: number,
  { kind, screen, gallery, schema, study }: PuzzleParts<View, Reason>,
): Edition {
  return defineEdition({
    rules: puzzleRules(kind, mode, version),
    screen: setScreen(screen, gallery.themes),
    schema,
    bank: kind.bank,
    gallery,
    mistakes: { count: (state) => state.verdicts.length - solvedIn(state), study },
  });
}
