/**
 * Compares races' entries and rosters with the runs and members that they are made from. It works while people play:
 * anything that looks wrong in the first, batched pass is read again by itself before it is
 * reported.
 */
import { isDeepStrictEqual } from "node:util";
import type { Catalog } from "../../engine/catalog.ts";
import type { Rules } from "../../engine/game.ts";
import type { Fault } from "../fault.ts";
import type { Database } from "../kv/database.ts";
import { Write } from "../kv/write.ts";
import { MEMBER, RACE_ENTRY, ROSTER } from "../records/contests.ts";
import { RUN, type RunRecord } from "../records/runs.ts";
import { updateRun } from "../runs/runs.ts";
import {
  deleteRaceEntry,
  deleteStoredEntry,
  isRaceRun,
  raceEntryOf,
  writeRaceEntry,
} from "./entries.ts";
import { writeRosterEntry } from "./members.ts";
import { writeRaceChange } from "./race_changes.ts";
import { getRace } from "./races.ts";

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

/** Finds members of any series who are missing from its roster. */
export async function* faultsOfRosters(db: Database): AsyncGenerator<Fault> {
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
        async repair() {
          await db.commit(writeRosterEntry(new Write().check(entry), entry.value));
        },
      };
    }
  }
}
