/** Reading contests, and creating a day's daily. */
import { type Listed, tableOf } from "../../engine/catalog.ts";
import type { DailyTerms } from "../../engine/contest.ts";
import type { Ruleset } from "../../engine/game.ts";
import { newSecret } from "../ids.ts";
import { CONFLICT, untilSettled } from "../kv/conflicts.ts";
import type { Database, Entry } from "../kv/database.ts";
import { Write } from "../kv/write.ts";
import { findUnindexedTry } from "../old_formats/daily_tries.ts";
import { formerKeysOf } from "../old_formats/upgrade.ts";
import { CONTEST, type Contest, type DailyContest } from "../records/contests.ts";
import type { Player } from "../records/players.ts";
import type { RunRecord } from "../records/runs.ts";
import { getAttempt } from "./attempts.ts";

/** The contests with these ids, by id. An id may be given many times. */
export async function getContests(
  db: Database,
  ids: readonly string[],
): Promise<Map<string, Contest>> {
  // A later contest replaces an earlier one in the map, so the key of the current storage format is
  // listed after any older format's.
  const keys = [...new Set(ids)].flatMap((
    id,
  ) => [...formerKeysOf(CONTEST.key(id)), CONTEST.key(id)]);
  const contests = (await db.getMany<Contest>(keys)).flatMap(({ value }) => value ?? []);
  return new Map(contests.map((contest) => [contest.id, contest]));
}

/** One day of a daily, if it has been created. */
export async function getDaily(
  db: Database,
  { id }: DailyTerms,
): Promise<DailyContest | undefined> {
  return (await getContests(db, [id])).get(id) as DailyContest | undefined;
}

/**
 * One day of a daily. If it does not exist yet, it is created now under `ruleset`, with a new seed.
 * If several instances try that at once, one succeeds and the rest read what it wrote.
 */
export function openDaily(
  db: Database,
  terms: DailyTerms,
  { game, mode, version }: Ruleset,
): Promise<DailyContest> {
  return untilSettled(async () => {
    const opened = await getDaily(db, terms);
    if (opened) return opened;
    const contest = { ...terms, deal: { game, mode, version, seed: newSecret() } };
    const key = CONTEST.key(terms.id);
    const write = new Write().check({ key, versionstamp: null }).set(key, contest);
    return await db.commit(write) ? contest : CONFLICT;
  });
}

/** A player's counted try at one day of a daily, or undefined if they have had none. Its value is null if it has been deleted. */
export async function getDailyTry(
  db: Database,
  player: Player,
  edition: Listed,
  { id, day }: DailyTerms,
): Promise<Entry<RunRecord | null> | undefined> {
  return await getAttempt(db, player.id, id) ??
    findUnindexedTry(db, player, tableOf(edition, true), day);
}
