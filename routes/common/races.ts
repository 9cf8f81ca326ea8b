/** Finding, making and reading a race, as the pages and the API both do. */
import type { Edition } from "../../editions/edition.ts";
import { isOpen, MAX_RACERS, type Race } from "../../engine/contest.ts";
import { shownName } from "../../store/names.ts";
import type { Visitor } from "../../store/players.ts";
import { type Barred, closeRace, getRace, makeRace } from "../../store/races.ts";
import type { Standings } from "../../store/standings.ts";
import { warnOfDuplicate } from "../../store/unavailable.ts";
import type { RaceScene } from "../../views/race/scene.ts";
import type { Ctx } from "../http/context.ts";
import { Problem } from "../http/problem.ts";
import { clientOf } from "../http/request.ts";
import type { Needs } from "../services.ts";
import { askerId } from "./identity.ts";

const BARS: Readonly<Record<Barred["why"], ConstructorParameters<typeof Problem>>> = {
  "gone": [404, "There is no such race. It may have been deleted since it closed."],
  "closed": [409, "This race has closed."],
  "full": [409, `This race is full: it holds ${MAX_RACERS} players.`],
  "no bots": [403, "This race's maker has not allowed bots."],
  "played": [409, "Your run in this race has ended, and each player has one try."],
  "removed": [409, "Your entry in this race was removed, and each player has one try."],
};

export function problemOfBar({ why }: Pick<Barred, "why">): Problem {
  return new Problem(...BARS[why]);
}

export async function findRace({ db }: Needs<"db">, id: string): Promise<Race> {
  const race = await getRace(db, id);
  if (!race) throw problemOfBar({ why: "gone" });
  return race;
}

export async function findStandings(
  { listings }: Needs<"listings">,
  id: string,
  isCurrent?: (standings: Standings) => boolean,
): Promise<Standings> {
  const standings = await listings.standings(id, isCurrent);
  if (!standings) throw problemOfBar({ why: "gone" });
  return standings;
}

export function make(
  { db, limiter, now }: Needs<"db" | "limiter" | "now">,
  c: Ctx,
  visitor: Visitor,
  { rules, daily, lesson }: Edition,
  allowsBots: boolean,
): Promise<Race> {
  if (daily?.only) {
    throw new Problem(400, `The ${rules.mode} mode cannot be raced: it has one deal a day.`);
  }
  if (lesson) throw new Problem(400, "A lesson cannot be raced.");
  limiter.count("new races", clientOf(c));
  return makeRace(db, visitor, rules, allowsBots, now()).catch(warnOfDuplicate("race"));
}

/** The race that the URL names, if the asker made it. */
export async function findOwnRace(services: Needs<"db">, c: Ctx): Promise<Race> {
  const race = await findRace(services, c.req.param("id") ?? "");
  if (race.maker !== askerId(c)) throw new Problem(403, "Only a race's maker can do that.");
  return race;
}

export async function close(
  services: Needs<"catalog" | "db" | "listings" | "now">,
  c: Ctx,
): Promise<Race> {
  const race = await findOwnRace(services, c);
  await closeRace(services, race.id, services.now());
  services.listings.raceChanged(race.id);
  return race;
}

/** The one door from stored standings to anything that is sent. It leaves out the seed and all ids of players. */
export function raceSceneOf(
  { catalog, names, now }: Needs<"catalog" | "names" | "now">,
  { race, maker, entrants, tally }: Standings,
  asker?: string,
): RaceScene {
  const { rules, screen, ranking } = catalog.of(race.deal);
  const { game, mode, version } = rules;
  return {
    id: race.id,
    game,
    mode,
    version,
    screen,
    byTime: rules.timing !== undefined && ranking?.by !== "score",
    closesAt: race.closesAt,
    isOpen: isOpen(race, now()),
    allowsBots: race.allowsBots,
    maker: maker && shownName(maker, names),
    isOwn: race.maker === asker,
    isRematch: race.earlier.length > 0,
    next: race.next,
    racers: entrants.map(({ naming, run, bot, stage, end }) => (
      { name: shownName(naming, names), run, bot, stage, end, own: naming.id === asker }
    )),
    tally: tally.map(({ naming, wins }) => ({ name: shownName(naming, names), wins })),
  };
}
