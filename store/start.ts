/** Starting a run, or resuming one. */
import { dayOf } from "../engine/calendar.ts";
import { tableOf } from "../engine/catalog.ts";
import { type Contest, isOpen } from "../engine/contest.ts";
import type { Rules } from "../engine/game.ts";
import { startRun } from "../engine/run.ts";
import type { Database, Entry } from "./database.ts";
import { newRunId, newSecret } from "./ids.ts";
import { keys } from "./keys.ts";
import { getBests, periods } from "./leaderboards.ts";
import { writeCheckpoints } from "./past.ts";
import { getVisitorEntry, type Visitor } from "./players.ts";
import { isRanked, type RunRecord } from "./records.ts";
import { CONFLICT, untilSettled } from "./retry.ts";
import { getRunEntry, writeRunIndexes } from "./runs.ts";
import { Write } from "./write.ts";

/** The run that a player asks for. A chosen seed or diagram, or a closed contest, is practice. */
export interface RunRequest {
  readonly rules: Rules;
  readonly seed?: string;
  readonly setup?: string;
  /** The contest to enter, whose deal is under `rules`. */
  readonly contest?: Contest;
}

export interface Started {
  readonly entry: Entry<RunRecord>;
  readonly resumed: boolean;
}

/** A daily of a day that is still to come was started while a clock was wrong, and must wait. */
function isResumable(record: RunRecord, now: number): boolean {
  const day = record.contest?.day;
  return !record.run.outcome && isRanked(record, now) && !(day && day > dayOf(now));
}

/**
 * Whether a player has had their counted try at a contest. The first release kept no attempts, so a
 * run that it started is known by being the player's latest, or by its score on the day's board.
 */
async function hasAttempted(
  db: Database,
  player: string,
  { id, day, deal }: Contest,
  latest: RunRecord | null,
): Promise<boolean> {
  if (latest?.contest?.id === id) return true;
  const [attempt, bests] = await Promise.all([
    db.get(keys.attempt(player, id)),
    day ? getBests(db, player, [tableOf(deal)], periods.day(day)) : [],
  ]);
  return attempt.value !== null || bests.some((best) => best !== null);
}

/**
 * Starts a run, or resumes the unfinished ranked one. A new player is stored with their first.
 * `permit` is called once before a run is started, and throws to forbid that.
 */
export function startOrResume(
  db: Database,
  visitor: Visitor,
  { rules, seed, setup, contest }: RunRequest,
  now: number,
  permit: () => void,
): Promise<Started> {
  const table = tableOf(rules);
  const practice = contest ? !isOpen(contest, now) : seed !== undefined || setup !== undefined;
  const id = newRunId();
  let tried = false;

  return untilSettled(async () => {
    const own = tried ? await getRunEntry(db, id) : undefined;
    if (own?.value) return { entry: { ...own, value: own.value }, resumed: false };

    const playerEntry = await getVisitorEntry(db, visitor);
    const player = playerEntry.value;
    const latest = !practice && table in player.latest
      ? await getRunEntry(db, player.latest[table])
      : undefined;
    if (latest?.value && isResumable(latest.value, now)) {
      return { entry: { ...latest, value: latest.value }, resumed: true };
    }

    if (!tried) permit();
    tried = true;
    const isRetry = contest && !practice &&
      await hasAttempted(db, player.id, contest, latest?.value ?? null);
    const record: RunRecord = {
      id,
      owner: player.id,
      bot: player.bot,
      nth: player.runs + 1,
      ranked: !practice && !isRetry,
      contest: contest ? { id: contest.id, closesAt: contest.closesAt, day: contest.day } : null,
      activeAt: now,
      run: startRun(rules, contest?.deal ?? { seed: seed ?? newSecret(), setup }),
      tail: "",
      last: null,
    };
    const key = keys.run(id);
    const write = new Write().check(playerEntry).check({ key, versionstamp: null }).set(key, record)
      .set(playerEntry.key, {
        ...player,
        runs: record.nth,
        latest: record.ranked ? { ...player.latest, [table]: id } : player.latest,
      });
    writeCheckpoints(write, rules, id, record.run);
    writeRunIndexes(write, record);
    const versionstamp = await db.commit(write);
    return versionstamp
      ? { entry: { key, value: record, versionstamp }, resumed: false }
      : CONFLICT;
  });
}
