/**
 * A race's standings. Each process keeps in memory the standings that it has been asked for, and
 * brings them up to date from the log in `store/contests/race_changes.ts`, reading only the records
 * that the log names.
 */
import QuickLRU from "quick-lru";
import { earnsWin, isOpen } from "../../engine/contest.ts";
import { getRaceLeader, listRaceEntries } from "../../store/contests/entries.ts";
import { getContests } from "../../store/contests/dailies.ts";
import { RaceChangeReader } from "../../store/contests/race_changes.ts";
import { getRace } from "../../store/contests/races.ts";
import type { Database } from "../../store/kv/database.ts";
import { getPlayers } from "../../store/players/players.ts";
import {
  type Race,
  RACE_ENTRY,
  type RaceChange,
  type RaceEntry,
} from "../../store/records/contests.ts";
import { publicName } from "../players/names.ts";
import { oncePerApp, type Services } from "../services.ts";
import { noSuchRace } from "./find_race.ts";
import { inStandingOrder, isDecided } from "./order.ts";

export interface Standings {
  readonly race: Race;
  /** A number that is higher after every change. */
  readonly version: number;
  /** The public name of its maker, unless they have been deleted. */
  readonly maker: string | null;
  /** Best first. A player whose deletion has begun is left out. */
  readonly entries: readonly (RaceEntry & { readonly name: string })[];
  /** Who has won the races of its series, most wins first. It is empty before the first rematch. */
  readonly tally: readonly { readonly name: string; readonly wins: number }[];
}

/** What a process knows about one race. */
interface Known {
  readonly changes: RaceChangeReader;
  race: Race;
  readonly entries: Map<number, RaceEntry>;
  /** The leading entry of each earlier race in the series, by that race's id. */
  readonly leaders: Map<string, RaceEntry | undefined>;
  /** Whether this race, and each earlier one, is a lesson, by its id. */
  readonly lessons: Map<string, boolean>;
  /** Public names by player id, with null for a player who has been deleted. */
  readonly names: Map<string, string | null>;
}

let lastVersion = 0;

function standingsOf({ race, entries, leaders, lessons, names }: Known, now: number): Standings {
  const sorted = inStandingOrder(entries.values(), lessons.get(race.id)!);
  const countsYet = race.earlier.length > 0 && isDecided(race, sorted, now);
  const winners = [...race.earlier, ...countsYet ? [race.id] : []]
    .filter((id) => !lessons.get(id))
    .map((id) => id === race.id ? sorted[0] : leaders.get(id))
    .flatMap((leader) =>
      leader?.end && earnsWin(leader.end) && names.get(leader.player) ? leader.player : []
    );
  return {
    race,
    version: ++lastVersion,
    maker: race.maker && (names.get(race.maker) ?? null),
    entries: sorted.flatMap((entry) => {
      const name = names.get(entry.player);
      return name ? { ...entry, name } : [];
    }),
    tally: [...Map.groupBy(winners, (player) => player)]
      .map(([player, wins]) => ({ name: names.get(player)!, wins: wins.length }))
      .sort((a, b) => b.wins - a.wins),
  };
}

async function readLeaders(db: Database, known: Known, races: Iterable<string>): Promise<void> {
  await Promise.all(
    [...races].map(async (id) => known.leaders.set(id, await getRaceLeader(db, id))),
  );
}

async function readWholeRace(db: Database, id: string): Promise<Known | undefined> {
  const { series } = await getRace(db, id) ?? {};
  if (!series) return undefined;
  // The log is opened before anything is read, so that no change can fall between the two.
  const changes = await RaceChangeReader.start(db, series);
  const [race, entries] = await Promise.all([getRace(db, id), listRaceEntries(db, id)]);
  if (!race) return undefined;
  const known: Known = {
    changes,
    race,
    entries,
    leaders: new Map(),
    lessons: new Map(),
    names: new Map(),
  };
  await readLeaders(db, known, race.earlier);
  return known;
}

/** Reads again what these changes name. It returns false if the race has been deleted. */
async function applyChanges(
  db: Database,
  known: Known,
  changes: readonly RaceChange[],
): Promise<boolean> {
  const { id, earlier } = known.race;
  const own = changes.filter(({ race }) => race === id);
  const numbers = [...new Set(own.flatMap(({ entry }) => entry ?? []))];
  const [race, entries] = await Promise.all([
    own.some(({ entry }) => entry === undefined) ? getRace(db, id) : known.race,
    db.getMany(numbers.map((number) => RACE_ENTRY.key(id, number))),
    readLeaders(
      db,
      known,
      new Set(changes.map(({ race }) => race).filter((race) => earlier.includes(race))),
    ),
  ]);
  if (!race) return false;
  known.race = race;
  for (const [at, { value }] of entries.entries()) {
    if (value) known.entries.set(numbers[at], value);
    else known.entries.delete(numbers[at]);
  }
  for (const change of changes.filter(({ renamed }) => renamed)) {
    const entry = change.race === id
      ? known.entries.get(change.entry ?? -1)
      : known.leaders.get(change.race);
    known.names.delete((change.entry === undefined ? race.maker : entry?.player) ?? "");
  }
  return true;
}

/** Reads the names that are not known, and forgets those that are no longer needed. */
async function readNames(
  { db, names: policy }: Services,
  { race, entries, leaders, names }: Known,
): Promise<void> {
  const ids = new Set(
    [...entries.values(), ...leaders.values()].flatMap((entry) => entry?.player ?? []),
  );
  if (race.maker) ids.add(race.maker);
  for (const id of names.keys()) if (!ids.has(id)) names.delete(id);
  const missing = [...ids].filter((id) => !names.has(id));
  for (const [at, player] of (await getPlayers(db, missing)).entries()) {
    names.set(missing[at], player && await publicName(player, policy));
  }
}

/** Finds out which races of the series are lessons. A race's mode never changes, so each is read once. */
async function readLessons({ db, catalog }: Services, { race, lessons }: Known): Promise<void> {
  if (lessons.size > 0) return;
  // Only a live race's rounds can differ in mode.
  const earlier = "live" in race ? await getContests(db, race.earlier) : new Map<string, Race>();
  for (const { id, deal } of [race, ...earlier.values()]) {
    lessons.set(id, Boolean(catalog.listingOf(deal).lesson));
  }
}

/** Keeps one race's standings up to date. */
class Tracker {
  #known?: Known;
  #standings: Standings | null = null;
  #wasOpen = false;
  #running: Promise<unknown> = Promise.resolve();
  #next?: Promise<Standings | null>;

  constructor(private readonly services: Services, private readonly id: string) {}

  /** An update that is already running may be out of date, so callers wait for it and then share the next one. */
  read(): Promise<Standings | null> {
    return this.#next ??= this.#running.then(() => {
      this.#next = undefined;
      const update = this.#update();
      this.#running = update.catch(() => this.#known = undefined);
      return update;
    });
  }

  async #update(): Promise<Standings | null> {
    const { db, now } = this.services;
    const all = await this.#known?.changes.read();
    if (this.#known?.changes.isEmpty && !await getRace(db, this.id)) return this.#standings = null;
    const race = this.#known?.race;
    const changes = all?.filter((change) =>
      change.race === this.id || race?.earlier.includes(change.race)
    );
    if (changes?.length === 0 && this.#wasOpen === isOpen(race!, now())) return this.#standings;

    if (!changes || !await applyChanges(db, this.#known!, changes)) {
      this.#known = await readWholeRace(db, this.id);
    }
    if (!this.#known) return this.#standings = null;
    await Promise.all([
      readNames(this.services, this.#known),
      readLessons(this.services, this.#known),
    ]);
    this.#wasOpen = isOpen(this.#known.race, now());
    return this.#standings = standingsOf(this.#known, now());
  }
}

const TRACKED_RACES = 200;

const trackersOf = oncePerApp(() => new QuickLRU<string, Tracker>({ maxSize: TRACKED_RACES }));

/**
 * A race's standings as of now, or null if there is no such race. If nothing has changed, this
 * costs one or two reads from KV.
 */
export async function readStandings(services: Services, id: string): Promise<Standings | null> {
  const trackers = trackersOf(services);
  const tracker = trackers.get(id) ?? new Tracker(services, id);
  trackers.set(id, tracker);
  const standings = await tracker.read();
  if (standings) await services.catalog.load(standings.race.deal);
  else trackers.delete(id);
  return standings;
}

export async function findStandings(services: Services, id: string): Promise<Standings> {
  const standings = await readStandings(services, id);
  if (!standings) throw noSuchRace();
  return standings;
}
