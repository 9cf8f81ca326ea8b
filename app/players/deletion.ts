/**
 * Deleting a player. The first step deletes their record and leaves a marker, in one write. From
 * then on no page shows them and they can start nothing. Every later step can be repeated, so a
 * deletion that was interrupted is finished by running it again.
 */
import { removeMember, walkMembers } from "../../store/contests/members.ts";
import { updateRace, walkRacesMade } from "../../store/contests/races.ts";
import { CONFLICT, untilSettled } from "../../store/kv/conflicts.ts";
import type { Database, Entry } from "../../store/kv/database.ts";
import { Write } from "../../store/kv/write.ts";
import { deleteBelongings } from "../../store/players/belongings.ts";
import { clearScores } from "../../store/ranking/scores.ts";
import { DELETION_UNDER_WAY, PLAYER, type Player } from "../../store/records/players.ts";
import { HISTORY } from "../../store/records/runs.ts";
import { deletePast } from "../../store/runs/past.ts";
import { getRunEntry } from "../../store/runs/runs.ts";
import { closeRace } from "../races/races.ts";
import { deleteRun } from "../runs/removal.ts";
import type { GameStore } from "../services.ts";
import { announceToRaces } from "./profile.ts";

/**
 * Begins a player's deletion, unless they have done something since this record was read. Returns
 * whether it began.
 */
export async function beginDeletionIfUnchanged(
  db: Database,
  entry: Entry<Player>,
): Promise<boolean> {
  const write = new Write().check(entry).delete(entry.key).set(
    DELETION_UNDER_WAY.key(entry.value.id),
    {},
  );
  return await db.commit(write) !== undefined;
}

/** Begins a player's deletion, and returns whether there is anything for `finishDeletion` to do. */
export function beginDeletion(db: Database, id: string): Promise<boolean> {
  return untilSettled(async () => {
    const entry = await db.get(PLAYER.key(id));
    if (!entry.value) return isBeingDeleted(db, id);
    return await beginDeletionIfUnchanged(db, { ...entry, value: entry.value }) || CONFLICT;
  });
}

export async function isBeingDeleted(db: Database, id: string): Promise<boolean> {
  return (await db.get(DELETION_UNDER_WAY.key(id))).value !== null;
}

/**
 * Deletes all the data of a player whose deletion has begun, and returns how many runs they had.
 */
export async function finishDeletion(store: GameStore, id: string, now: number): Promise<number> {
  const { db } = store;
  let runs = 0;
  await announceToRaces(db, id);
  await clearScores(db, id);
  for await (const { key, value: { run } } of db.walk({ prefix: HISTORY.key(id) })) {
    await untilSettled(async () => {
      const entry = await getRunEntry(db, run);
      if (!entry.value) return deletePast(db, run, key);
      if (!await deleteRun(db, { ...entry, value: entry.value })) return CONFLICT;
    });
    runs++;
  }
  // One of their runs may have ended, and scored, while the others were being deleted.
  await clearScores(db, id);
  for await (const member of walkMembers(db, id)) await removeMember(db, member, { bar: false });
  // A race outlives its maker. A live one closes, since nobody else can run it.
  for await (const race of walkRacesMade(db, id)) {
    if (race.live) await closeRace(store, race.id, now);
    await updateRace(db, race.id, (old) => ({ ...old, maker: null }));
  }
  await deleteBelongings(db, id);
  await db.commit(new Write().delete(DELETION_UNDER_WAY.key(id)));
  return runs;
}

/** Finishes every deletion that was interrupted, and returns how many there were. */
export async function finishDeletions(store: GameStore, now: number): Promise<number> {
  let players = 0;
  for await (const { key: [, id] } of store.db.walk({ prefix: DELETION_UNDER_WAY.key() })) {
    await finishDeletion(store, String(id), now);
    players++;
  }
  return players;
}
