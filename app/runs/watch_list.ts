/** The watch list: one run in play for each player, except players who have chosen to be left off it. */
import type { Database } from "../../store/kv/database.ts";
import { getPlayers } from "../../store/players/players.ts";
import type { Player } from "../../store/records/players.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { walkInPlay } from "../../store/runs/in_play.ts";
import { getRuns } from "../../store/runs/runs.ts";
import { Cache } from "../cache.ts";
import { isWatchable } from "../purposes/mod.ts";
import { oncePerApp, type Services } from "../services.ts";

export const MAX_LISTED = 40;

/** At most this many entries of each index are looked through. */
const MAX_SCANNED = 2_000;

/** Of one player's runs in play, this many are read to find the one that they moved in last. */
const RUNS_COMPARED = 3;

export interface WatchListRow {
  readonly record: RunRecord;
  readonly player: Player;
}

/** At least `wanted` rows of people or of bots, if there are that many. */
async function findRows(
  db: Database,
  bots: boolean,
  wanted: number,
  now: number,
): Promise<WatchListRow[]> {
  const rows = new Map<string, WatchListRow>();
  const runsMet = new Map<string, number>();
  let scanned = 0;
  for await (const page of walkInPlay(db, bots, now, MAX_LISTED)) {
    const worthReading = page.filter(({ owner }) => {
      runsMet.set(owner, (runsMet.get(owner) ?? 0) + 1);
      return runsMet.get(owner)! <= RUNS_COMPARED;
    });
    const records = (await getRuns(db, worthReading.map(({ run }) => run))).filter(isWatchable);
    const players = await getPlayers(db, records.map(({ owner }) => owner));
    for (const [at, record] of records.entries()) {
      const [player, other] = [players[at], rows.get(record.owner)?.record];
      if (!player || player.unlisted || (other && other.activeAt >= record.activeAt)) continue;
      rows.set(record.owner, { record, player });
    }
    scanned += page.length;
    if (rows.size >= wanted || scanned >= MAX_SCANNED) break;
  }
  return [...rows.values()];
}

async function loadWatchList(db: Database, now: number): Promise<WatchListRow[]> {
  const people = await findRows(db, false, MAX_LISTED, now);
  const room = MAX_LISTED - people.length;
  const bots = room > 0 ? await findRows(db, true, room, now) : [];
  const byPlayer = new Map([...people, ...bots].map((row) => [row.player.id, row]));
  return [...byPlayer.values()]
    .sort(({ record: a }, { record: b }) =>
      Number(a.bot) - Number(b.bot) || b.activeAt - a.activeAt
    )
    .slice(0, MAX_LISTED);
}

const WATCH_LIST_LIFE_MS = 1_000;

export const watchListCacheOf = oncePerApp(({ now }) =>
  new Cache<WatchListRow[]>(2, WATCH_LIST_LIFE_MS, now)
);

/** The list, which may be a second old. People come before bots, and later moves before earlier ones. */
export function readWatchList(services: Services): Promise<WatchListRow[]> {
  return watchListCacheOf(services).get("", () => loadWatchList(services.db, services.now()));
}
