/** Starting a run, or resuming one. */
import { dayOf } from "../engine/calendar.ts";
import type { Table } from "../engine/catalog.ts";
import { type Contest, isOpen } from "../engine/contest.ts";
import type { Rules } from "../engine/game.ts";
import { type Deal, startRun } from "../engine/run.ts";
import type { Database, Entry } from "./database.ts";
import { newId, newSecret } from "./ids.ts";
import { keys } from "./keys.ts";
import { getBests, periods } from "./leaderboards.ts";
import { type Opening, writeCheckpoints, writeOpening } from "./past.ts";
import { getVisitorEntry, type Player, type Visitor } from "./players.ts";
import { isRanked, type RunRecord } from "./records.ts";
import { CONFLICT, untilSettled } from "./retry.ts";
import { getAttempt, getRunEntry, writeRunIndexes } from "./runs.ts";
import { warnOfDuplicate } from "./unavailable.ts";
import { Write } from "./write.ts";

/** The run that a player asks for, outside a race. */
export interface RunRequest {
  readonly table: Table;
  /** A chosen seed or diagram makes it practice. */
  readonly seed?: string;
  readonly setup?: string;
  /** The daily to play. Once it has closed, or the player has had their try, that is practice. */
  readonly contest?: Contest;
  /** Set to leave alone the unfinished run of an earlier day. */
  readonly thatDayOnly?: boolean;
}

/** What one address may still do. Each function throws to forbid it. */
export interface Allowance {
  readonly countRun: () => void;
  readonly countBytes: (bytes: number) => void;
}

export interface Started {
  readonly entry: Entry<RunRecord>;
  readonly resumed: boolean;
}

/** What sets one new run apart from another. `table` is where to resume it from, if it is ranked. */
export interface NewRun extends Pick<RunRecord, "seat"> {
  readonly deal: Pick<Deal, "seed" | "setup">;
  readonly contest?: Contest;
  readonly table?: string;
  /** Moves to start with. Such a run has no time, since its first move was made in another. */
  readonly opening?: Opening;
  /** Whatever else must hold for it to start. */
  readonly checks?: readonly Deno.AtomicCheck[];
}

/**
 * Starts the run that `decide` describes, or resumes the one that it gives. It is asked again after
 * a conflict. A new player is stored with their first run.
 */
export function startDecided(
  db: Database,
  visitor: Visitor,
  rules: Rules,
  now: number,
  allowance: Allowance,
  decide: (player: Player, isRetry: boolean) => Promise<NewRun | Entry<RunRecord>>,
): Promise<Started> {
  const id = newId();
  const key = keys.run(id);
  let tried = false;

  return untilSettled(async () => {
    const own = tried ? await getRunEntry(db, id) : undefined;
    if (own?.value) return { entry: { ...own, value: own.value }, resumed: false };

    const playerEntry = await getVisitorEntry(db, visitor);
    const player = playerEntry.value;
    const decided = await decide(player, tried);
    if ("value" in decided) return { entry: decided, resumed: true };
    tried = true;

    const { deal, contest, table, seat, opening, checks = [] } = decided;
    const record: RunRecord = {
      id,
      owner: player.id,
      bot: player.bot,
      nth: player.runs + 1,
      ranked: table !== undefined,
      contest: contest ? { id: contest.id, closesAt: contest.closesAt, day: contest.day } : null,
      ...seat && { seat },
      activeAt: now,
      run: opening?.run ?? startRun(rules, deal),
      tail: "",
      last: null,
    };
    const latest = table ? { ...player.latest, [table]: id } : player.latest;
    const write = new Write();
    if (opening) writeOpening(write, id, opening);
    else writeCheckpoints(write, rules, id, record.run);
    write.set(key, record)
      .set(playerEntry.key, { ...player, runs: record.nth, latest, activeAt: now });
    for (const check of [playerEntry, { key, versionstamp: null }, ...checks]) write.check(check);
    writeRunIndexes(write, rules, record);
    allowance.countBytes(write.bytes);
    // Asking again resumes a ranked or raced run, but only for a player who is already known.
    const isSafeToRepeat = !visitor.isNew && (table !== undefined || seat !== undefined);
    const versionstamp = await db.commit(write).catch(
      isSafeToRepeat ? null : warnOfDuplicate("run"),
    );
    return versionstamp
      ? { entry: { key, value: record, versionstamp }, resumed: false }
      : CONFLICT;
  });
}

/** A daily of a day that is still to come was started while a clock was wrong, and must wait. */
function isResumable(record: RunRecord, now: number): boolean {
  const day = record.contest?.day;
  return !record.run.outcome && isRanked(record, now) && !(day && day > dayOf(now));
}

function getLatest(db: Database, player: Player, table: Table): Promise<Entry<RunRecord | null>> {
  return getRunEntry(db, player.latest[table.id] ?? "");
}

/**
 * A player's counted try at a daily. The first release kept no attempts, so a run that it started is
 * known by being the player's latest, or by its score on the day's board.
 */
export async function getDailyTry(
  db: Database,
  player: Player,
  table: Table,
  { id, day }: Pick<Contest, "id" | "day">,
): Promise<Entry<RunRecord | null> | undefined> {
  const attempt = await getAttempt(db, player.id, id);
  if (attempt || !(table.id in player.latest)) return attempt;
  const latest = await getLatest(db, player, table);
  if (latest.value?.contest?.id === id) return latest;
  const [best] = await getBests(db, player.id, [table.id], periods.day(day ?? ""));
  return best ? getRunEntry(db, best.run) : undefined;
}

/** Starts a run, or resumes the unfinished ranked one. */
export function startOrResume(
  db: Database,
  visitor: Visitor,
  { table, seed, setup, contest, thatDayOnly }: RunRequest,
  now: number,
  allowance: Allowance,
): Promise<Started> {
  const practice = contest ? !isOpen(contest, now) : seed !== undefined || setup !== undefined;
  return startDecided(db, visitor, table.edition.rules, now, allowance, async (player, isRetry) => {
    const tried = contest && !practice ? await getDailyTry(db, player, table, contest) : undefined;
    const latest = practice || thatDayOnly ? undefined : await getLatest(db, player, table);
    for (const entry of [latest, tried]) {
      if (entry?.value && isResumable(entry.value, now)) return { ...entry, value: entry.value };
    }
    if (!isRetry) allowance.countRun();
    const deal = contest?.deal ?? { seed: seed ?? newSecret(), setup };
    return { deal, contest, table: practice || tried ? undefined : table.id };
  });
}
