/** The leaderboards, and reading them. */
import { type Database, keyAfter } from "./database.ts";
import { keys } from "./keys.ts";
import type { Naming } from "./names.ts";
import { getPlayers } from "./players.ts";

export interface Board {
  readonly id: string;
  readonly game: string;
  /** Each mode is a table of its own; a board shows them merged. */
  readonly modes: readonly string[];
  readonly ranks: "score" | "streak";
}

export const BOARDS: readonly Board[] = [
  { id: "dungeon", game: "dungeon", modes: ["classic", "doom"], ranks: "score" },
  { id: "fair", game: "dungeon", modes: ["fair"], ranks: "score" },
  { id: "daily", game: "dungeon", modes: ["daily"], ranks: "score" },
  { id: "wumpus-classic", game: "wumpus", modes: ["classic"], ranks: "streak" },
  { id: "wumpus-shuffled", game: "wumpus", modes: ["shuffled"], ranks: "streak" },
  { id: "wumpus-lettered", game: "wumpus", modes: ["lettered"], ranks: "streak" },
];

const BOARD_PAGE = 20;

export function boardOf({ game, mode }: { game: string; mode: string }): Board | undefined {
  return BOARDS.find((board) => board.game === game && board.modes.includes(mode));
}

/** The spans of time that a table is kept for. */
export const periods = {
  all: "all",
  week: (monday: string): string => `week ${monday}`,
  day: (day: string): string => `day ${day}`,
} as const;

/** Where a score stands in a table: higher first, then earlier. */
export interface Place {
  readonly score: number;
  readonly at: number;
  /** For a streak, its last win. */
  readonly run: string;
}

/** A player's best in one table and period. */
export interface Best extends Place {
  readonly player: string;
  readonly bot: boolean;
  readonly mode: string;
}

export interface Row extends Best {
  readonly naming: Naming;
}

export interface BoardPage {
  readonly rows: readonly Row[];
  readonly more: boolean;
}

export interface BoardQuery {
  readonly tables: readonly string[];
  readonly period: string;
  readonly bots: boolean;
  /** The last place of the page before. */
  readonly after?: Place;
}

export function rankKey(bot: boolean, table: string, period: string, place: Place): Deno.KvKey {
  return keys.rank(bot, table, period, 0 - place.score, place.at, place.run);
}

export function byPlace(a: Place, b: Place): number {
  return b.score - a.score || a.at - b.at || (a.run < b.run ? -1 : 1);
}

/** One page, read by key range, so its cost does not depend on how long the board is. */
export async function readBoard(
  db: Database,
  { tables, period, bots, after }: BoardQuery,
): Promise<BoardPage> {
  const lists = await Promise.all(tables.map((table) => {
    const prefix = keys.rank(bots, table, period);
    const start = after && keyAfter(rankKey(bots, table, period, after));
    return db.list<Best>(start ? { prefix, start } : { prefix }, BOARD_PAGE + 1);
  }));
  const bests = lists.flat().map(({ value }) => value).sort(byPlace);
  const page = bests.slice(0, BOARD_PAGE);
  const players = await getPlayers(db, page.map(({ player }) => player));
  const rows = page.flatMap((best, at) => players[at] ? { ...best, naming: players[at] } : []);
  return { rows, more: bests.length > BOARD_PAGE };
}

/** A player's best in each table, or null. */
export async function getBests(
  db: Database,
  player: string,
  tables: readonly string[],
  period: string,
): Promise<(Best | null)[]> {
  const entries = await db.getMany<Best>(tables.map((table) => keys.best(player, table, period)));
  return entries.map(({ value }) => value);
}

/** Every entry of every board, with the period it stands in. */
export async function* walkBoards(db: Database): AsyncGenerator<Best & { period: string }> {
  for await (const page of db.pages<Best>({ prefix: keys.rank() })) {
    yield* page.map(({ key: [, , , period], value }) => ({ ...value, period: String(period) }));
  }
}
