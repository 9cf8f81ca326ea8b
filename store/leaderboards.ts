/** Reading the leaderboards. */
import { type Database, keyAfter } from "./database.ts";
import { keys } from "./keys.ts";
import type { Naming } from "./names.ts";
import { getPlayers } from "./players.ts";

const PAGE_ROWS = 20;

/** The spans of time that a table is kept for. */
export const periods = {
  all: "all",
  week: (monday: string): string => `week ${monday}`,
  day: (day: string): string => `day ${day}`,
} as const;

/** Where a result stands in a table: higher first, then earlier. */
export interface Place {
  /** In a timed table, as `merit.ts` has it. In any other it is the score. */
  readonly merit: number;
  readonly at: number;
  /** For a streak, its last win. */
  readonly run: string;
}

/** A player's best in one table and period. */
export interface Best extends Place {
  readonly player: string;
  readonly bot: boolean;
  readonly mode: string;
  readonly score: number;
  readonly won?: boolean;
  readonly ms: number | null;
  /** The day that it counts on. A daily's may be the one before `at`. */
  readonly day: string;
  /** The band of the census that counts it. One that format 1 stored is in none. */
  readonly band?: number;
}

export interface Row extends Best {
  readonly naming: Naming;
}

export interface LeaderboardPage {
  readonly rows: readonly Row[];
  readonly more: boolean;
}

export interface LeaderboardQuery {
  readonly tables: readonly string[];
  readonly period: string;
  readonly bots: boolean;
  /** The last place of the page before. */
  readonly after?: Place;
}

export function rankKey(bot: boolean, table: string, period: string, place: Place): Deno.KvKey {
  return keys.rank(bot, table, period, 0 - place.merit, place.at, place.run);
}

export function byPlace(a: Place, b: Place): number {
  return b.merit - a.merit || a.at - b.at || (a.run < b.run ? -1 : 1);
}

/** One page, read by key range, so its cost does not depend on how long the leaderboard is. */
export async function readLeaderboard(
  db: Database,
  { tables, period, bots, after }: LeaderboardQuery,
): Promise<LeaderboardPage> {
  const lists = await Promise.all(tables.map((table) => {
    const prefix = keys.rank(bots, table, period);
    const start = after && keyAfter(rankKey(bots, table, period, after));
    return db.list<Best>(start ? { prefix, start } : { prefix }, PAGE_ROWS + 1);
  }));
  const bests = lists.flat().map(({ value }) => value).sort(byPlace);
  const page = bests.slice(0, PAGE_ROWS);
  const players = await getPlayers(db, page.map(({ player }) => player));
  const rows = page.flatMap((best, at) => players[at] ? { ...best, naming: players[at] } : []);
  return { rows, more: bests.length > PAGE_ROWS };
}

/** Where a player's best is kept. `apart` is for that of a person's runs which rank with the bots. */
export function bestKey(player: string, table: string, period: string, apart = false): Deno.KvKey {
  return apart ? keys.best(player, table, period, "bots") : keys.best(player, table, period);
}

/** A player's best in each table, or null. */
export async function getBests(
  db: Database,
  player: string,
  tables: readonly string[],
  period: string,
  apart = false,
): Promise<(Best | null)[]> {
  const entries = await db.getMany<Best>(
    tables.map((table) => bestKey(player, table, period, apart)),
  );
  return entries.map(({ value }) => value);
}
