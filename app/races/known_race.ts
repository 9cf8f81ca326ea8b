/**
 * The records of one race that a process keeps in memory. They are brought up to date from the log
 * in `store/contests/race_changes.ts`, by reading only the records that the log names.
 */
import { getContests } from "../../store/contests/dailies.ts";
import { getRaceLeader, listRaceEntries } from "../../store/contests/entries.ts";
import { readRoster } from "../../store/contests/members.ts";
import { RaceChangeReader } from "../../store/contests/race_changes.ts";
import { getLatestRace, getRace } from "../../store/contests/races.ts";
import type { Database } from "../../store/kv/database.ts";
import { getPlayers } from "../../store/players/players.ts";
import {
  type Member,
  type Race,
  RACE_ENTRY,
  type RaceChange,
  type RaceEntry,
  ROSTER,
} from "../../store/records/contests.ts";
import type { Key } from "../../store/records/kind.ts";
import { getRun } from "../../store/runs/runs.ts";
import { publicName } from "../players/names.ts";
import type { Services } from "../services.ts";

export interface KnownRace {
  readonly changes: RaceChangeReader;
  race: Race;
  /** The id of the last race of its series. */
  latest: string;
  /** The id of the player who made it or, for a rematch, who called it. */
  readonly inviter: string | null;
  readonly entries: Map<number, RaceEntry>;
  /** The members of its series, by their places. */
  readonly roster: Map<number, Member>;
  /** The leading entry of each earlier race in the series, by that race's id. */
  readonly leaders: Map<string, RaceEntry | undefined>;
  /** The ids of the races that are lessons, among this one and the earlier ones. */
  readonly lessons: ReadonlySet<string>;
  /** The id of the round before it, if that has a page of mistakes. */
  readonly lastMistakes: string | null;
  /** Public names by player id, with null for a player who has been deleted. */
  readonly names: Map<string, { readonly name: string; readonly namedAt: number } | null>;
}

async function readLeaders(db: Database, known: KnownRace, races: Iterable<string>): Promise<void> {
  await Promise.all(
    [...races].map(async (id) => known.leaders.set(id, await getRaceLeader(db, id))),
  );
}

/** Reads the names that are not known, and forgets those that are no longer needed. */
async function readNames({ db, names: policy }: Services, known: KnownRace): Promise<void> {
  const { entries, leaders, roster, inviter, names } = known;
  const people = [...entries.values(), ...leaders.values(), ...roster.values()];
  const ids = new Set(people.flatMap((person) => person?.player ?? []));
  if (inviter) ids.add(inviter);
  for (const id of names.keys()) if (!ids.has(id)) names.delete(id);
  const missing = [...ids].filter((id) => !names.has(id));
  for (const [at, player] of (await getPlayers(db, missing)).entries()) {
    const name = player && await publicName(player, policy);
    names.set(missing[at], name ? { name, namedAt: player.namedAt ?? 0 } : null);
  }
}

async function readLessons({ db, catalog }: Services, race: Race): Promise<Set<string>> {
  // Only a live race can have a lesson for a round.
  const rounds = race.live ? [race, ...(await getContests(db, race.earlier)).values()] : [];
  return new Set(rounds.filter(({ deal }) => catalog.listingOf(deal).lesson).map(({ id }) => id));
}

async function readLastMistakes({ db, catalog }: Services, race: Race): Promise<string | null> {
  // A race by link stays open when its rematch is called, so its mistakes may still be secret.
  const last = race.live && await getRace(db, race.earlier.at(-1) ?? "");
  return last && (await catalog.load(last.deal)).mistakes?.study ? last.id : null;
}

async function readInviter(db: Database, race: Race): Promise<string | null> {
  if (race.live || race.earlier.length === 0) return race.maker;
  return race.callersRun ? (await getRun(db, race.callersRun))?.owner ?? null : null;
}

/** Reads all of a race. It returns undefined if there is no such race. */
export async function readWholeRace(
  services: Services,
  id: string,
): Promise<KnownRace | undefined> {
  const { db } = services;
  const { series } = await getRace(db, id) ?? {};
  if (!series) return undefined;
  // The log is opened before anything is read, so that no change can fall between the two.
  const changes = await RaceChangeReader.start(db, series);
  const [race, entries, roster] = await Promise.all([
    getRace(db, id),
    listRaceEntries(db, id),
    readRoster(db, series),
  ]);
  if (!race) return undefined;
  const [{ id: latest }, inviter, lessons, lastMistakes] = await Promise.all([
    getLatestRace(db, race),
    readInviter(db, race),
    readLessons(services, race),
    readLastMistakes(services, race),
  ]);
  const known: KnownRace = {
    ...{ changes, race, latest, inviter, entries, roster, lessons, lastMistakes },
    leaders: new Map(),
    names: new Map(),
  };
  await readLeaders(db, known, race.earlier);
  await readNames(services, known);
  return known;
}

/** Reads the numbered records of a list again, and drops those that have gone. */
async function refresh<Value>(
  db: Database,
  list: Map<number, Value>,
  changed: readonly (number | undefined)[],
  keyOf: (number: number) => Key<Value>,
): Promise<void> {
  const numbers = [...new Set(changed.filter((number) => number !== undefined))];
  for (const [at, { value }] of (await db.getMany(numbers.map(keyOf))).entries()) {
    if (value) list.set(numbers[at], value);
    else list.delete(numbers[at]);
  }
}

/** Forgets each name that may have changed, so that it is read again. */
function forgetRenamed(known: KnownRace, changes: readonly RaceChange[]): void {
  for (const { race, entry, place } of changes.filter(({ renamed }) => renamed)) {
    const person = place !== undefined
      ? known.roster.get(place)
      : race === known.race.id
      ? known.entries.get(entry ?? -1)
      : known.leaders.get(race!);
    known.names.delete(person?.player ?? "");
    if (place === undefined) known.names.delete(known.inviter ?? "");
  }
}

/** Whether a change can alter what a race shows. A change to an entry of a later race cannot. */
export function concerns({ race: { id, earlier } }: KnownRace, change: RaceChange): boolean {
  return change.entry === undefined || change.race === id || earlier.includes(change.race!);
}

/** Reads again what these changes name. It returns false if the race has been deleted. */
export async function applyChanges(
  services: Services,
  known: KnownRace,
  changes: readonly RaceChange[],
): Promise<boolean> {
  const { db } = services;
  const { id, series, earlier } = known.race;
  forgetRenamed(known, changes);
  const edits = changes.filter(({ renamed }) => !renamed);
  const entries = edits.filter(({ race }) => race === id).map(({ entry }) => entry);
  const places = edits.map(({ place }) => place);
  const hasRaceChanged = changes.some(({ race, entry }) => race && entry === undefined);
  const [race] = await Promise.all([
    hasRaceChanged ? getRace(db, id) : known.race,
    refresh(db, known.entries, entries, (number) => RACE_ENTRY.key(id, number)),
    refresh(db, known.roster, places, (place) => ROSTER.key(series, place)),
    readLeaders(db, known, earlier.filter((id) => edits.some(({ race }) => race === id))),
  ]);
  if (!race) return false;
  known.race = race;
  if (hasRaceChanged) known.latest = (await getLatestRace(db, race)).id;
  await readNames(services, known);
  return true;
}
