/**
 * Players' best results, called bests, and the rank lists that hold them in order.
 * `store/records/ranking.ts` explains score tables and rank lists.
 */
import { type Database, type Entry, keyAfter } from "../kv/database.ts";
import type { Write } from "../kv/write.ts";
import type { Key } from "../records/kind.ts";
import { BEST, type Best, type Place, RANK, type RankList } from "../records/ranking.ts";
import { writeSummaryChange, writeSummaryRemoval } from "./summaries.ts";

const PAGE_ROWS = 20;

/** The names of the periods that a score table is kept for. */
export const periods = {
  all: "all",
  week: (monday: string): string => `week ${monday}`,
  day: (day: string): string => `day ${day}`,
} as const;

/** The rank lists that one view of a leaderboard shows, merged. */
export interface LeaderboardQuery {
  readonly tables: readonly string[];
  readonly period: string;
  readonly bots: boolean;
}

/** Compares places for sorting, best first. */
export function byPlace(a: Place, b: Place): number {
  return b.rankValue - a.rankValue || a.at - b.at || (a.run < b.run ? -1 : 1);
}

/** The key of a player's best. `suspected` picks the one for a person's runs that rank with the bots. */
export function bestKey(
  player: string,
  table: string,
  period: string,
  suspected = false,
): Key<Best> {
  return suspected ? BEST.key(player, table, period, "bots") : BEST.key(player, table, period);
}

/** The rank list that holds the best whose key is `key`. */
export function rankListOf(key: Deno.KvKey, { bot }: Best): RankList {
  return [bot, String(key[2]), String(key[3])];
}

export function rankKey(list: RankList, { rankValue, at, run }: Place): Key<Best> {
  return RANK.key(...list, 0 - rankValue, at, run);
}

/** Stores a best under its player and in its rank list. It does not update the list's summary. */
export function writeBest(write: Write, key: Key<Best>, best: Best): void {
  write.set(key, best).set(rankKey(rankListOf(key, best), best), best);
}

/**
 * Replaces a stored best with another, or with none. The write succeeds only if the old one is
 * unchanged.
 */
export async function replaceBest(
  db: Database,
  write: Write,
  old: Entry<Best | null>,
  best: Best | null,
): Promise<void> {
  const { key, value: removed } = old;
  write.check(old);
  if (removed) write.delete(key).delete(rankKey(rankListOf(key, removed), removed));
  if (best) {
    writeBest(write, key, best);
    writeSummaryChange(db, write, rankListOf(key, best), removed, best);
  } else if (removed) await writeSummaryRemoval(db, write, rankListOf(key, removed), removed);
}

/** A player's best in each of these tables, or null where they have none. */
export async function getBests(
  db: Database,
  player: string,
  tables: readonly string[],
  period: string,
  suspected = false,
): Promise<(Best | null)[]> {
  const entries = await db.getMany(
    tables.map((table) => bestKey(player, table, period, suspected)),
  );
  return entries.map(({ value }) => value);
}

/** The page of a leaderboard that follows the place `after`, or its first page, and whether there are more. */
export async function readBestsPage(
  db: Database,
  { tables, period, bots }: LeaderboardQuery,
  after?: Place,
): Promise<{ bests: Best[]; more: boolean }> {
  const lists = await Promise.all(tables.map((table) => {
    const prefix = RANK.key(bots, table, period);
    const start = after && keyAfter(rankKey([bots, table, period], after));
    return db.list(start ? { prefix, start } : { prefix }, PAGE_ROWS + 1);
  }));
  const bests = lists.flat().map(({ value }) => value).sort(byPlace);
  return { bests: bests.slice(0, PAGE_ROWS), more: bests.length > PAGE_ROWS };
}
