/** Races: making, entering and closing one. */
import type { Catalog } from "../engine/catalog.ts";
import { isOpen, MAX_RACERS, type Race, raceTerms, TALLIED_RACES } from "../engine/contest.ts";
import type { Ruleset } from "../engine/game.ts";
import type { Database, Entry } from "./database.ts";
import { isId, newId, newSecret } from "./ids.ts";
import { keys } from "./keys.ts";
import { getPlayerEntry, getVisitorEntry, type Visitor } from "./players.ts";
import { isRacing } from "./records.ts";
import { CONFLICT, untilSettled } from "./retry.ts";
import { getAttempt, updateRun } from "./runs.ts";
import { atClose, listSeats, writePulse } from "./seats.ts";
import { type Allowance, startDecided, type Started } from "./start.ts";
import { Write } from "./write.ts";

/** Why a player cannot enter a race. */
export class Barred extends Error {
  constructor(readonly why: "gone" | "closed" | "full" | "no bots" | "played" | "removed") {
    super(why);
  }
}

function getRaceEntry(db: Database, id: string): Promise<Entry<Race | null>> {
  // A daily's id is never shaped like a race's.
  if (isId(id)) return db.get<Race>(keys.contest(id));
  return Promise.resolve({ key: keys.contest(), value: null, versionstamp: null });
}

export async function getRace(db: Database, id: string): Promise<Race | null> {
  return (await getRaceEntry(db, id)).value;
}

/** Adds the index entry by which a race is found from its maker. */
export function writeRaceIndexes(write: Write, { id, maker, madeAt }: Race): void {
  if (maker) write.set(keys.made(maker, madeAt, id), {});
}

/** Adds a race on a fresh seed to a write. */
function addRace(
  write: Write,
  id: string,
  { game, mode, version }: Ruleset,
  kin: Pick<Race, "maker" | "allowsBots" | "line" | "earlier">,
  now: number,
): Race {
  const deal = { game, mode, version, seed: newSecret() };
  const race: Race = { ...raceTerms(id, now), deal, madeAt: now, ...kin, next: null };
  const key = keys.contest(id);
  writeRaceIndexes(write.check({ key, versionstamp: null }).set(key, race), race);
  return race;
}

/** A new player is stored with their first race. */
export function makeRace(
  db: Database,
  visitor: Visitor,
  ruleset: Ruleset,
  allowsBots: boolean,
  now: number,
): Promise<Race> {
  const id = newId();
  return untilSettled(async () => {
    const [own, maker] = await Promise.all([getRace(db, id), getVisitorEntry(db, visitor)]);
    if (own) return own;
    const write = new Write().check(maker).set(maker.key, { ...maker.value, activeAt: now });
    const kin = { maker: maker.value.id, allowsBots, line: id, earlier: [] };
    const race = addRace(write, id, ruleset, kin, now);
    return await db.commit(write) ? race : CONFLICT;
  });
}

/** The id of a race's rematch. Of those who call one at once, one makes it and the rest find it. */
export function callRematch(db: Database, id: string, now: number): Promise<string | undefined> {
  return untilSettled(async () => {
    const entry = await getRaceEntry(db, id);
    const race = entry.value;
    if (!race) return undefined;
    if (race.next && await getRace(db, race.next)) return race.next;

    const write = new Write().check(entry);
    const maker = race.maker ? await getPlayerEntry(db, race.maker) : undefined;
    if (maker) write.check(maker);
    const { allowsBots, line } = race;
    const earlier = [...race.earlier, id].slice(-TALLIED_RACES);
    const kin = { maker: maker?.value?.id ?? null, allowsBots, line, earlier };
    const next = addRace(write, newId(), race.deal, kin, now).id;
    writePulse(write.set(entry.key, { ...race, next }), line);
    return await db.commit(write) ? next : CONFLICT;
  });
}

/** Racers who enter at once would all conflict over a count, or over the lowest free seat. */
function pickSeat(taken: readonly Deno.KvKeyPart[]): number {
  const free = Array.from({ length: MAX_RACERS }, (_, seat) => seat)
    .filter((seat) => !taken.includes(seat));
  if (free.length === 0) throw new Barred("full");
  return free[Math.floor(Math.random() * free.length)];
}

/** Starts a player's one try at a race, or resumes it. */
export function enterRace(
  { db, catalog }: { db: Database; catalog: Catalog },
  visitor: Visitor,
  { id, deal }: Race,
  now: number,
  allowance: Allowance,
): Promise<Started> {
  return startDecided(
    db,
    visitor,
    catalog.of(deal).rules,
    now,
    allowance,
    async (player, isRetry) => {
      // The first try guesses a seat. Seats are read before the attempt, since a double of this very
      // request may be taking the last one.
      const seats = isRetry ? await listSeats(db, id) : [];
      const [entry, tried] = await Promise.all([
        getRaceEntry(db, id),
        getAttempt(db, player.id, id),
      ]);
      const race = entry.value;
      if (!race) throw new Barred("gone");
      if (!isOpen(race, now)) throw new Barred("closed");
      if (tried) {
        if (!tried.value || !isRacing(tried.value, now)) throw new Barred("removed");
        if (tried.value.run.outcome) throw new Barred("played");
        return { ...tried, value: tried.value };
      }
      if (player.bot && !race.allowsBots) throw new Barred("no bots");
      if (!isRetry) allowance.countRun();
      const number = pickSeat(seats.map(({ key }) => key[key.length - 1]));
      const checks = [entry, { key: keys.seat(id, number), versionstamp: null }];
      return { deal, contest: race, seat: { number, line: race.line }, checks };
    },
  );
}

/** Stores what `change` makes of a race as it now stands, and gives that. */
export function updateRace(
  db: Database,
  id: string,
  change: (race: Race) => Race,
): Promise<Race | null> {
  return untilSettled(async () => {
    const entry = await getRaceEntry(db, id);
    if (!entry.value) return null;
    const race = change(entry.value);
    const write = writePulse(new Write().check(entry).set(entry.key, race), race.line);
    return await db.commit(write) ? race : CONFLICT;
  });
}

/**
 * Closes a race now. Each run holds the closing time, so that a move need not read the race. Every
 * unfinished run is stopped from counting before any is told that time, which makes its seed public.
 * A close that was cut off can be repeated.
 */
export async function closeRace(
  { db, catalog }: { db: Database; catalog: Catalog },
  id: string,
  now: number,
): Promise<void> {
  const race = await updateRace(
    db,
    id,
    (old) => ({ ...old, closesAt: Math.min(old.closesAt, now) }),
  );
  if (!race) return;
  const { rules } = catalog.of(race.deal);
  const entrants = (await listSeats(db, id)).map(({ value }) => value);
  for (const { run, end } of entrants) {
    if (!end) await updateRun(db, run, (record) => atClose(rules, record));
  }
  const contest = { id, closesAt: race.closesAt, day: null };
  for (const { run } of entrants) await updateRun(db, run, (record) => ({ ...record, contest }));
}

/** The races that a player has made, latest first. */
export async function listMade(db: Database, player: string, limit: number): Promise<Race[]> {
  const latest = await db.list({ prefix: keys.made(player) }, limit, true);
  const races = await db.getMany<Race>(latest.map(({ key }) => keys.contest(String(key.at(-1)))));
  return races.flatMap(({ value }) => value ?? []);
}

/** The id of every race that a player has made, and the key that says so. */
export async function* walkMade(
  db: Database,
  player: string,
): AsyncGenerator<{ race: string; key: Deno.KvKey }> {
  for await (const page of db.pages({ prefix: keys.made(player) })) {
    yield* page.map(({ key }) => ({ race: String(key.at(-1)), key }));
  }
}

/** A race outlives its maker, and forgets who that was. */
export async function disownRaces(db: Database, player: string): Promise<void> {
  for await (const { race, key } of walkMade(db, player)) {
    await updateRace(db, race, (old) => ({ ...old, maker: null }));
    await db.commit(new Write().delete(key));
  }
}

/** Deletes a race whose runs have gone. */
export async function deleteRace(db: Database, { id, maker, madeAt, line }: Race): Promise<void> {
  const write = new Write().delete(keys.contest(id)).delete(keys.pulse(line));
  await db.commit(maker ? write.delete(keys.made(maker, madeAt, id)) : write);
}

/** Every race in the database. */
export async function* walkRaces(db: Database): AsyncGenerator<Race> {
  for await (const page of db.pages<Race>({ prefix: keys.contest() })) {
    yield* page.map(({ value }) => value).filter(({ day }) => day === null);
  }
}
