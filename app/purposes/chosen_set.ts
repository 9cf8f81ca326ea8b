/**
 * A set of puzzles that its player chose: by grade, by theme, from their misses, or one by its id.
 * It is practice, and takes no account of their rating or of the puzzles that they have had.
 */
import * as v from "valibot";
import { described } from "../../editions/schema.ts";
import { GRADES } from "../../engine/puzzles/figures.ts";
import { planChosenSet, writePlan } from "../../engine/puzzles/plan.ts";
import { type SetState, solvedIn } from "../../engine/puzzles/set.ts";
import { chanceOf } from "../../engine/rng.ts";
import { newSecret } from "../../store/ids.ts";
import { Count } from "../../store/records/kind.ts";
import { flag, foldedText, optional, wholeNumber } from "../fields.ts";
import { choosePuzzles } from "../puzzles/choosing.ts";
import { PRACTICE_FIELDS } from "./practice.ts";
import { definePurpose } from "./purpose.ts";

/** What was asked for, so that "Play again" can ask for more of the same. */
const ChosenSchema = v.object({
  kind: v.literal("chosen"),
  grade: v.optional(Count),
  theme: v.optional(v.string()),
  /** In a set of misses: how many there were to choose from. */
  misses: v.optional(Count),
});

type Chosen = v.InferOutput<typeof ChosenSchema>;

export const CHOSEN_SET = definePurpose({
  kind: "chosen",
  schema: ChosenSchema,
  noun: "A set chosen by grade, theme, puzzle or misses",
  fields: {
    seed: PRACTICE_FIELDS.seed,
    grade: optional(described(
      wholeNumber("grade", 1, GRADES),
      `Puzzles of only this grade, from 1 to ${GRADES}, as practice.`,
    )),
    theme: optional(described(
      foldedText("theme"),
      "Puzzles with this theme, as practice. It needs no game.",
    )),
    puzzle: optional(described(
      foldedText("puzzle"),
      "The id of one puzzle to play alone, as practice. It needs no game.",
    )),
    misses: optional(described(
      flag("misses"),
      "Puzzles that you have missed, as practice. Solving one clears it.",
    )),
  },
  choosingFields: ["seed", "grade", "theme", "puzzle", "misses"],
  isAskedFor: ({ grade, theme, puzzle, misses }) => Boolean(grade || theme || puzzle || misses),

  async start({ services, visitor, startOrResume }, request) {
    const { edition, puzzles, theme } = await choosePuzzles(services, visitor.player.id, request);
    const purpose: Chosen = {
      kind: "chosen",
      ...request.grade && { grade: request.grade },
      ...theme && { theme },
      ...request.misses && { misses: puzzles.length },
    };
    const seed = request.seed || newSecret();
    const setup = writePlan(planChosenSet(puzzles, chanceOf(seed)("plan")));
    return startOrResume(edition, () => ({ purpose, deal: { seed, setup } }));
  },

  isWatchable: () => true,
  clearsMisses: ({ misses }) => misses !== undefined,

  nextRunOf({ purpose: { grade, theme, misses }, run }) {
    const hasMore = misses === undefined
      ? grade || theme
      : misses > solvedIn(run.state as SetState);
    return hasMore
      ? { label: "Play again", fields: { grade, theme, misses: misses && 1 } }
      : { label: "Play a rated set", fields: {} };
  },
});
