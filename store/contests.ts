/** Contests, and who has had their try at one. */
import type { Contest, ContestTerms } from "../engine/contest.ts";
import type { Ruleset } from "../engine/game.ts";
import type { Database } from "./database.ts";
import { newSecret } from "./ids.ts";
import { keys } from "./keys.ts";
import { CONFLICT, untilSettled } from "./retry.ts";
import { formerKeysOf } from "./upgrade.ts";
import { Write } from "./write.ts";

export async function getContest(db: Database, id: string): Promise<Contest | null> {
  const entries = await db.getMany<Contest>([keys.contest(id), ...formerKeysOf(id)]);
  return entries.find(({ value }) => value)?.value ?? null;
}

/** The contests with these ids, by id. An id may be given many times. */
export async function getContests(
  db: Database,
  ids: readonly string[],
): Promise<Map<string, Contest>> {
  // A later key's contest replaces an earlier one's in the map, so the present key is last.
  const wanted = [...new Set(ids)].flatMap((id) => [...formerKeysOf(id), keys.contest(id)]);
  const contests = (await db.getMany<Contest>(wanted)).flatMap(({ value }) => value ?? []);
  return new Map(contests.map((contest) => [contest.id, contest]));
}

/**
 * The contest with these terms. If nobody has opened it yet, it opens now under `ruleset`, with a
 * new seed. Of instances that try at once, one wins and the rest read what it wrote.
 */
export function openContest(
  db: Database,
  terms: ContestTerms,
  { game, mode, version }: Ruleset,
): Promise<Contest> {
  return untilSettled(async () => {
    const opened = await getContest(db, terms.id);
    if (opened) return opened;
    const contest: Contest = { ...terms, deal: { game, mode, version, seed: newSecret() } };
    const key = keys.contest(terms.id);
    const write = new Write().check({ key, versionstamp: null }).set(key, contest);
    return await db.commit(write) ? contest : CONFLICT;
  });
}
