/** Starting a run, as the pages and the API both do. */
import * as v from "valibot";
import type { Edition } from "../../editions/edition.ts";
import { described } from "../../editions/schema.ts";
import { dayOf, isDay } from "../../engine/calendar.ts";
import { type Catalog, tableOf } from "../../engine/catalog.ts";
import { dailyTerms, isOpen } from "../../engine/contest.ts";
import { firstState } from "../../engine/run.ts";
import { fold, listed } from "../../engine/text.ts";
import { getContest, openContest } from "../../store/contests.ts";
import { newSecret } from "../../store/ids.ts";
import type { Visitor } from "../../store/players.ts";
import { Barred, enterRace } from "../../store/races.ts";
import {
  type Allowance,
  getDailyTry,
  type RunRequest,
  type Started,
  startOrResume,
} from "../../store/start.ts";
import type { Ctx } from "../http/context.ts";
import { flag, optional, wholeNumber } from "../http/fields.ts";
import { Problem, quoted } from "../http/problem.ts";
import { clientOf } from "../http/request.ts";
import type { Needs } from "../services.ts";
import { findRace, problemOfBar } from "./races.ts";
import { retry } from "./retrying.ts";
import { notYetClosed } from "./scene.ts";

const MAX_SEED = 64;
const MAX_SETUP = 1_000;

/** With a seed, a lesson is practice. */
const LESSON_SEED = "lesson";

function folded(name: string): v.GenericSchema<string> {
  return v.pipe(v.string(`${name} must be a string.`), v.transform(fold));
}

/** The fields that name an edition. */
export const EditionFields = v.object({
  game: v.pipe(v.unknown(), v.transform((game) => game ?? ""), folded("game")),
  mode: optional(described(folded("mode"), "By default the game's first: classic.")),
  version: optional(
    described(
      wholeNumber("version", 1),
      "Of the rules. By default the latest, or with a seed the first.",
    ),
  ),
});

/** The fields of a request for a run. */
export const RunFields = v.object({
  ...EditionFields.entries,
  game: optional(described(folded("game"), "Needed unless race or from is given.")),
  race: optional(described(folded("race"), "The id of a race to enter, in place of all but name.")),
  from: optional(
    described(
      folded("from"),
      "The id of a finished run to try again, in place of all but turn and name.",
    ),
  ),
  turn: optional(described(wholeNumber("turn", 0), "With from: how many of its moves to keep.")),
  daily: optional(described(flag("daily"), "Today's daily of this mode.")),
  again: optional(
    described(flag("again"), "With day: practise it while it is open, after your try."),
  ),
  name: v.optional(described(v.string("name must be a string."), "1 to 20 visible characters.")),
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
    v.description("A closed day of a daily to practise, such as 2026-12-25."),
  )),
});

type AskedRun = v.InferOutput<typeof RunFields>;

/** A form's list of modes is one field, `pick`, as nothing could split it without a script. */
export function withPick(
  fields: Readonly<Record<string, string | undefined>>,
): Record<string, string | undefined> {
  const [game = fields.game, mode = fields.mode] = fields.pick?.split(" ") ?? [];
  return { ...fields, game, mode };
}

export function findEdition(
  catalog: Catalog<Edition>,
  { game = "", mode, version, seed }: Pick<AskedRun, "game" | "mode" | "version" | "seed">,
): Edition {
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

type Starting = Needs<
  "catalog" | "db" | "cache" | "listings" | "limiter" | "reviews" | "scheduler" | "now"
>;

/** Asking for a daily opens it, if nobody has yet. */
async function requestDaily(
  { catalog, db, now }: Starting,
  { player }: Visitor,
  edition: Edition,
  { day, daily, again, version, seed, setup }: AskedRun,
): Promise<RunRequest> {
  if (!edition.daily) {
    const dailies = catalog.dailies.map(({ rules }) => `the ${rules.game}'s ${rules.mode} mode`);
    throw new Problem(400, `Only a daily takes a day or daily. Those are of ${listed(dailies)}.`);
  }
  if (seed || setup) {
    throw new Problem(400, "The daily takes no seed or diagram: it is the same for everyone.");
  }
  const terms = dailyTerms(edition.daily.series, day || dayOf(now()));
  if (day && isOpen(terms, now())) {
    const opened = again && await getContest(db, terms.id);
    const tried = opened &&
      await getDailyTry(db, player, tableOf(catalog.of(opened.deal), true), terms);
    if (!tried) throw notYetClosed(terms);
  }
  // Whoever comes first must not be able to choose the day's version for everybody else.
  const contest = await openContest(db, terms, catalog.versionsOf(edition.rules).at(-1)!.rules);
  if (version !== undefined && version !== contest.deal.version) {
    throw new Problem(400, `The daily of ${terms.day} is under version ${contest.deal.version}.`);
  }
  const table = tableOf(catalog.of(contest.deal), true);
  return { table, contest, thatDayOnly: Boolean(daily || day) };
}

async function requestOf(
  services: Starting,
  visitor: Visitor,
  asked: AskedRun,
): Promise<RunRequest> {
  const edition = findEdition(services.catalog, asked);
  if (edition.daily?.only || asked.daily || asked.day) {
    return await requestDaily(services, visitor, edition, asked);
  }
  const { setup } = asked;
  const first = setup === undefined ? undefined : firstState(edition.rules, { seed: "", setup });
  if (first && "problem" in first) {
    throw new Problem(400, `That diagram cannot be played. ${first.problem}`);
  }
  if (edition.lesson) return { table: tableOf(edition, false), seed: LESSON_SEED };
  // A seed of only spaces still asks for practice.
  return {
    table: tableOf(edition, false),
    seed: asked.seed === "" ? newSecret() : asked.seed,
    setup,
  };
}

async function enter(
  services: Starting,
  visitor: Visitor,
  { race: id = "", seed, setup, day, daily }: AskedRun,
  allowance: Allowance,
): Promise<Started> {
  if (seed || setup || day || daily) {
    throw new Problem(400, "A race takes no seed, diagram or day: it is the same for everyone.");
  }
  const race = await findRace(services, id);
  try {
    const started = await enterRace(services, visitor, race, services.now(), allowance);
    services.listings.raceChanged(race.id);
    return started;
  } catch (error) {
    throw error instanceof Barred ? problemOfBar(error) : error;
  }
}

/** Starts or resumes the run that these fields ask for. */
export async function start(
  services: Starting,
  c: Ctx,
  visitor: Visitor,
  asked: AskedRun,
): Promise<Started> {
  const { db, cache, limiter, now } = services;
  const allowance: Allowance = {
    countRun: () => limiter.count("new runs", clientOf(c)),
    countBytes: (bytes) => limiter.countBytes(bytes, clientOf(c)),
  };
  const { from, turn, race, seed, setup, day, daily } = asked;
  if (from !== undefined && (race || seed || setup || day || daily)) {
    throw new Problem(400, "A run that is tried again takes no race, seed, diagram or day.");
  }
  const started = from !== undefined
    ? await retry(services, c, visitor, { from, turn }, allowance)
    : race === undefined
    ? await startOrResume(db, visitor, await requestOf(services, visitor, asked), now(), allowance)
    : await enter(services, visitor, asked, allowance);
  cache.set(started.entry.value.id, started.entry);
  return started;
}
