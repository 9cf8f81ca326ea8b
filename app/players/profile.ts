/** Changing a player's name or privacy, and letting everything that shows them know. */
import { walkRacedRuns } from "../../store/contests/attempts.ts";
import { isRaceRun } from "../../store/contests/entries.ts";
import { walkMembers } from "../../store/contests/members.ts";
import { writeRaceChange } from "../../store/contests/race_changes.ts";
import { walkRacesMade } from "../../store/contests/races.ts";
import { BulkWriter } from "../../store/kv/bulk_writer.ts";
import type { Database } from "../../store/kv/database.ts";
import { Write } from "../../store/kv/write.ts";
import { getPlayer, updatePlayer } from "../../store/players/players.ts";
import type { Player } from "../../store/records/players.ts";
import { leaderboardCacheOf } from "../ranking/leaderboard_cache.ts";
import { watchListCacheOf } from "../runs/watch_list.ts";
import type { Services } from "../services.ts";
import { ownNameOf, publicName, withTypedName } from "./names.ts";
import { nextNameTime } from "./numbered_names.ts";
import { readName } from "./typed_name.ts";
import type { Visitor } from "./visitors.ts";

/**
 * Logs a change in every race that a player has joined, entered or made, so that each process which shows
 * that race reads their name again.
 */
export async function announceToRaces(db: Database, player: string): Promise<void> {
  const writer = new BulkWriter(db);
  const announced = new Set<string>();
  for await (const { series, place } of walkMembers(db, player)) {
    if (place === null) continue;
    announced.add(series);
    await writer.add(writeRaceChange(new Write(), series, { place, renamed: true }));
  }
  // A series from before format 3 has no members, so each of the player's entries is named instead.
  for await (const runs of walkRacedRuns(db, player)) {
    for (const { purpose: { race, entry } } of runs.filter(isRaceRun)) {
      if (!entry || announced.has(entry.series)) continue;
      await writer.add(
        writeRaceChange(new Write(), entry.series, { race, entry: entry.number, renamed: true }),
      );
    }
  }
  for await (const { id, series } of walkRacesMade(db, player)) {
    await writer.add(writeRaceChange(new Write(), series, { race: id, renamed: true }));
  }
  await writer.flush();
}

/** Drops what this process has cached about a player, so that a change to them shows here at once. */
export function forgetCachedPlayer(services: Services, id: string): void {
  leaderboardCacheOf(services).playerChanged(id);
  watchListCacheOf(services).invalidate();
}

/** Stores a name, which `readName` has cleaned, or a choice of privacy, or both. It returns the changed player. */
export async function changeProfile(
  services: Services,
  visitor: Visitor,
  { name, unlisted }: { readonly name?: string; readonly unlisted?: boolean },
): Promise<Player> {
  const { db, names, now } = services;
  const player = await updatePlayer(db, visitor, (old) => ({
    ...name === undefined ? old : withTypedName(old, name, names),
    ...name !== undefined && name !== old.name && { namedAt: nextNameTime(services) },
    unlisted: unlisted ?? old.unlisted,
    activeAt: now(),
  }));
  if (visitor.isNew) return player;
  forgetCachedPlayer(services, player.id);
  if (name !== undefined) await announceToRaces(db, player.id);
  return player;
}

/**
 * Does something for a visitor who may have sent a name along with the request. The name is kept only
 * if `act` succeeds. `notice` is set if others will not be shown that name, and says why.
 */
export async function actWithName<Outcome>(
  services: Services,
  visitor: Visitor,
  typed: string | undefined,
  act: (visitor: Visitor) => Promise<Outcome>,
): Promise<{ result: Outcome; notice?: string }> {
  if (typed === undefined) return { result: await act(visitor) };
  const name = readName(typed);
  // A new player is stored, with this name, by whatever `act` does.
  const player = withTypedName(visitor.player, name, services.names);
  const result = await act({ ...visitor, player });
  if (!visitor.isNew && player.name !== visitor.player.name) {
    await changeProfile(services, visitor, { name });
  }
  return { result, notice: (await ownNameOf(player, services.names)).notice };
}

/** The public name of the player with this id, even if their deletion is under way. */
export async function nameOfPlayer(services: Services, id: string): Promise<string> {
  return nameOrDeparted(services, await getPlayer(services.db, id));
}

/** As `nameOfPlayer`, for a record that has been read already. */
export async function nameOrDeparted({ names }: Services, player: Player | null): Promise<string> {
  return player ? await publicName(player, names) : "A departed player";
}
