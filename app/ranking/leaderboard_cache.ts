/**
 * Leaderboards are cached for two seconds, so that a crowd of readers costs about what one does.
 *
 * A change made through this process shows at once. One made through another process shows when the
 * cache expires, except to the player who made it: their own records are compared with the cached
 * page.
 */
import type { Database } from "../../store/kv/database.ts";
import { getPlayer, getPlayers } from "../../store/players/players.ts";
import {
  byPlace,
  getBests,
  type LeaderboardQuery,
  readBestsPage,
} from "../../store/ranking/bests.ts";
import type { ScoredResult } from "../../store/ranking/score_sheet.ts";
import { readSummary } from "../../store/ranking/summaries.ts";
import type { Player } from "../../store/records/players.ts";
import type { Best, Place, Summary } from "../../store/records/ranking.ts";
import { Cache } from "../cache.ts";
import { oncePerApp } from "../services.ts";

export const LEADERBOARD_LIFE_MS = 2_000;

/**
 * How long a viewer's own records are cached. It absorbs rapid reloads, but is too short for a
 * person to notice.
 */
const VIEWER_LIFE_MS = 250;

interface LeaderboardPage {
  readonly rows: readonly { readonly best: Best; readonly player: Player }[];
  readonly more: boolean;
}

/** The player who is looking at a leaderboard, and their best results on it. */
interface Viewer {
  readonly player: Player | null;
  readonly bests: readonly Best[];
}

const NOBODY: Viewer = { player: null, bests: [] };

async function loadPage(
  db: Database,
  query: LeaderboardQuery,
  after?: Place,
): Promise<LeaderboardPage> {
  const { bests, more } = await readBestsPage(db, query, after);
  const players = await getPlayers(db, bests.map(({ player }) => player));
  // A player whose deletion has begun has no record, and is left out.
  return {
    rows: bests.flatMap((best, at) => players[at] ? { best, player: players[at] } : []),
    more,
  };
}

async function loadViewer(
  db: Database,
  { tables, period, bots }: LeaderboardQuery,
  id: string,
): Promise<Viewer> {
  const player = await getPlayer(db, id);
  // A person is on the bots' leaderboard only for runs that were too fast. A bot is never on the
  // people's.
  const canBeListed = player && (bots || !player.bot);
  const bests = canBeListed ? await getBests(db, id, tables, period, bots && !player.bot) : [];
  return { player, bests: bests.filter((best) => best !== null) };
}

/**
 * Whether a cached page has the viewer's old name, or lacks a personal best of theirs that belongs
 * on it.
 */
function isOutOfDate(
  { rows, more }: LeaderboardPage,
  after: Place | undefined,
  id: string,
  viewer: Viewer,
): boolean {
  const last = rows.at(-1)?.best;
  const belongsHere = (best: Best): boolean =>
    (!after || byPlace(after, best) < 0 && after.run !== best.run) &&
    (!more || !last || byPlace(best, last) < 0);
  return rows.some(({ player }) => player.id === id && player.name !== viewer.player?.name) ||
    viewer.bests.some((best) =>
      belongsHere(best) && !rows.some((row) => row.best.run === best.run)
    );
}

/**
 * The cache key. Each table's id is followed by a space, so that entries can be invalidated by
 * table id.
 */
function cacheKeyOf({ tables, bots, period }: LeaderboardQuery): string {
  return `${tables.join(" ")} ${bots} ${period}`;
}

class LeaderboardCache {
  readonly #pages: Cache<LeaderboardPage>;
  readonly #summaries: Cache<Summary[]>;
  readonly #viewers: Cache<Viewer>;

  constructor(private readonly db: Database, now: () => number) {
    this.#pages = new Cache(400, LEADERBOARD_LIFE_MS, now);
    this.#summaries = new Cache(40, LEADERBOARD_LIFE_MS, now);
    this.#viewers = new Cache(1_000, VIEWER_LIFE_MS, now);
  }

  /**
   * The page that follows the place `after`, as the player with the id `viewerId` should see it.
   */
  async page(
    query: LeaderboardQuery,
    after?: Place,
    viewerId?: string,
  ): Promise<{ page: LeaderboardPage; viewer: Viewer }> {
    const key = cacheKeyOf(query);
    const read = async (): Promise<{ page: LeaderboardPage; viewer: Viewer }> => {
      const [page, viewer] = await Promise.all([
        this.#pages.get(`${key} ${JSON.stringify(after)}`, () => loadPage(this.db, query, after)),
        viewerId
          ? this.#viewers.get(`${viewerId} ${key}`, () => loadViewer(this.db, query, viewerId))
          : NOBODY,
      ]);
      return { page, viewer };
    };

    const cached = await read();
    if (!viewerId || !isOutOfDate(cached.page, after, viewerId, cached.viewer)) return cached;
    this.#invalidate(key, viewerId);
    return read();
  }

  /** The summary of each rank list that a leaderboard merges. */
  summaries(query: LeaderboardQuery): Promise<Summary[]> {
    const { tables, period, bots } = query;
    return this.#summaries.get(
      cacheKeyOf(query),
      () => Promise.all(tables.map((table) => readSummary(this.db, [bots, table, period]))),
    );
  }

  /** Call this when a run's result has been stored. */
  resultAdded({ table, record }: ScoredResult): void {
    this.#invalidate(`${table.id} `, record.owner);
  }

  /** Call this when a player's name has changed, or they have been deleted. */
  playerChanged(id: string): void {
    this.#invalidate("", id);
  }

  #invalidate(partOfKey: string, player: string): void {
    this.#pages.invalidate(partOfKey);
    this.#summaries.invalidate(partOfKey);
    this.#viewers.invalidate(player);
  }
}

export const leaderboardCacheOf = oncePerApp(({ db, now }) => new LeaderboardCache(db, now));
