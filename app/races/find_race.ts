/** Finding the race that a request names. */
import { isOpen } from "../../engine/contest.ts";
import { getRace } from "../../store/contests/races.ts";
import type { Database } from "../../store/kv/database.ts";
import type { Race } from "../../store/records/contests.ts";
import { Problem } from "../problem.ts";

export function noSuchRace(): Problem {
  return new Problem(
    "not found",
    "There is no such race. It may have been deleted since it closed.",
  );
}

export async function findRace(db: Database, id: string): Promise<Race> {
  const race = await getRace(db, id);
  if (!race) throw noSuchRace();
  return race;
}

/** The race, if the player with the id `asker` made it. */
export async function findOwnRace(db: Database, id: string, asker?: string): Promise<Race> {
  const race = await findRace(db, id);
  if (race.maker !== asker) throw new Problem("forbidden", "Only a race's maker can do that.");
  return race;
}

/** Whether the player with this id hosts the race. A host sees every run in it, and cannot enter. */
export function isHost({ live, maker }: Race, player?: string): boolean {
  return live?.hasHost === true && maker === player;
}

/** Whether there is nothing more to follow in a race. A closed round may still get a next one. */
export function isSettled(race: Race, now: number): boolean {
  return !isOpen(race, now) && (!race.live || race.next !== null || race.maker === null);
}
