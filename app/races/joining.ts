/** Who may join a series of races, and taking a place in a live race's lobby. */
import { isOpen, MAX_RACERS } from "../../engine/contest.ts";
import { getMember, readRoster, writeOfNewMember } from "../../store/contests/members.ts";
import { getLatestRace } from "../../store/contests/races.ts";
import { CONFLICT, untilSettled } from "../../store/kv/conflicts.ts";
import { Write } from "../../store/kv/write.ts";
import { getPlayerToChange } from "../../store/players/players.ts";
import type { Race } from "../../store/records/contests.ts";
import type { Player } from "../../store/records/players.ts";
import { nextNameTime } from "../players/numbered_names.ts";
import type { Visitor } from "../players/visitors.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { isHost } from "./find_race.ts";

/** Each race by link holds 200, but they need not be the same 200, so its series has no limit. */
const UNLIMITED_PLACES = 2 ** 32;

/**
 * A free number below 200. It is picked at random, since people who come at once would all conflict
 * over the lowest.
 */
export function pickFreeNumber(taken: ReadonlyMap<number, unknown>): number {
  const free = Array.from({ length: MAX_RACERS }, (_, number) => number).filter((number) =>
    !taken.has(number)
  );
  if (free.length === 0) {
    throw new Problem("conflict", `This race is full: it holds ${MAX_RACERS} players.`);
  }
  return free[Math.floor(Math.random() * free.length)];
}

export function checkOpen(race: Race, now: number): void {
  if (!isOpen(race, now)) throw new Problem("conflict", "This race has closed.");
}

export function checkAllowed(race: Race, player: Player): void {
  if (isHost(race, player.id)) {
    throw new Problem("forbidden", "A host can see every board, and so cannot enter.");
  }
  if (player.bot && !race.allowsBots) {
    throw new Problem("forbidden", "This race's maker has not allowed bots.");
  }
}

/**
 * A player's place in a race's series, and a write to commit with whatever relies on it. The write
 * stores a new member, or checks that an old one has not been barred meanwhile.
 */
export async function decidePlace(
  services: Services,
  { series, live }: Race,
  player: string,
  isRepeat: boolean,
): Promise<{ place: number; write: Write }> {
  // The first attempt guesses a free place, to save reading the roster. That is read before the
  // member, since a duplicate of this very request may be taking the last place.
  const taken = isRepeat && live ? await readRoster(services.db, series) : new Map();
  const member = await getMember(services.db, player, series);
  if (member.value) {
    const { place } = member.value;
    if (place !== null) return { place, write: new Write().check(member) };
    throw new Problem("forbidden", "This race's maker has removed you, and you cannot join again.");
  }
  const place = live ? pickFreeNumber(taken) : Math.floor(Math.random() * UNLIMITED_PLACES);
  const joinedAt = nextNameTime(services);
  return { place, write: writeOfNewMember({ player, series, joinedAt, place }) };
}

export function checkLive(race: Race): NonNullable<Race["live"]> {
  if (race.live) return race.live;
  throw new Problem("conflict", "This race is not live, so it has no lobby. Enter it at any time.");
}

/** Takes a place in a live race, and returns its latest round. Joining twice is no error. */
export async function joinRace(services: Services, visitor: Visitor, named: Race): Promise<Race> {
  const { db, limiter, now } = services;
  checkLive(named);
  const race = await getLatestRace(db, named);
  checkOpen(race, now());
  checkAllowed(race, visitor.player);
  limiter.count("joins", visitor.client);
  let attempts = 0;
  return untilSettled(async () => {
    const [player, { write }] = await Promise.all([
      getPlayerToChange(db, visitor),
      decidePlace(services, race, visitor.player.id, attempts++ > 0),
    ]);
    write.check(player).set(player.key, { ...player.value, activeAt: now() });
    return await db.commit(write) ? race : CONFLICT;
  });
}
