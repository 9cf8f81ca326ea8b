/** A race's standings. Each process keeps in memory those that it has been asked for. */
import QuickLRU from "quick-lru";
import { earnsWin, phaseOf, type RacePhase } from "../../engine/contest.ts";
import { tagOf } from "../../store/contests/members.ts";
import { getRace } from "../../store/contests/races.ts";
import type { Race, RaceEntry } from "../../store/records/contests.ts";
import { numberedNames } from "../players/numbered_names.ts";
import { oncePerApp, type Services } from "../services.ts";
import { dealOf } from "./deals.ts";
import { noSuchRace } from "./find_race.ts";
import { applyChanges, concerns, type KnownRace, readWholeRace } from "./known_race.ts";
import { inStandingOrder, isDecided } from "./order.ts";

export interface Standings {
  readonly race: Race;
  /** A number that is higher after every change. */
  readonly version: number;
  /** The id of the last race of its series. */
  readonly latest: string;
  /** Whoever made or called it, with their public name, unless they have been deleted. */
  readonly inviter?: { readonly player: string; readonly name: string };
  /** The id of the round before it, if that has a page of mistakes. */
  readonly lastMistakes: string | null;
  /** Best first. A player whose deletion has begun is left out. */
  readonly entries: readonly (RaceEntry & { readonly name: string })[];
  /** The members of a live race, in the order in which they joined. */
  readonly lobby: readonly Readonly<Record<"player" | "name" | "tag", string>>[];
  /** Who has won the races of its series, most wins first. It is empty before the first rematch. */
  readonly tally: readonly { readonly name: string; readonly wins: number }[];
}

let lastVersion = 0;

/** The name to show for each player who still exists. No two members have the same. */
function shownNamesOf({ roster, names }: KnownRace): Map<string, string> {
  const claims = [...roster.values()].flatMap(({ player, joinedAt }) => {
    const named = names.get(player);
    return named ? { player, name: named.name, since: Math.max(joinedAt, named.namedAt) } : [];
  });
  const plain = [...names].flatMap(([player, named]) =>
    named ? [[player, named.name] as const] : []
  );
  return new Map([...plain, ...numberedNames(claims)]);
}

function standingsOf(known: KnownRace, now: number): Standings {
  const { race, latest, inviter, entries, roster, leaders, lessons } = known;
  const names = shownNamesOf(known);
  const withNames = <Person extends { player: string }>(
    people: readonly Person[],
  ): (Person & { name: string })[] =>
    people.filter(({ player }) => names.has(player))
      .map((person) => ({ ...person, name: names.get(person.player)! }));

  const sorted = inStandingOrder(entries.values(), lessons.has(race.id));
  const countsYet = race.earlier.length > 0 && isDecided(race, sorted, now);
  const winners = [...race.earlier, ...countsYet ? [race.id] : []]
    .filter((id) => !lessons.has(id))
    .map((id) => id === race.id ? sorted[0] : leaders.get(id))
    .flatMap((leader) => leader?.end && earnsWin(leader.end) ? leader : []);
  const members = race.live ? [...roster.values()].sort((a, b) => a.joinedAt - b.joinedAt) : [];
  return {
    race,
    version: ++lastVersion,
    latest,
    lastMistakes: known.lastMistakes,
    inviter: withNames(inviter ? [{ player: inviter }] : []).at(0),
    entries: withNames(sorted),
    lobby: withNames(members.map((member) => ({ player: member.player, tag: tagOf(member) }))),
    tally: [...Map.groupBy(withNames(winners), ({ player }) => player).values()]
      .map((wins) => ({ name: wins[0].name, wins: wins.length }))
      .sort((a, b) => b.wins - a.wins),
  };
}

/** Keeps one race's standings up to date. */
class Tracker {
  #known?: KnownRace;
  #standings: Standings | null = null;
  #phase?: RacePhase;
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
    const known = this.#known;
    const changes = all?.filter((change) => concerns(known!, change));
    if (changes?.length === 0 && this.#phase === phaseOf(known!.race, now())) {
      return this.#standings;
    }

    if (!changes || !await applyChanges(this.services, known!, changes)) {
      this.#known = await readWholeRace(this.services, this.id);
    }
    if (!this.#known) return this.#standings = null;
    this.#phase = phaseOf(this.#known.race, now());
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
  if (!standings) {
    trackers.delete(id);
    return null;
  }
  const { race } = standings;
  await services.catalog.load(race.deal);
  // Dealing can be slow, so it is done while everyone is waiting anyway.
  if (phaseOf(race, services.now()) === "countdown") dealOf(services, race);
  return standings;
}

export async function findStandings(services: Services, id: string): Promise<Standings> {
  const standings = await readStandings(services, id);
  if (!standings) throw noSuchRace();
  return standings;
}
