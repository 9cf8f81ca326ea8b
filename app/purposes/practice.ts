/**
 * Practice: a run that counts for nothing. It has a seed or a diagram that its player chose, or was
 * once ranked.
 */
import * as v from "valibot";
import { dayOf } from "../../engine/calendar.ts";
import { type Playable, tableOf } from "../../engine/catalog.ts";
import { firstState } from "../../engine/run.ts";
import { newSecret } from "../../store/ids.ts";
import type { ScoredResult } from "../../store/ranking/score_sheet.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { foldedText, optional } from "../fields.ts";
import { Problem } from "../problem.ts";
import { findEdition } from "../runs/find_edition.ts";
import { definePurpose } from "./purpose.ts";

const MAX_SEED = 64;
const MAX_SETUP = 1_000;

const PracticeSchema = v.object({
  kind: v.literal("practice"),
  /** Set if the run ended a streak of wins while it was still ranked. */
  endedStreak: v.optional(v.literal(true)),
});

export type Practice = v.InferOutput<typeof PracticeSchema>;

export const PRACTICE_FIELDS = {
  seed: optional(v.pipe(
    v.unknown(),
    // 42 and "42" can only mean one seed.
    v.transform((seed) => Number.isSafeInteger(seed) ? String(seed) : seed),
    foldedText("seed"),
    // Normalising can lengthen a seed, and the normalised one is what "Play this seed" sends back.
    v.maxCodePoints(MAX_SEED, `A seed may be at most ${MAX_SEED} characters.`),
    v.description("Makes the run practice."),
  )),
  setup: optional(v.pipe(
    v.string("setup must be a string."),
    v.maxLength(MAX_SETUP, `A diagram may be at most ${MAX_SETUP} characters.`),
    v.description("A diagram to start from. Makes the run practice."),
  )),
};

/** Throws if a diagram was given that these rules cannot start from. */
export function checkDiagram({ rules }: Playable, setup: string | undefined): void {
  const first = setup === undefined ? undefined : firstState(rules, { seed: "", setup });
  if (first && "problem" in first) {
    throw new Problem("invalid", `That diagram cannot be played. ${first.problem}`);
  }
}

/** The result of a run that has no score, and only ends its player's streak of wins. */
export function streakEndOf(edition: Playable, record: RunRecord): ScoredResult {
  return { table: tableOf(edition, false), record, day: dayOf(record.activeAt), finish: null };
}

export const PRACTICE = definePurpose({
  kind: "practice",
  schema: PracticeSchema,
  noun: "A practice run",
  fields: PRACTICE_FIELDS,
  choosingFields: ["seed", "setup"],
  isAskedFor: ({ seed, setup }) => seed !== undefined || setup !== undefined,

  async start({ services, startOrResume }, request) {
    const edition = await services.catalog.load(findEdition(services.catalog, request).rules);
    checkDiagram(edition, request.setup);
    // A seed of only spaces becomes empty, and asks for practice on a random seed.
    const deal = { seed: request.seed || newSecret(), setup: request.setup };
    return startOrResume(edition, () => ({ purpose: { kind: "practice" }, deal }));
  },

  isWatchable: () => true,
  resultOf: (edition, record) => record.purpose.endedStreak && streakEndOf(edition, record),
});
