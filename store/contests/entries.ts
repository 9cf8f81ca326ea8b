/**
 * A race's entries, which are what its standings are made from. Each racer writes only their own
 * entry, in the same commit as their own move, so racers never conflict with each other.
 */
import * as v from "valibot";
import { MAX_RACERS } from "../../engine/contest.ts";
import type { Rules } from "../../engine/game.ts";
import { rankValueOf } from "../../engine/result_order.ts";
import { stageOf, wasGivenUp } from "../../engine/run.ts";
import type { Database, Entry } from "../kv/database.ts";
import type { Write } from "../kv/write.ts";
import { RACE_ENTRY, RACE_FINISHER, RACE_REMOVED, type RaceEntry } from "../records/contests.ts";
import { Count, Id, type Key, Time } from "../records/kind.ts";
import type { RunRecord } from "../records/runs.ts";
import { finishOfRun, isTooFast, timeOfRun } from "../runs/timing.ts";
import { writeRaceChange } from "./race_changes.ts";

export const RacePurposeSchema = v.object({
  kind: v.literal("race"),
  /** The race's id and closing time are copied here, so that a move need not read the race. */
  race: Id,
  closesAt: Time,
  isLive: v.optional(v.literal(true)),
  /** Null once the run has been removed from the standings. */
  entry: v.nullable(v.object({
    number: Count,
    series: Id,
    /** Set if the race closed before the run ended: how far it had got. What follows is practice. */
    stageAtClose: v.optional(Count),
    /** The run's time on reaching each stage, ending with the one that it is on. */
    splits: v.optional(v.array(Count)),
  })),
});

export type RacePurpose = Readonly<v.InferOutput<typeof RacePurposeSchema>>;
export type RaceRun = RunRecord<RacePurpose>;

export function isRaceRun(record: RunRecord | null | undefined): record is RaceRun {
  return record?.purpose.kind === "race";
}

/** Whether the run counts in its race: it ended before the close, or still can. */
export function isRacing({ purpose, run }: RaceRun, now: number): boolean {
  if (!purpose.entry || purpose.entry.stageAtClose !== undefined) return false;
  return run.outcome !== null || now < purpose.closesAt;
}

/** What the standings should say about a run. */
export function raceEntryOf(rules: Rules, record: RaceRun): RaceEntry {
  const { id, owner, run, purpose, activeAt } = record;
  const stageAtClose = purpose.entry?.stageAtClose;
  const finish = stageAtClose === undefined ? finishOfRun(rules, record) : null;
  return {
    run: id,
    player: owner,
    bot: record.bot || (finish !== null && isTooFast(rules, record)),
    stage: stageAtClose ?? rules.progress?.(run.state) ?? stageOf(rules, run),
    ...purpose.entry?.splits && { splits: purpose.entry.splits },
    end: finish && { ...finish, at: activeAt, gaveUp: wasGivenUp(rules, run) },
  };
}

/** Returns a run's purpose once its latest moves have taken it this many stages further. */
export function purposeWithSplits(rules: Rules, record: RaceRun, stages: number): RacePurpose {
  const { purpose, purpose: { entry } } = record;
  const ms = timeOfRun(rules, record);
  if (!entry || ms === null) return purpose;
  const splits = [...entry.splits ?? [], ...Array<number>(stages).fill(ms)];
  return { ...purpose, entry: { ...entry, splits } };
}

/**
 * Returns a run's purpose once its race has closed. If the run is unfinished, later moves no longer
 * change its entry in the standings.
 */
export function purposeAtClose(rules: Rules, record: RaceRun): RacePurpose {
  const { purpose, run } = record;
  if (!purpose.entry || run.outcome) return purpose;
  return {
    ...purpose,
    entry: { ...purpose.entry, stageAtClose: raceEntryOf(rules, record).stage },
  };
}

function finisherKey(
  race: string,
  run: string,
  end: NonNullable<RaceEntry["end"]>,
): Key<RaceEntry> {
  return RACE_FINISHER.key(race, 0 - rankValueOf(end), end.at, run);
}

/** Stores a run's entry and adds that to the race's log of changes, or notes that it has none. */
export function writeRaceEntry(write: Write, rules: Rules, record: RaceRun): void {
  const { race, entry } = record.purpose;
  if (!entry) return void write.set(RACE_REMOVED.key(race, record.id), {});
  const value = raceEntryOf(rules, record);
  write.set(RACE_ENTRY.key(race, entry.number), value);
  if (value.end) write.set(finisherKey(race, record.id, value.end), value);
  writeRaceChange(write, entry.series, { race, entry: entry.number });
}

/** Deletes a stored entry, and its place among its race's finishers. */
export function deleteStoredEntry(
  write: Write,
  { key, value: { run, end } }: Entry<RaceEntry>,
): Write {
  return end ? write.delete(key).delete(finisherKey(String(key[1]), run, end)) : write.delete(key);
}

/** Takes a run out of its race's standings. The write must check the run's record. */
export async function deleteRaceEntry(
  db: Database,
  write: Write,
  { id, purpose }: RaceRun,
): Promise<void> {
  const { race, entry } = purpose;
  if (!entry) return;
  const stored = await db.get(RACE_ENTRY.key(race, entry.number));
  if (stored.value?.run !== id) return;
  deleteStoredEntry(write, { ...stored, value: stored.value });
  writeRaceChange(write, entry.series, { race, entry: entry.number });
}

/** A race's entries, by their numbers. */
export async function listRaceEntries(db: Database, race: string): Promise<Map<number, RaceEntry>> {
  const entries = await db.list({ prefix: RACE_ENTRY.key(race) }, MAX_RACERS);
  return new Map(entries.map(({ key, value }) => [Number(key.at(-1)), value]));
}

/** The ids of the runs that have been taken out of a race's standings. */
export function listRemovedRuns(db: Database, race: string): Promise<string[]> {
  return Array.fromAsync(db.walk({ prefix: RACE_REMOVED.key(race) }), ({ key }) => String(key[2]));
}

/**
 * The best finished entry of a race. The keys of finishers do not say who gave up, so if the first
 * did, the others with that score are searched for one who played to the end.
 */
export async function getRaceLeader(db: Database, race: string): Promise<RaceEntry | undefined> {
  const prefix = RACE_FINISHER.key(race);
  const first = (await db.list({ prefix }, 1))[0]?.value;
  if (!first?.end?.gaveUp) return first;
  const end = RACE_FINISHER.key(race, 1 - rankValueOf({ ...first.end, ms: null }));
  const tied = await db.list({ prefix, end }, MAX_RACERS);
  return tied.find(({ value }) => !value.end?.gaveUp)?.value ?? first;
}
