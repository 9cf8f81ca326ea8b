/** Starting a run, as the pages and the API both do. */
import * as v from "valibot";
import type { Edition } from "../../editions/edition.ts";
import { described } from "../../editions/schema.ts";
import { dayOf, isDay } from "../../engine/calendar.ts";
import type { Catalog } from "../../engine/catalog.ts";
import { dailyTerms, isOpen } from "../../engine/contest.ts";
import { firstState } from "../../engine/run.ts";
import { fold, listed } from "../../engine/text.ts";
import { openContest } from "../../store/contests.ts";
import { newSecret } from "../../store/ids.ts";
import type { Visitor } from "../../store/players.ts";
import { type RunRequest, type Started, startOrResume } from "../../store/start.ts";
import type { Ctx } from "../http/context.ts";
import { optional, wholeNumber } from "../http/fields.ts";
import { Problem, quoted } from "../http/problem.ts";
import { clientOf } from "../http/request.ts";
import type { Needs } from "../services.ts";
import { notYetClosed } from "./scene.ts";

const MAX_SEED = 64;
const MAX_SETUP = 1_000;

function folded(name: string): v.GenericSchema<string> {
  return v.pipe(v.string(`${name} must be a string.`), v.transform(fold));
}

/** The fields of a request for a run. */
export const RunFields = v.object({
  game: v.pipe(v.unknown(), v.transform((game) => game ?? ""), folded("game")),
  mode: optional(described(folded("mode"), "By default the game's first: classic.")),
  version: optional(
    described(
      wholeNumber("version", 1),
      "Of the rules. By default the latest, or with a seed the first.",
    ),
  ),
  seed: optional(v.pipe(
    v.unknown(),
    // 42 and "42" can only mean one seed.
    v.transform((seed) => Number.isSafeInteger(seed) ? String(seed) : seed),
    folded("seed"),
    // Folding can lengthen a seed, and the folded one is what "play this seed" sends back.
    v.maxCodePoints(MAX_SEED, `A seed may be at most ${MAX_SEED} characters.`),
    v.description("Makes the run practice."),
  )),
  setup: optional(v.pipe(
    v.string("setup must be a string."),
    v.maxLength(MAX_SETUP, `A diagram may be at most ${MAX_SETUP} characters.`),
    v.description("A diagram to start from. Makes the run practice."),
  )),
  day: optional(v.pipe(
    folded("day"),
    v.check(
      (day) => day === "" || isDay(day),
      ({ input }) => `${quoted(input)} is not a day such as 2026-12-25.`,
    ),
    v.description("A closed day of the daily to practise, such as 2026-12-25."),
  )),
});

type AskedRun = v.InferOutput<typeof RunFields>;

function findEdition(catalog: Catalog<Edition>, { game, mode, version, seed }: AskedRun): Edition {
  const modes = catalog.modesOf(game).map(({ rules }) => rules.mode);
  if (modes.length === 0) {
    const known = catalog.games.join(", ");
    throw new Problem(400, `There is no game ${quoted(game)}. The games are ${known}.`);
  }
  const versions = catalog.versionsOf({ game, mode: mode || modes[0] });
  if (versions.length === 0) {
    throw new Problem(
      400,
      `${game} has no mode ${quoted(mode!)}. Its modes are ${modes.join(", ")}.`,
    );
  }
  // A seed that was shared with no version is from the time when there was only the first.
  if (version === undefined) return versions.at(seed ? 0 : -1)!;
  const edition = versions.find(({ rules }) => rules.version === version);
  if (edition) return edition;
  const known = listed(versions.map(({ rules }) => String(rules.version)));
  throw new Problem(400, `That mode has no version ${version}. It has ${known}.`);
}

async function requestDaily(
  { catalog, db, now }: Needs<"catalog" | "db" | "now">,
  edition: Edition,
  series: string,
  { day, version, seed, setup }: AskedRun,
): Promise<RunRequest> {
  if (seed || setup) {
    throw new Problem(400, "The daily takes no seed or diagram: it is the same for everyone.");
  }
  const terms = dailyTerms(series, day || dayOf(now()));
  if (day && isOpen(terms, now())) throw notYetClosed(terms);
  // Whoever comes first must not be able to choose the day's version for everybody else.
  const contest = await openContest(db, terms, catalog.versionsOf(edition.rules).at(-1)!.rules);
  if (version !== undefined && version !== contest.deal.version) {
    throw new Problem(400, `The daily of ${terms.day} is under version ${contest.deal.version}.`);
  }
  return { rules: catalog.of(contest.deal).rules, contest };
}

/** The run that these fields ask for. Asking for a daily opens it, if nobody has yet. */
export async function requestOf(
  services: Needs<"catalog" | "db" | "now">,
  asked: AskedRun,
): Promise<RunRequest> {
  const edition = findEdition(services.catalog, asked);
  if (edition.daily?.only) {
    return await requestDaily(services, edition, edition.daily.series, asked);
  }
  if (asked.day) {
    const dailies = services.catalog.current.filter(({ daily }) => daily)
      .map(({ rules }) => `the ${rules.game}'s ${rules.mode} mode`);
    throw new Problem(400, `Only ${listed(dailies)} takes a day.`);
  }
  const { rules } = edition;
  const { setup } = asked;
  const first = setup === undefined ? undefined : firstState(rules, { seed: "", setup });
  if (first && "problem" in first) {
    throw new Problem(400, `That diagram cannot be played. ${first.problem}`);
  }
  // A seed of only spaces still asks for practice.
  return { rules, seed: asked.seed === "" ? newSecret() : asked.seed, setup };
}

export async function start(
  { db, cache, limiter, now }: Needs<"db" | "cache" | "limiter" | "now">,
  c: Ctx,
  visitor: Visitor,
  request: RunRequest,
): Promise<Started> {
  const permit = (): void => limiter.count("new runs", clientOf(c));
  const started = await startOrResume(db, visitor, request, now(), permit);
  cache.set(started.entry.value.id, started.entry);
  return started;
}
