/** What can be done to a race as a whole: making it, calling a rematch, closing it and removing it. */
import type { Listing } from "../../editions/edition.ts";
import { canBeRaced } from "../../engine/catalog.ts";
import { CLIMB } from "../../engine/puzzles/figures.ts";
import { getAttempt } from "../../store/contests/attempts.ts";
import {
  isRaceRun,
  listRaceEntries,
  purposeAtClose,
  type RacePurpose,
  type RaceRun,
} from "../../store/contests/entries.ts";
import {
  createRace,
  deleteRace,
  findOrCreateRematch,
  updateRace,
} from "../../store/contests/races.ts";
import type { Database } from "../../store/kv/database.ts";
import { warnOfDuplicate } from "../../store/kv/errors.ts";
import type { Race } from "../../store/records/contests.ts";
import { writeInPlay } from "../../store/runs/in_play.ts";
import { getRun, updateRun, walkRuns } from "../../store/runs/runs.ts";
import type { Asker, Visitor } from "../players/visitors.ts";
import { Problem } from "../problem.ts";
import { isWatchable, purposeOf } from "../purposes/mod.ts";
import { disqualifyRun } from "../runs/removal.ts";
import type { GameStore, Services } from "../services.ts";
import { noSuchRace } from "./find_race.ts";

export function makeRace(
  { db, limiter, now }: Services,
  visitor: Visitor,
  edition: Listing,
  allowsBots: boolean,
): Promise<Race> {
  if (!canBeRaced(edition)) {
    const reason = edition.lesson
      ? "A lesson cannot be raced."
      : edition.isRated
      ? `A set of puzzles cannot be raced, since it adapts to its player. Race the ${CLIMB} instead.`
      : `The ${edition.rules.mode} mode cannot be raced: it has one deal a day.`;
    throw new Problem("invalid", reason);
  }
  limiter.count("new races", visitor.client);
  return createRace(db, visitor, edition.rules, allowsBots, now()).catch(warnOfDuplicate("race"));
}

/** The id of a race's rematch. Anyone may follow one that exists, but only a racer who has finished may make it. */
export async function callRematch(
  { db, limiter, now }: Services,
  asker: Asker,
  race: Race,
): Promise<string> {
  if (!race.next) {
    const own = (await getAttempt(db, asker.id ?? "", race.id))?.value;
    if (!isRaceRun(own) || !own.purpose.entry || !own.run.outcome) {
      throw new Problem("forbidden", "Only a racer whose run has ended can call a rematch.");
    }
  }
  limiter.count("new races", asker.client);
  const next = await findOrCreateRematch(db, race.id, now());
  if (!next) throw noSuchRace();
  return next;
}

/** Takes a run out of a race's standings. Doing that twice is no error. */
export async function removeFromRace(store: GameStore, race: Race, runId: string): Promise<void> {
  const record = await getRun(store.db, runId);
  if (!isRaceRun(record) || record.purpose.race !== race.id) {
    throw new Problem("not found", "That run is not in this race.");
  }
  await disqualifyRun(store, record.id);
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
  for (const { run, end } of entries) {
    if (!end) await updateRacePurpose(db, run, (record) => purposeAtClose(rules, record));
  }
  for (const { run } of entries) {
    await updateRacePurpose(db, run, ({ purpose }) => ({ ...purpose, closesAt: race.closesAt }));
  }
}

/** Deletes a race, and makes its runs practice. It returns how many runs that was. */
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
  const previous = race.earlier.at(-1);
  if (previous) {
    await updateRace(
      db,
      previous,
      (old) => old.next === race.id ? { ...old, next: race.next } : old,
    );
  }
  await deleteRace(db, race);
  return runs;
}
