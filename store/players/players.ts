/** Reading and changing players. */
import { CONFLICT, untilSettled } from "../kv/conflicts.ts";
import type { Database, Entry } from "../kv/database.ts";
import { Write } from "../kv/write.ts";
import { PLAYER, type Player } from "../records/players.ts";

/** Thrown when a player has been deleted while their request was under way. */
export class PlayerGone extends Error {}

/** A player who may not be in the database yet. A new one is stored with the first thing that they do. */
export interface MaybeNewPlayer {
  readonly player: Player;
  readonly isNew: boolean;
}

export async function getPlayer(db: Database, id: string | undefined): Promise<Player | null> {
  return id === undefined ? null : (await db.get(PLAYER.key(id))).value;
}

/** The players with these ids, in order, with null for any that do not exist. */
export async function getPlayers(db: Database, ids: readonly string[]): Promise<(Player | null)[]> {
  return (await db.getMany(ids.map((id) => PLAYER.key(id)))).map(({ value }) => value);
}

/**
 * Reads a player's record again, so that a write can check it. A player who is not stored yet is
 * returned as given, with no versionstamp.
 */
export async function getPlayerToChange(
  db: Database,
  { player, isNew }: MaybeNewPlayer,
): Promise<Entry<Player>> {
  const entry = await db.get(PLAYER.key(player.id));
  if (!entry.value && !isNew) throw new PlayerGone();
  return { ...entry, value: entry.value ?? player };
}

/** Replaces a player's record with the result of `change`, and returns the new record. */
export function updatePlayer(
  db: Database,
  who: MaybeNewPlayer,
  change: (player: Player) => Player,
): Promise<Player> {
  return untilSettled(async () => {
    const entry = await getPlayerToChange(db, who);
    const updated = change(entry.value);
    return await db.commit(new Write().check(entry).set(entry.key, updated)) ? updated : CONFLICT;
  });
}

/** Every player in the database, in the order of their ids. */
export function walkPlayers(db: Database): AsyncGenerator<Entry<Player>> {
  return db.walk({ prefix: PLAYER.key() });
}
