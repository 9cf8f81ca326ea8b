/**
 * The schemas of the API's replies. A schema with a title becomes a named type in the OpenAPI
 * description.
 */
import * as v from "valibot";
import type { SiteCatalog } from "../../editions/edition.ts";
import { described, Integer } from "../../editions/schema.ts";

export const ErrorReply = v.pipe(
  v.object({ error: described(v.string(), "A sentence that names the cause.") }),
  v.title("Error"),
);

const Outcome = v.pipe(
  v.object({ won: v.boolean(), score: Integer, cause: v.string() }),
  v.title("Outcome"),
);

const Ms = described(
  v.nullable(Integer),
  "Its time with any penalties, once it has ended. Null for a run stored without one.",
);

export const WithToken = v.object({
  token: v.string(),
  notice: v.optional(described(v.string(), "Why others will not see the name that was sent.")),
});

const Setup = v.optional(described(v.string(), "The diagram that it started from, if it had one."));

/**
 * Returns the schema of a run. It is a union with one member for each edition (a version of one
 * mode of a game), so that a client can tell the type of `view` from `game` and `mode`.
 */
export async function runSchema(catalog: SiteCatalog): Promise<v.GenericSchema> {
  const shapes = (await catalog.loadAll()).map(({ rules, schema }) =>
    v.object({
      id: v.string(),
      game: v.literal(rules.game),
      mode: v.literal(rules.mode),
      version: v.literal(rules.version),
      turn: described(Integer, "How many moves have been accepted."),
      ranked: v.boolean(),
      view: schema,
      outcome: v.nullable(Outcome),
      ms: Ms,
      race: v.optional(described(v.string(), "The id of its race, if it is in one.")),
      day: v.optional(described(v.string(), "Only in a daily.")),
      seed: v.optional(
        described(v.string(), "Only once the run has ended, and any daily or race has closed."),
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
  times: v.optional(described(
    v.array(Integer),
    "For each move, the milliseconds since the run's clock started, to a tenth of a second. " +
      "Absent for a run that was stored without them.",
  )),
});

/**
 * Returns the schema of an analysis. Each game describes the entries of `moves` in the module that
 * reviews its runs, so this loads all of those modules.
 */
export async function analysisSchema(catalog: SiteCatalog): Promise<v.GenericSchema> {
  const editions = await catalog.loadAll();
  const reviews = await Promise.all(editions.flatMap(({ coach }) => coach?.review?.() ?? []));
  const decisions = new Set(reviews.map(({ schema }) => schema));
  return v.object({
    floor: Integer,
    floors: Integer,
    moves: v.array(v.union([...decisions])),
    ending: described(
      v.nullable(v.object({ turn: Integer, avoidable: v.boolean(), text: v.string() })),
      "After a death: the run's turn before the fatal move, and the verdict.",
    ),
  });
}

export const ScorePage = v.object({
  entries: v.array(v.object({ name: v.string(), score: Integer, ms: Ms, run: v.string() })),
  next: v.optional(described(v.string(), "Only if there is another page.")),
});

const Entry = v.object({
  name: v.string(),
  bot: described(v.boolean(), "A program, or a pace that no hand could keep."),
  run: v.string(),
  stage: described(Integer, "The chests taken, the level or the floor."),
  ended: v.boolean(),
  won: v.boolean(),
  score: described(v.nullable(Integer), "Once it has ended."),
  ms: Ms,
});

export const Race = v.pipe(
  v.object({
    id: v.string(),
    game: v.string(),
    mode: v.string(),
    version: Integer,
    closesAt: described(Integer, "In milliseconds since 1970."),
    closed: v.boolean(),
    bots: described(v.boolean(), "Whether bots may enter."),
    next: described(v.nullable(v.string()), "The id of its rematch."),
    live: described(v.boolean(), "Whether it has a lobby and a common start."),
    code: described(v.nullable(v.string()), "The five letters by which people join a live race."),
    startsAt: described(
      v.nullable(Integer),
      "When a live race can be entered, once it is started.",
    ),
    lobby: described(v.array(v.string()), "The names of those who have joined a live race."),
    entries: described(v.array(Entry), "Best first."),
  }),
  v.title("Race"),
);
