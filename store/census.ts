/**
 * Ranks, at a cost that a leaderboard's length does not set. The first thousand are read, so a rank
 * among them is exact. Beyond them, and for a histogram, there is a census: a counter for each band
 * of similar results, changed in the same checked write as the entry that it counts.
 */
import { isTimed, type Table } from "../engine/catalog.ts";
import { type Finish, meritOf, scoreBandOf, timeBandOf } from "../engine/merit.ts";
import type { Database } from "./database.ts";
import { keys } from "./keys.ts";
import { type Best, byPlace, type LeaderboardQuery, type Place, rankKey } from "./leaderboards.ts";
import type { Write } from "./write.ts";

export const EXACT_RANKS = 1_000;

/** How many entries there are whose `band` is this one. */
export interface Band {
  readonly band: number;
  readonly count: number;
}

/** A place among the first thousand; beyond them, the share of all that are as good, in per cent. */
export type Rank =
  | { readonly place: number }
  /** Null on a table with entries that the census has not counted. */
  | { readonly percentile: number | null };

/** The best entries of a leaderboard, up to `EXACT_RANKS`. */
export interface Leaders {
  readonly places: readonly Place[];
  /** Whether the census counts all of them. */
  readonly counted: boolean;
}

/** A band is named by the merit of one result in it, so that bands are in their table's order. */
export function bandOf(table: Table, { won, score, ms }: Finish): number {
  if (!isTimed(table)) return scoreBandOf(score);
  const time = table.ranking?.by === "time" && ms !== null ? timeBandOf(ms) : null;
  return meritOf({ won, score: scoreBandOf(score), ms: time });
}

/** The keys of the entry and the counter that go with a player's best, which is kept at `key`. */
export function keysOf(key: Deno.KvKey, best: Best): { entry: Deno.KvKey; counter?: Deno.KvKey } {
  const [table, period] = [String(key[2]), String(key[3])];
  const { bot, band } = best;
  return {
    entry: rankKey(bot, table, period, best),
    counter: band === undefined ? undefined : keys.census(bot, table, period, 0 - band),
  };
}

/** Stores a player's best, with its entry and its count. The write must check `key`. */
export function enlist(write: Write, key: Deno.KvKey, best: Best): void {
  const { entry, counter } = keysOf(key, best);
  write.set(key, best).set(entry, best);
  if (counter) write.count(counter, 1);
}

/** Takes all three away, on the same condition. A counter goes with the last entry that it counts. */
export async function unlist(
  db: Database,
  write: Write,
  key: Deno.KvKey,
  best: Best,
): Promise<void> {
  const { entry, counter } = keysOf(key, best);
  write.delete(key).delete(entry);
  if (!counter) return;
  const read = await db.get<Deno.KvU64>(counter);
  if ((read.value?.value ?? 0n) > 1n) write.count(counter, -1);
  else write.check(read).delete(counter);
}

export async function readLeaders(
  db: Database,
  { tables, period, bots }: LeaderboardQuery,
): Promise<Leaders> {
  const lists = await Promise.all(
    tables.map((table) => db.list<Best>({ prefix: keys.rank(bots, table, period) }, EXACT_RANKS)),
  );
  const bests = lists.flat().map(({ value }) => value).sort(byPlace).slice(0, EXACT_RANKS);
  return {
    places: bests.map(({ merit, at, run }) => ({ merit, at, run })),
    counted: bests.every(({ band }) => band !== undefined),
  };
}

/** The bands that have entries, best first. */
export async function readCensus(
  db: Database,
  { tables, period, bots }: LeaderboardQuery,
): Promise<Band[]> {
  const bands: Band[] = [];
  for (const table of tables) {
    for await (const page of db.pages<Deno.KvU64>({ prefix: keys.census(bots, table, period) })) {
      for (const { key, value } of page) {
        bands.push({ band: 0 - Number(key.at(-1)), count: Number(value.value) });
      }
    }
  }
  return bands.filter(({ count }) => count > 0).sort((a, b) => b.band - a.band);
}

export function totalOf(bands: readonly Band[]): number {
  return bands.reduce((sum, { count }) => sum + count, 0);
}

/** A percentile counts the whole of the entry's own band, so it never flatters. */
export async function rankOf(
  best: Best,
  leaders: Leaders,
  census: () => Promise<readonly Band[]>,
): Promise<Rank> {
  const ahead = leaders.places.filter((place) =>
    place.run !== best.run && byPlace(place, best) < 0
  );
  if (ahead.length < EXACT_RANKS) return { place: ahead.length + 1 };
  const own = best.band;
  if (!leaders.counted || own === undefined) return { percentile: null };
  const bands = await census();
  const asGood = totalOf(bands.filter(({ band }) => band >= own));
  return { percentile: Math.ceil(100 * asGood / Math.max(1, totalOf(bands))) };
}
