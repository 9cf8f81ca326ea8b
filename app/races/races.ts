/** What can be done to a race as a whole: making, starting, closing and removing it, and calling a rematch. */
import type { Listing } from "../../editions/edition.ts";
import { described } from "../../editions/schema.ts";
import { canBeRaced } from "../../engine/catalog.ts";
import { COUNTDOWN_MS } from "../../engine/contest.ts";
import { CLIMB } from "../../engine/puzzles/figures.ts";
import { getAttempt, walkRacedRuns } from "../../store/contests/attempts.ts";
import {
  isRaceRun,
  listRaceEntries,
  listRemovedRuns,
  purposeAtClose,
  type RacePurpose,
  type RaceRun,
} from "../../store/contests/entries.ts";
import {
  deleteMembersOf,
  findEndedSeries,
  readRoster,
  removeMember,
  tagOf,
} from "../../store/contests/members.ts";
import {
  createRace,
  deleteRace,
  findOrCreateRematch,
  getRace,
  updateRace,
} from "../../store/contests/races.ts";
import { newSecret } from "../../store/ids.ts";
import type { Database } from "../../store/kv/database.ts";
import { warnOfDuplicate } from "../../store/kv/errors.ts";
import type { Race } from "../../store/records/contests.ts";
import { writeInPlay } from "../../store/runs/in_play.ts";
import { getRun, updateRun, walkRuns } from "../../store/runs/runs.ts";
import { flag, foldedText, optional } from "../fields.ts";
import type { Asker, Visitor } from "../players/visitors.ts";
import { Problem } from "../problem.ts";
import { LESSON_SEED } from "../purposes/lesson.ts";
import { isWatchable, purposeOf } from "../purposes/mod.ts";
import { EDITION_FIELDS, type EditionRequest, findEdition } from "../runs/find_edition.ts";
import { disqualifyRun } from "../runs/removal.ts";
import type { GameStore, Services } from "../services.ts";
import { noSuchRace } from "./find_race.ts";
import { checkLive, checkOpen } from "./joining.ts";

/** A fresh deal of an edition. It throws if the edition cannot be raced. */
function newDealOf(edition: Listing, isLive: boolean): Race["deal"] {
  const { game, mode, version } = edition.rules;
  if (canBeRaced(edition)) return { game, mode, version, seed: newSecret() };
  if (edition.lesson && isLive) return { game, mode, version, seed: LESSON_SEED };
  const reason = edition.lesson
    ? "A lesson cannot be raced, except as a round of a live race."
    : edition.isRated
    ? `A set of puzzles cannot be raced, since it adapts to its player. Race the ${CLIMB} instead.`
    : `The ${mode} mode cannot be raced: it has one deal a day.`;
  throw new Problem("invalid", reason);
}

/** The fields of a request that make a race live. */
export const LIVE_FIELDS = {
  live: optional(described(flag("live"), "Gives it a lobby, a code and a common start.")),
  host: optional(
    described(
      flag("host"),
      "Makes it live, with you as a host who sees every run and cannot enter.",
    ),
  ),
};

export function makeRace(
  { db, limiter, now }: Services,
  visitor: Visitor,
  edition: Listing,
  { bots = false, host = false, live = host }: { bots?: boolean; live?: boolean; host?: boolean },
): Promise<Race> {
  if (host && !live) throw new Problem("invalid", "Only a live race can have a host.");
  const deal = newDealOf(edition, live);
  limiter.count("new races", visitor.client);
  const choices = { deal, allowsBots: bots, ...live && { live: { hasHost: host } } };
  return createRace(db, visitor, choices, now()).catch(warnOfDuplicate("race"));
}

/** Starts a live race's countdown. Starting it again changes nothing. */
export async function startRace({ db, now }: Services, race: Race): Promise<void> {
  if (checkLive(race).startsAt !== null) return;
  checkOpen(race, now());
  await updateRace(db, race.id, (old) => ({
    ...old,
    live: { ...old.live!, startsAt: old.live!.startsAt ?? now() + COUNTDOWN_MS },
  }));
}

/** The fields by which a race's maker chooses another game or mode for the next race. */
export const REMATCH_FIELDS = {
  game: optional(described(foldedText("game"), "By default the last race's game and mode.")),
  mode: EDITION_FIELDS.mode,
};

/** What a rematch needs from its caller. It throws if they may not call one. */
async function callOf(
  { catalog, db }: Services,
  asker: Asker,
  race: Race,
  asked: EditionRequest,
): Promise<Pick<Race, "deal" | "callersRun">> {
  const changesMode = Boolean(asked.game || asked.mode);
  if ((race.live || changesMode) && race.maker !== asker.id) {
    const what = race.live ? "call its next round" : "change its game";
    throw new Problem("forbidden", `Only this race's maker can ${what}.`);
  }
  const edition = changesMode
    ? findEdition(catalog, { ...asked, game: asked.game || race.deal.game })
    : catalog.listingOf(race.deal);
  const deal = newDealOf(edition, race.live !== undefined);
  if (race.live) return { deal };
  const own = (await getAttempt(db, asker.id ?? "", race.id))?.value;
  if (!isRaceRun(own) || !own.purpose.entry || !own.run.outcome) {
    throw new Problem("forbidden", "Only a racer whose run has ended can call a rematch.");
  }
  return { deal, callersRun: own.id };
}

/**
 * The id of a race's rematch, which in a live race is its next round. Anyone may follow one that
 * exists. `asked` names another game or mode for it.
 */
export async function callRematch(
  services: Services,
  asker: Asker,
  race: Race,
  asked: EditionRequest,
): Promise<string> {
  const { db, limiter, now } = services;
  if (race.next && await getRace(db, race.next)) return race.next;
  const call = await callOf(services, asker, race, asked);
  limiter.count("new races", asker.client);
  // The round is closed first. If that is interrupted there is no next round, so its maker asks again.
  if (race.live) await closeRace(services, race.id, now());
  const next = await findOrCreateRematch(db, race.id, call, now());
  if (!next) throw noSuchRace();
  return next;
}

/** Bars a player from a live race, and takes their runs out of all its rounds. */
async function barPlayer(store: GameStore, race: Race, player: string): Promise<void> {
  await removeMember(store.db, { player, series: race.series }, { bar: true });
  for await (const runs of walkRacedRuns(store.db, player)) {
    for (const { id, purpose } of runs.filter(isRaceRun)) {
      if (purpose.entry?.series === race.series) await disqualifyRun(store, id);
    }
  }
}

/** Takes a run out of a race's standings. In a live race its player is barred. Doing that twice is no error. */
export async function removeFromRace(store: GameStore, race: Race, runId: string): Promise<void> {
  const record = await getRun(store.db, runId);
  if (!isRaceRun(record) || record.purpose.race !== race.id) {
    throw new Problem("not found", "That run is not in this race.");
  }
  if (race.live) await barPlayer(store, race, record.owner);
  else await disqualifyRun(store, record.id);
}

/** Bars the member of a live race who has this tag, unless they have gone already. */
export async function removeFromLobby(store: GameStore, race: Race, tag: string): Promise<void> {
  checkLive(race);
  const members = [...(await readRoster(store.db, race.series)).values()];
  const member = members.find((member) => tagOf(member) === tag);
  if (member) await barPlayer(store, race, member.player);
}

function updateRacePurpose(
  db: Database,
  id: string,
  change: (record: RaceRun) => RacePurpose,
): Promise<void> {
  return updateRun(
    db,
    id,
    (record) => isRaceRun(record) ? { ...record, purpose: change(record) } : record,
  );
}

/**
 * Closes a race now. Each of its runs holds a copy of the closing time, and a finished run's seed
 * is public once that has passed. So every unfinished run is stopped from counting before any run
 * is given the new time. If this is interrupted, it can be called again.
 */
export async function closeRace(
  { db, catalog }: GameStore,
  id: string,
  now: number,
): Promise<void> {
  const race = await updateRace(
    db,
    id,
    (old) => ({ ...old, closesAt: Math.min(old.closesAt, now) }),
  );
  if (!race) return;
  const { rules } = await catalog.load(race.deal);
  const entries = [...(await listRaceEntries(db, id)).values()];
  const unfinished = entries.filter(({ end }) => !end);
  await Promise.all(
    unfinished.map(({ run }) =>
      updateRacePurpose(db, run, (record) => purposeAtClose(rules, record))
    ),
  );
  // Removed runs are listed after the entries, so one that is being removed is in one list or both.
  const runs = new Set([...entries.map(({ run }) => run), ...await listRemovedRuns(db, id)]);
  const { closesAt } = race;
  await Promise.all(
    [...runs].map((run) => updateRacePurpose(db, run, ({ purpose }) => ({ ...purpose, closesAt }))),
  );
}

/**
 * Deletes a race, and makes its runs practice. It returns how many runs that was. A series' members
 * go with its last race.
 */
export async function removeRace(store: GameStore, race: Race, now: number): Promise<number> {
  const { db } = store;
  await closeRace(store, race.id, now);
  let runs = 0;
  // A run that was removed from the standings has no entry, so the race's entries would not find them all.
  for await (const { value } of walkRuns(db)) {
    if (!isRaceRun(value) || value.purpose.race !== race.id) continue;
    await updateRun(db, value.id, async (record, write) => {
      await purposeOf(record).deleteIndexes?.(db, write, record);
      const practice = { ...record, purpose: { kind: "practice" } };
      if (isWatchable(practice)) writeInPlay(write, null, practice);
      return practice;
    });
    runs++;
  }
  await deleteRace(db, race);
  await deleteMembersOf(db, await findEndedSeries(db));
  return runs;
}
