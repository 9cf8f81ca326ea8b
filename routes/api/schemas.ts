/** What the API answers with. A schema with a title is named in the description. */
import * as v from "valibot";
import type { Edition } from "../../editions/edition.ts";
import { described, Integer } from "../../editions/schema.ts";
import type { Catalog } from "../../engine/catalog.ts";

export const ErrorReply = v.pipe(
  v.object({ error: described(v.string(), "A sentence that names the cause.") }),
  v.title("Error"),
);

const Outcome = v.pipe(
  v.object({ won: v.boolean(), score: Integer, cause: v.string() }),
  v.title("Outcome"),
);

const Setup = v.optional(described(v.string(), "The diagram that it started from, if it had one."));

/** A run has one shape for each edition, so that its `game` and `mode` tell a client its `view`. */
export function runSchema({ editions }: Catalog<Edition>): v.GenericSchema {
  const shapes = editions.map(({ rules, schema }) =>
    v.object({
      id: v.string(),
      game: v.literal(rules.game),
      mode: v.literal(rules.mode),
      version: v.literal(rules.version),
      turn: described(Integer, "How many moves have been accepted."),
      ranked: v.boolean(),
      view: schema,
      outcome: v.nullable(Outcome),
      day: v.optional(described(v.string(), "Only in a daily.")),
      seed: v.optional(
        described(v.string(), "Only once the run has ended and, in a daily, its day has closed."),
      ),
    })
  );
  return v.pipe(v.union(shapes), v.title("Run"));
}

export const Recording = v.object({
  game: v.string(),
  mode: v.string(),
  version: Integer,
  seed: v.string(),
  setup: Setup,
  moves: v.array(v.string()),
});

export function analysisSchema({ editions }: Catalog<Edition>): v.GenericSchema {
  const decisions = new Set(editions.flatMap(({ coach }) => coach?.review?.schema ?? []));
  return v.object({ floor: Integer, floors: Integer, moves: v.array(v.union([...decisions])) });
}

export const ScorePage = v.object({
  entries: v.array(v.object({ name: v.string(), score: Integer, run: v.string() })),
  next: v.optional(described(v.string(), "Only if there is another page.")),
});
