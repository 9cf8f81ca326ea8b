/**
 * Compares races' entries, rosters and codes with the records that they are made from. It works
 * while people play: anything that looks wrong in the first, batched pass is read again by itself
 * before it is reported.
 */
import { isDeepStrictEqual } from "node:util";
import type { Catalog } from "../../engine/catalog.ts";
import type { Rules } from "../../engine/game.ts";
import type { Fault } from "../fault.ts";
import type { Database, Entry } from "../kv/database.ts";
import { Write } from "../kv/write.ts";
import {
  JOIN_CODE,
  type JoinCode,
  MEMBER,
  type Member,
  RACE_ENTRY,
  ROSTER,
} from "../records/contests.ts";
import { RUN, type RunRecord } from "../records/runs.ts";
import { updateRun } from "../runs/runs.ts";
import {
  deleteRaceEntry,
  deleteStoredEntry,
  isRaceRun,
  raceEntryOf,
  writeRaceEntry,
} from "./entries.ts";
import { joinCodesOf } from "./join_codes.ts";
import { readRoster, writeRosterEntry } from "./members.ts";
import { writeRaceChange } from "./race_changes.ts";
import { getRace, walkRaces } from "./races.ts";

function agree(rules: Rules, stored: unknown, record: RunRecord | null): boolean {
  if (!isRaceRun(record) || !record.purpose.entry) return true;
  return isDeepStrictEqual(stored, raceEntryOf(rules, record));
}

/** Finds the runs among these whose race's standings lack them, or say something untrue about them. */
export async function* faultsOfRacedRuns(
  db: Database,
  catalog: Catalog,
  records: readonly RunRecord[],
): AsyncGenerator<Fault> {
  const entered = records.filter(isRaceRun).filter(({ purpose, run }) =>
    purpose.entry && catalog.find(run)
  );
  const entries = await db.getMany(
    entered.map(({ purpose }) => RACE_ENTRY.key(purpose.race, purpose.entry!.number)),
  );
  for (const [at, { id, purpose, run }] of entered.entries()) {
    const { rules } = catalog.of(run);
    if (agree(rules, entries[at].value, entered[at])) continue;
    const [entry, record] = await db.getMany<unknown>([entries[at].key, RUN.key(id)]);
    if (agree(rules, entry.value, record.value as RunRecord | null)) continue;
    const fault = entry.value
      ? "its standing is not the run's"
      : "it is missing from the standings";
    yield {
      text: `Run ${id}, in race ${purpose.race}: ${fault}.`,
      repair: () =>
        updateRun(db, id, async (record, write) => {
          if (!isRaceRun(record)) return record;
          await deleteRaceEntry(db, write, record);
          writeRaceEntry(write, rules, record);
          return { ...record };
        }),
    };
  }
}

/** Finds entries in any race whose run has been deleted, or has left that race. */
export async function* faultsOfRaceEntries(
  db: Database,
  onEntry: () => void,
): AsyncGenerator<Fault> {
  for await (const page of db.pages({ prefix: RACE_ENTRY.key() })) {
    const runs = await db.getMany(page.map(({ value }) => RUN.key(value.run)));
    for (const [at, entry] of page.entries()) {
      onEntry();
      const [record, race] = [runs[at].value, String(entry.key[1])];
      if (isRaceRun(record) && record.purpose.entry && record.purpose.race === race) continue;
      if ((await db.get(entry.key)).versionstamp !== entry.versionstamp) continue;
      yield {
        text:
          `Run ${entry.value.run}, in race ${race}: it is in the standings, but not in the race.`,
        async repair() {
          const write = deleteStoredEntry(new Write().check(entry), entry);
          const { series = race } = await getRace(db, race) ?? {};
          await db.commit(writeRaceChange(write, series, { race, entry: Number(entry.key[2]) }));
        },
      };
    }
  }
}

/** Finds places in any roster whose player is not the member who has that place. */
async function* faultsOfPlaces(db: Database): AsyncGenerator<Fault> {
  for await (const page of db.pages({ prefix: ROSTER.key() })) {
    const members = await db.getMany(
      page.map(({ key, value }) => MEMBER.key(value.player, String(key[1]))),
    );
    for (const [at, entry] of page.entries()) {
      const [series, place] = [String(entry.key[1]), Number(entry.key[2])];
      if (members[at].value?.place === place) continue;
      if ((await db.get(entry.key)).versionstamp !== entry.versionstamp) continue;
      yield {
        text: `Race ${series}: its roster gives a place to a player who does not have it.`,
        async repair() {
          const write = new Write().check(entry).delete(entry.key);
          await db.commit(writeRaceChange(write, series, { place }));
        },
      };
    }
  }
}

/**
 * Puts a member back in their roster. If a place changed hands during a backup, two members have it
 * after the restore, and so one of them is given another.
 */
async function relist(db: Database, entry: Entry<Member>): Promise<void> {
  const { player, series } = entry.value;
  const roster = await readRoster(db, series);
  let place = entry.value.place!;
  if (roster.get(place)?.player !== player && roster.has(place)) {
    for (place = 0; roster.has(place);) place++;
  }
  const member = { ...entry.value, place };
  const slot = await db.get(ROSTER.key(series, place));
  if (slot.value && slot.value.player !== player) return relist(db, entry);
  await db.commit(
    writeRosterEntry(new Write().check(entry).check(slot).set(entry.key, member), member),
  );
}

/** Finds where the roster of any series differs from its members. */
export async function* faultsOfRosters(db: Database): AsyncGenerator<Fault> {
  yield* faultsOfPlaces(db);
  for await (const page of db.pages({ prefix: MEMBER.key() })) {
    const members = page.filter(({ value }) => value.place !== null);
    const listed = await db.getMany(
      members.map(({ value }) => ROSTER.key(value.series, value.place!)),
    );
    for (const [at, entry] of members.entries()) {
      if (isDeepStrictEqual(listed[at].value, entry.value)) continue;
      if ((await db.get(entry.key)).versionstamp !== entry.versionstamp) continue;
      yield {
        text: `Race ${entry.value.series}: a player who joined it is missing from its roster.`,
        repair: () => relist(db, entry),
      };
    }
  }
}

/** Finds codes that are in use, or should be, and do not lead to the latest race that has them. */
export async function* faultsOfJoinCodes(db: Database, now: number): AsyncGenerator<Fault> {
  // A code changes in the same write as its race. So if it is the same before and after the races
  // are read, it should agree with them.
  const entries = await Array.fromAsync(db.walk({ prefix: JOIN_CODE.key() }));
  const stored = new Map(entries.map((entry) => [String(entry.key[1]), entry]));
  const due = await joinCodesOf(walkRaces(db));
  const inUse = (code?: JoinCode): JoinCode | null => code && now < code.until ? code : null;
  for (const code of new Set([...stored.keys(), ...due.keys()])) {
    const [before, right] = [stored.get(code), inUse(due.get(code))];
    if (isDeepStrictEqual(inUse(before?.value), right)) continue;
    const entry = await db.get(JOIN_CODE.key(code));
    if (entry.versionstamp !== (before?.versionstamp ?? null)) continue;
    yield {
      text: `Code ${code}: it should lead to ${right ? `race ${right.race}` : "no race"}.`,
      async repair() {
        const write = new Write().check(entry);
        await db.commit(right ? write.set(entry.key, right) : write.delete(entry.key));
      },
    };
  }
}
