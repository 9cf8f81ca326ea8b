/** Making, reading, changing and deleting the record of a race. */
import { DAY } from "../../engine/calendar.ts";
import { RACE_DAYS, TALLIED_RACES } from "../../engine/contest.ts";
import { isId, newId } from "../ids.ts";
import { BulkWriter } from "../kv/bulk_writer.ts";
import { CONFLICT, untilSettled } from "../kv/conflicts.ts";
import type { Database, Entry } from "../kv/database.ts";
import { Write } from "../kv/write.ts";
import { getPlayerToChange, type MaybeNewPlayer } from "../players/players.ts";
import {
  CONTEST,
  JOIN_CODE,
  type Race,
  RACE_CHANGE,
  RACE_MADE,
  RACE_REMOVED,
} from "../records/contests.ts";
import type { Key } from "../records/kind.ts";
import { PLAYER } from "../records/players.ts";
import { joinCodesOf, releaseJoinCode, writeJoinCode } from "./join_codes.ts";
import { trimRaceChanges, writeRaceChange } from "./race_changes.ts";

export function getRaceRecord(db: Database, id: string): Promise<Entry<Race | null>> {
  // The id may come from a request. Checking its shape also rules out a daily's id.
  if (isId(id)) return db.get(CONTEST.key(id) as Key<Race>);
  return Promise.resolve({ key: [CONTEST.name], value: null, versionstamp: null });
}

export async function getRace(db: Database, id: string): Promise<Race | null> {
  return (await getRaceRecord(db, id)).value;
}

/** Adds the index entry by which a race is found from its maker. */
export function writeRaceIndexes(write: Write, { id, maker, madeAt }: Race): void {
  if (maker) write.set(RACE_MADE.key(maker, madeAt, id), {});
}

/** What is chosen about a new race. */
export interface RaceChoices {
  readonly deal: Race["deal"];
  readonly allowsBots: boolean;
  /** Set for a live race. */
  readonly live?: { readonly hasHost: boolean };
}

/** Adds a new race to a write, and returns the race. `previous` is the race that it follows. */
async function writeNewRace(
  db: Database,
  write: Write,
  { live, ...fields }: RaceChoices & Pick<Race, "id" | "maker" | "callersRun">,
  now: number,
  previous?: Race,
): Promise<Race> {
  const race: Race = {
    kind: "race",
    ...fields,
    madeAt: now,
    closesAt: now + RACE_DAYS * DAY,
    series: previous?.series ?? fields.id,
    earlier: previous ? [...previous.earlier, previous.id].slice(-TALLIED_RACES) : [],
    next: null,
    hasMembers: !previous || previous.hasMembers === true,
    ...live && {
      live: {
        code: await writeJoinCode(db, write, fields.id, now, previous),
        hasHost: live.hasHost,
        round: (previous?.live?.round ?? 0) + 1,
        startsAt: null,
      },
    },
  };
  const key = CONTEST.key(race.id);
  writeRaceIndexes(write.check({ key, versionstamp: null }).set(key, race), race);
  return race;
}

/** Stores a new race. If its maker is a new player, they are stored with it. */
export function createRace(
  db: Database,
  who: MaybeNewPlayer,
  choices: RaceChoices,
  now: number,
): Promise<Race> {
  const id = newId();
  return untilSettled(async () => {
    const [landed, maker] = await Promise.all([getRace(db, id), getPlayerToChange(db, who)]);
    if (landed) return landed;
    const write = new Write().check(maker).set(maker.key, { ...maker.value, activeAt: now });
    const race = await writeNewRace(db, write, { ...choices, id, maker: maker.value.id }, now);
    return await db.commit(write) ? race : CONFLICT;
  });
}

/**
 * The id of a race's rematch, which is made now if there is none. If several ask at once, one makes
 * it and the rest find it. The answer is undefined if the race has been deleted, or is live and
 * its maker has been.
 */
export function findOrCreateRematch(
  db: Database,
  id: string,
  call: Pick<Race, "deal" | "callersRun">,
  now: number,
): Promise<string | undefined> {
  return untilSettled(async () => {
    const entry = await getRaceRecord(db, id);
    const race = entry.value;
    if (!race) return undefined;
    if (race.next && await getRace(db, race.next)) return race.next;

    const write = new Write().check(entry);
    const maker = race.maker ? await db.get(PLAYER.key(race.maker)) : undefined;
    if (race.live && !maker?.value) return undefined;
    if (maker) write.check(maker);
    const { allowsBots, live } = race;
    const fields = { ...call, id: newId(), maker: maker?.value?.id ?? null, allowsBots, live };
    const next = (await writeNewRace(db, write, fields, now, race)).id;
    writeRaceChange(write.set(entry.key, { ...race, next }), race.series, { race: id });
    return await db.commit(write) ? next : CONFLICT;
  });
}

/** The last of the rematches that follow a race, or the race itself if there are none. */
export async function getLatestRace(db: Database, race: Race): Promise<Race> {
  const next = race.next && await getRace(db, race.next);
  return next ? getLatestRace(db, next) : race;
}

/**
 * Replaces a race's record with the result of `change`, and returns the new record, or null if
 * there is no such race.
 */
export function updateRace(
  db: Database,
  id: string,
  change: (race: Race) => Race,
): Promise<Race | null> {
  return untilSettled(async () => {
    const entry = await getRaceRecord(db, id);
    if (!entry.value) return null;
    const race = change(entry.value);
    const write = writeRaceChange(new Write().check(entry).set(entry.key, race), race.series, {
      race: id,
    });
    return await db.commit(write) ? race : CONFLICT;
  });
}

async function racesAt(db: Database, index: readonly Entry<unknown>[]): Promise<Race[]> {
  const races = await db.getMany(
    index.map(({ key }) => CONTEST.key(String(key.at(-1))) as Key<Race>),
  );
  return races.flatMap(({ value }) => value ?? []);
}

/** The latest races that a player has made, latest first. */
export async function listRacesMade(db: Database, player: string, limit: number): Promise<Race[]> {
  return racesAt(db, await db.list({ prefix: RACE_MADE.key(player) }, limit, true));
}

/** Every race that a player has made, oldest first. */
export async function* walkRacesMade(db: Database, player: string): AsyncGenerator<Race> {
  for await (const page of db.pages({ prefix: RACE_MADE.key(player) })) {
    yield* await racesAt(db, page);
  }
}

/** Every race in the database. */
export async function* walkRaces(db: Database): AsyncGenerator<Race> {
  for await (const { value } of db.walk({ prefix: CONTEST.key() })) {
    if (value.kind === "race") yield value;
  }
}

/** Stores where every code leads, for a restore. */
export async function writeAllJoinCodes(db: Database): Promise<void> {
  const writer = new BulkWriter(db);
  for (const [code, value] of await joinCodesOf(walkRaces(db))) {
    await writer.add(new Write().set(JOIN_CODE.key(code), value));
  }
  await writer.flush();
}

/** The race that leads on to this one. Any between them have been deleted. */
async function getPreviousRace(
  db: Database,
  { id, earlier }: Race,
): Promise<Entry<Race> | undefined> {
  for (const candidate of earlier.toReversed()) {
    const { value, ...entry } = await getRaceRecord(db, candidate);
    if (value) return value.next === id ? { ...entry, value } : undefined;
  }
}

/**
 * Deletes a race whose runs have been deleted, or have left it. The race before it then leads to
 * the one after.
 */
export async function deleteRace(db: Database, { id, series }: Race): Promise<void> {
  await db.clear(RACE_REMOVED.key(id));
  let hasOthers = false;
  await untilSettled(async () => {
    const entry = await getRaceRecord(db, id);
    const race = entry.value;
    if (!race) return;
    const write = new Write().check(entry).delete(entry.key);
    if (race.maker) write.delete(RACE_MADE.key(race.maker, race.madeAt, id));
    const previous = await getPreviousRace(db, race);
    if (previous) write.check(previous).set(previous.key, { ...previous.value, next: race.next });
    hasOthers = Boolean(previous ?? (race.next && await getRace(db, race.next)));
    await releaseJoinCode(db, write, race, previous?.value);
    return await db.commit(writeRaceChange(write, series, { race: id })) ?? CONFLICT;
  });
  await (hasOthers ? trimRaceChanges(db, series) : db.clear(RACE_CHANGE.key(series)));
}
