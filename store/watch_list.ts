/** The watch list: one run in play for each player, people first. */
import type { Database } from "./database.ts";
import { isLive, walkLive } from "./live.ts";
import { getPlayers, type Player } from "./players.ts";
import type { RunRecord } from "./records.ts";
import { getRuns } from "./runs.ts";

export const MOST_LISTED = 40;

/** How many entries of each index are looked through for them, at the most. */
const MOST_SCANNED = 2_000;

/** Of one player's runs in play, this many are read to find the one last moved in. */
const RUNS_COMPARED = 3;

export interface Listing {
  readonly record: RunRecord;
  readonly player: Player;
}

async function listKind(
  db: Database,
  bots: boolean,
  wanted: number,
  now: number,
): Promise<Listing[]> {
  const listings = new Map<string, Listing>();
  const runsMet = new Map<string, number>();
  let scanned = 0;
  for await (const page of walkLive(db, bots, now, MOST_LISTED)) {
    const worthReading = page.filter(({ run, owner = run }) => {
      runsMet.set(owner, (runsMet.get(owner) ?? 0) + 1);
      return runsMet.get(owner)! <= RUNS_COMPARED;
    });
    const records = (await getRuns(db, worthReading.map(({ run }) => run))).filter(isLive);
    const players = await getPlayers(db, records.map(({ owner }) => owner));
    for (const [at, record] of records.entries()) {
      const [player, rival] = [players[at], listings.get(record.owner)?.record];
      if (!player || player.unlisted || (rival && rival.activeAt >= record.activeAt)) continue;
      listings.set(record.owner, { record, player });
    }
    scanned += page.length;
    if (listings.size >= wanted || scanned >= MOST_SCANNED) break;
  }
  return [...listings.values()];
}

/** Latest first within people and within bots, without players who keep their runs off the list. */
export async function readWatchList(db: Database, now: number): Promise<Listing[]> {
  const people = await listKind(db, false, MOST_LISTED, now);
  const room = MOST_LISTED - people.length;
  const bots = room > 0 ? await listKind(db, true, room, now) : [];
  const byPlayer = new Map([...people, ...bots].map((listing) => [listing.player.id, listing]));
  return [...byPlayer.values()]
    .sort(({ record: a }, { record: b }) =>
      Number(a.bot) - Number(b.bot) || b.activeAt - a.activeAt
    )
    .slice(0, MOST_LISTED);
}
