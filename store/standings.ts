/** Reading a race's standings, once or as they change. */
import { isOpen, type Race } from "../engine/contest.ts";
import type { Database } from "./database.ts";
import { type Follow, followRecord } from "./follow.ts";
import { keys } from "./keys.ts";
import type { Naming } from "./names.ts";
import { getPlayers } from "./players.ts";
import { getRace } from "./races.ts";
import { byStanding, type Entrant, getLeader, listSeats } from "./seats.ts";

/** However many racers there are, one process reads a race that it follows at most this often. */
const READ_GAP_MS = 500;

export interface Standings {
  readonly race: Race;
  /** Greater in any reading that this process began later. */
  readonly reading: number;
  readonly maker: Naming | null;
  /** Best first. */
  readonly entrants: readonly (Entrant & { readonly naming: Naming })[];
  /** Who has won the races of its line, most wins first. Empty before the first rematch. */
  readonly tally: readonly { readonly naming: Naming; readonly wins: number }[];
}

let readings = 0;

/** A race counts for its leader once it has closed, has a rematch, or has rivals who have all ended. */
function isDecided(race: Race, entrants: readonly Entrant[], now: number): boolean {
  if (!isOpen(race, now) || race.next !== null) return true;
  return entrants.length > 1 && entrants.every(({ end }) => end);
}

/** A player whose deletion has begun is left out of everything. */
export async function readStandings(
  db: Database,
  id: string,
  now: number,
): Promise<Standings | null> {
  const reading = ++readings;
  const [race, seats] = await Promise.all([getRace(db, id), listSeats(db, id)]);
  if (!race) return null;
  const entrants = seats.map(({ value }) => value).sort(byStanding);
  const leaders = await Promise.all(race.earlier.map((earlier) => getLeader(db, earlier)));
  if (leaders.length > 0 && isDecided(race, entrants, now)) leaders.push(entrants[0]);
  const winners = leaders.flatMap((leader) => leader?.end ? leader.player : []);

  const ids = new Set([...entrants.map(({ player }) => player), ...winners]);
  if (race.maker) ids.add(race.maker);
  const namings = new Map<string | null, Naming>();
  for (const player of await getPlayers(db, [...ids])) if (player) namings.set(player.id, player);
  const isPresent = (player: string): boolean => namings.has(player);
  return {
    race,
    reading,
    maker: namings.get(race.maker) ?? null,
    entrants: entrants.filter(({ player }) => isPresent(player))
      .map((entrant) => ({ ...entrant, naming: namings.get(entrant.player)! })),
    tally: [...Map.groupBy(winners.filter(isPresent), (player) => player)]
      .map(([player, wins]) => ({ naming: namings.get(player)!, wins: wins.length }))
      .sort((a, b) => b.wins - a.wins),
  };
}

/** Reads the standings again whenever the race's pulse has changed, or its time has run out. */
export function followStandings(db: Database, race: Race, now: () => number): Follow<Standings> {
  return function follow(pollMs, onRead) {
    let seen: string | undefined;
    let isDue = false;
    let isReading = false;
    let stopped = false;

    async function catchUp(): Promise<void> {
      isReading = true;
      while (isDue && !stopped) {
        isDue = false;
        try {
          const standings = await readStandings(db, race.id, now());
          if (!stopped) onRead(standings);
        } catch {
          // The next poll will look like a change, and try again.
          seen = undefined;
        }
        if (!stopped) await new Promise((resolve) => rest = setTimeout(resolve, READ_GAP_MS));
      }
      isReading = false;
    }

    let rest: ReturnType<typeof setTimeout> | undefined;
    const stop = followRecord<{ beat: string }>(db, keys.pulse(race.line))(pollMs, (pulse) => {
      const state = `${pulse?.beat} ${isOpen(race, now())}`;
      if (state === seen) return;
      seen = state;
      isDue = true;
      if (!isReading) catchUp();
    });
    return () => {
      stopped = true;
      clearTimeout(rest);
      stop();
    };
  };
}
