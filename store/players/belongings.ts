/** The records that belong to a player, of every kind that `store/records/mod.ts` lists. */
import type { Database, Entry } from "../kv/database.ts";
import { groupsById } from "../kv/sorted_groups.ts";
import { Write } from "../kv/write.ts";
import { MEMBER, RACE_MADE } from "../records/contests.ts";
import { RECORD_KINDS } from "../records/mod.ts";
import { PLAYER, type Player } from "../records/players.ts";
import { HISTORY } from "../records/runs.ts";

const PLAYERS_KINDS = RECORD_KINDS.filter(({ belongsToPlayer }) => belongsToPlayer);

/** The kinds that hold something of a player's which cannot be worked out from their runs. */
const ORIGINAL_KINDS = PLAYERS_KINDS.filter(({ source }) => source === "original");

/** A player's original records for their download, by the name of each kind. `key` is what follows their id. */
export async function readBelongings(
  db: Database,
  player: string,
): Promise<Record<string, object[]>> {
  const lists = ORIGINAL_KINDS.map(async (kind) => {
    const records = groupsById<object>(db, kind, player, player).take(player);
    return [
      kind.name,
      await Array.fromAsync(records, ({ key, value }) => ({ key: key.slice(2), value })),
    ];
  });
  return Object.fromEntries(await Promise.all(lists));
}

/**
 * Deletes every record that belongs to a player. Those that other records refer to must have been
 * dealt with first.
 */
export async function deleteBelongings(db: Database, player: string): Promise<void> {
  for (const kind of PLAYERS_KINDS) await db.clear(kind.key(player));
  // Listing by a prefix skips the key that equals the prefix. A kind with one record for each
  // player uses exactly that key, so it is deleted separately.
  await db.commit(
    PLAYERS_KINDS.reduce((write, kind) => write.delete(kind.key(player)), new Write()),
  );
}

/** A player, and what is theirs. */
export interface Holdings {
  readonly entry: Entry<Player>;
  /** The ids of their runs, and of the races that they made. */
  readonly ids: readonly string[];
  /** The series of races that they have joined. */
  readonly series: readonly string[];
  readonly hasOtherRecords: boolean;
}

export async function* walkHoldings(db: Database): AsyncGenerator<Holdings> {
  for await (const page of db.pages({ prefix: PLAYER.key() })) {
    // These are read after the page of players. Any run or race that they miss was made later, and
    // making it changed its player's record.
    const [first, last] = [page[0].value.id, page[page.length - 1].value.id];
    const runs = groupsById<{ run: string }>(db, HISTORY, first, last);
    const otherKinds = ORIGINAL_KINDS.filter((kind) => kind !== MEMBER);
    const [races, joined, ...others] = [RACE_MADE, MEMBER, ...otherKinds].map((kind) =>
      groupsById(db, kind, first, last)
    );
    for (const entry of page) {
      const { id } = entry.value;
      const runIds = await Array.fromAsync(runs.take(id), ({ value }) => value.run);
      const raceIds = await Array.fromAsync(races.take(id), ({ key }) => String(key.at(-1)));
      const series = await Array.fromAsync(joined.take(id), ({ key }) => String(key.at(-1)));
      const records = await Promise.all(others.map((groups) => Array.fromAsync(groups.take(id))));
      yield {
        entry,
        ids: [...runIds, ...raceIds],
        series,
        hasOtherRecords: records.flat().length > 0,
      };
    }
  }
}
