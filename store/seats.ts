/**
 * A race's index of its runs. Each racer writes only their own seat, in the commit of their own move,
 * so no move conflicts with another racer's.
 */
import { MAX_RACERS } from "../engine/contest.ts";
import type { Rules } from "../engine/game.ts";
import { type Finish, meritOf } from "../engine/merit.ts";
import { stageOf, wasGivenUp } from "../engine/run.ts";
import type { Database, Entry } from "./database.ts";
import { newId } from "./ids.ts";
import { keys } from "./keys.ts";
import { finishOfRun, isTooFast, type RunRecord } from "./records.ts";
import type { Write } from "./write.ts";

/** What the standings need of one run. It says nothing of the board. */
export interface Entrant {
  readonly run: string;
  readonly player: string;
  /** A program, or a person whose pace no hand could keep. */
  readonly bot: boolean;
  /** The rules' `progress`. */
  readonly stage: number;
  readonly end: (Finish & { readonly at: number; readonly gaveUp: boolean }) | null;
}

export function entrantOf(rules: Rules, record: RunRecord): Entrant {
  const { id, owner, run, seat, activeAt } = record;
  const finish = seat?.stageAtClose === undefined ? finishOfRun(rules, record) : null;
  return {
    run: id,
    player: owner,
    bot: record.bot || (finish !== null && isTooFast(rules, record)),
    stage: seat?.stageAtClose ?? rules.progress?.(run.state) ?? stageOf(rules, run),
    end: finish && { ...finish, at: activeAt, gaveUp: wasGivenUp(rules, run) },
  };
}

/** The run once its race has closed. If it was unfinished, its place in the standings stays as it is. */
export function atClose(rules: Rules, record: RunRecord): RunRecord {
  const { seat, run } = record;
  if (!seat || run.outcome) return record;
  return { ...record, seat: { ...seat, stageAtClose: entrantOf(rules, record).stage } };
}

/** Tells whoever follows a race of this line to read it again. */
export function writePulse(write: Write, line: string): Write {
  return write.set(keys.pulse(line), { beat: newId() });
}

function finishKey(race: string, run: string, end: NonNullable<Entrant["end"]>): Deno.KvKey {
  return keys.finish(race, 0 - meritOf(end), end.at, run);
}

/** Keeps the index in step with a run that is new or has moved. Most moves add nothing. */
export function writeSeat(
  write: Write,
  rules: Rules,
  before: RunRecord | null,
  after: RunRecord,
): void {
  const { seat, contest } = after;
  if (!seat || !contest) return;
  const entrant = entrantOf(rules, after);
  if (before && !entrant.end && entrantOf(rules, before).stage === entrant.stage) return;
  writePulse(write.set(keys.seat(contest.id, seat.number), entrant), seat.line);
  if (entrant.end) write.set(finishKey(contest.id, after.id, entrant.end), entrant);
}

/** Takes a run out of its race's index. The write must check the run. */
export async function freeSeat(db: Database, write: Write, record: RunRecord): Promise<void> {
  const { id, seat, contest } = record;
  if (!seat || !contest) return;
  const { key, value: entrant } = await db.get<Entrant>(keys.seat(contest.id, seat.number));
  if (entrant?.run !== id) return;
  writePulse(writeSeatFreed(write, key, entrant), seat.line);
}

/** Deletes the seat at `key`, and its place among the race's finishers. */
export function writeSeatFreed(write: Write, key: Deno.KvKey, { run, end }: Entrant): Write {
  return end ? write.delete(key).delete(finishKey(String(key[1]), run, end)) : write.delete(key);
}

export function listSeats(db: Database, race: string): Promise<Entry<Entrant>[]> {
  return db.list<Entrant>({ prefix: keys.seat(race) }, MAX_RACERS);
}

/** The best finished run of a race. */
export async function getLeader(db: Database, race: string): Promise<Entrant | undefined> {
  return (await db.list<Entrant>({ prefix: keys.finish(race) }, 1))[0]?.value;
}

/** Best first: finished runs by merit and then by who was first, and the rest by how far they are. */
export function byStanding(a: Entrant, b: Entrant): number {
  const [first, second] = [a, b].map(({ end }) => end ? meritOf(end) : -1);
  const tie = a.end && b.end ? a.end.at - b.end.at : b.stage - a.stage;
  return second - first || tie || (a.run < b.run ? -1 : 1);
}
