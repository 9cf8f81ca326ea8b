/**
 * The leaderboards and the watch list, kept for a moment so that a crowd costs about what one visitor does.
 * A change made through this process shows at once. One made through another shows when the moment
 * is over, except to the player who made it, whose own records are compared with what was kept.
 */
import { tableOf } from "../engine/catalog.ts";
import {
  type Best,
  byPlace,
  getBests,
  type LeaderboardPage,
  type LeaderboardQuery,
  readLeaderboard,
} from "./leaderboards.ts";
import type { Database } from "./database.ts";
import { Memo } from "./memo.ts";
import { getPlayer, type Player } from "./players.ts";
import type { RunRecord } from "./records.ts";
import { type Listing, readWatchList } from "./watch_list.ts";

export const LEADERBOARD_LIFE_MS = 2_000;
export const WATCH_LIST_LIFE_MS = 1_000;

/** Long enough to blunt a loop of reloads, and too short for a person to change a thing and look. */
const OWN_LIFE_MS = 250;

/** Somebody who is looking at a leaderboard, and their bests on it. */
export interface Own {
  readonly player: Player | null;
  readonly bests: readonly Best[];
}

const NOBODY: Own = { player: null, bests: [] };

/** Whether a page lacks something that has since happened to the player with this id. */
function isBehind(
  { rows, more }: LeaderboardPage,
  query: LeaderboardQuery,
  id: string,
  own: Own,
): boolean {
  const misnamed = rows.some((row) => row.player === id && row.naming.name !== own.player?.name);
  const last = rows.at(-1);
  return misnamed || own.bests.some((best) =>
    !rows.some(({ run }) => run === best.run) &&
    (!query.after || byPlace(query.after, best) < 0 && query.after.run !== best.run) &&
    (!more || !last || byPlace(best, last) < 0)
  );
}

export class Listings {
  readonly #pages: Memo<LeaderboardPage>;
  readonly #own: Memo<Own>;
  readonly #watchList: Memo<Listing[]>;

  constructor(private readonly db: Database, private readonly now: () => number) {
    this.#pages = new Memo(400, LEADERBOARD_LIFE_MS, now);
    this.#own = new Memo(1_000, OWN_LIFE_MS, now);
    this.#watchList = new Memo(2, WATCH_LIST_LIFE_MS, now);
  }

  watchList(): Promise<Listing[]> {
    return this.#watchList.get("", () => readWatchList(this.db, this.now()));
  }

  /** A page of a leaderboard, as the player with the id `asker` should see it. */
  async leaderboard(
    query: LeaderboardQuery,
    asker?: string,
  ): Promise<{ page: LeaderboardPage; own: Own }> {
    const tables = query.tables.map((table) => `${query.bots} ${table}`).join();
    const pageKey = `${tables} ${query.period} ${JSON.stringify(query.after)}`;
    const ownKey = `${asker} ${tables} ${query.period}`;
    const read = async (): Promise<{ page: LeaderboardPage; own: Own }> => {
      const [page, own] = await Promise.all([
        this.#pages.get(pageKey, () => readLeaderboard(this.db, query)),
        asker ? this.#own.get(ownKey, () => this.#readOwn(query, asker)) : NOBODY,
      ]);
      return { page, own };
    };

    const kept = await read();
    if (!asker || !isBehind(kept.page, query, asker, kept.own)) return kept;
    this.#pages.forget(pageKey);
    this.#own.forget(ownKey);
    return read();
  }

  async #readOwn({ tables, period, bots }: LeaderboardQuery, id: string): Promise<Own> {
    const player = await getPlayer(this.db, id);
    const bests = player?.bot === bots ? await getBests(this.db, id, tables, period) : [];
    return { player, bests: bests.filter((best) => best !== null) };
  }

  /** Call when a run has ended. */
  runEnded({ owner, bot, ranked, run }: RunRecord): void {
    if (!ranked) return;
    this.#pages.forget(`${bot} ${tableOf(run)}`);
    this.#own.forget(owner);
  }

  /** Call when a player's name or privacy has changed, or they have gone. */
  playerChanged(id: string): void {
    this.#pages.forget();
    this.#watchList.forget();
    this.#own.forget(id);
  }
}
