/**
 * The leaderboards, the standings and the watch list, kept for a moment so that a crowd costs about
 * what one visitor does.
 * A change made through this process shows at once. One made through another shows when the moment
 * is over, except to the player who made it, whose own records are compared with what was kept.
 */
import type { Playable } from "../engine/catalog.ts";
import { raceIdOf } from "../engine/contest.ts";
import { type Band, type Leaders, type Rank, rankOf, readCensus, readLeaders } from "./census.ts";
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
import { tableOfRun } from "./scores.ts";
import { readStandings, type Standings } from "./standings.ts";
import { type Listing, readWatchList } from "./watch_list.ts";

export const LEADERBOARD_LIFE_MS = 2_000;
export const STANDINGS_LIFE_MS = 500;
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

/** `runMoved` finds what it must forget by any one table's part of this. */
function keyOf({ tables, bots, period }: LeaderboardQuery): string {
  return `${tables.map((table) => `${table} ${bots}`).join()} ${period}`;
}

export class Listings {
  readonly #leaders: Memo<Leaders>;
  readonly #census: Memo<Band[]>;
  readonly #standings: Memo<Standings | null>;
  readonly #pages: Memo<LeaderboardPage>;
  readonly #own: Memo<Own>;
  readonly #watchList: Memo<Listing[]>;

  constructor(private readonly db: Database, private readonly now: () => number) {
    this.#pages = new Memo(400, LEADERBOARD_LIFE_MS, now);
    this.#leaders = new Memo(40, LEADERBOARD_LIFE_MS, now);
    this.#census = new Memo(100, LEADERBOARD_LIFE_MS, now);
    this.#standings = new Memo(200, STANDINGS_LIFE_MS, now);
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
    const pageKey = `${keyOf(query)} ${JSON.stringify(query.after)}`;
    const ownKey = `${asker} ${keyOf(query)}`;
    const read = async (): Promise<{ page: LeaderboardPage; own: Own }> => {
      const [page, own] = await Promise.all([
        this.#pages.get(pageKey, () => readLeaderboard(this.db, query)),
        asker ? this.#own.get(ownKey, () => this.#readOwn(query, asker)) : NOBODY,
      ]);
      return { page, own };
    };

    const kept = await read();
    if (!asker || !isBehind(kept.page, query, asker, kept.own)) return kept;
    this.#forgetTable(keyOf(query));
    this.#own.forget(ownKey);
    return read();
  }

  async #readOwn({ tables, period, bots }: LeaderboardQuery, id: string): Promise<Own> {
    const player = await getPlayer(this.db, id);
    const isListed = player && (bots || !player.bot);
    const bests = isListed ? await getBests(this.db, id, tables, period, bots && !player.bot) : [];
    return { player, bests: bests.filter((best) => best !== null) };
  }

  /** Where a best stands on its leaderboard. It need not be among the entries that were kept. */
  async rank(query: LeaderboardQuery, best: Best): Promise<Rank> {
    const leaders = await this.#leaders.get(keyOf(query), () => readLeaders(this.db, query));
    return rankOf(best, leaders, () => this.census(query));
  }

  census(query: LeaderboardQuery): Promise<Band[]> {
    return this.#census.get(keyOf(query), () => readCensus(this.db, query));
  }

  /** A race's standings. They are read again if `isCurrent` finds the kept ones behind. */
  async standings(
    id: string,
    isCurrent: (standings: Standings) => boolean = () => true,
  ): Promise<Standings | null> {
    const read = (): Promise<Standings | null> =>
      this.#standings.get(id, () => readStandings(this.db, id, this.now()));
    const kept = await read();
    if (!kept || isCurrent(kept)) return kept;
    this.raceChanged(id);
    return read();
  }

  #forgetTable(key?: string): void {
    for (const memo of [this.#pages, this.#leaders, this.#census]) memo.forget(key);
  }

  /** Call when a race or any of its seats has changed. */
  raceChanged(id: string): void {
    this.#standings.forget(id);
  }

  /** Call when a run has taken moves. */
  runMoved(edition: Playable, record: RunRecord): void {
    const { owner, ranked, contest, run } = record;
    const race = raceIdOf(contest);
    if (race) this.raceChanged(race);
    if (!ranked || !run.outcome) return;
    this.#forgetTable(`${tableOfRun(edition, record).id} `);
    this.#own.forget(owner);
  }

  /** Call when a player's name or privacy has changed, or they have gone. */
  playerChanged(id: string): void {
    this.#forgetTable();
    this.#standings.forget();
    this.#watchList.forget();
    this.#own.forget(id);
  }
}
