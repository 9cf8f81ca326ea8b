/**
 * A host's wall, which shows every racer's board. Nothing tells one process that another has taken a
 * move, so each refresh reads every run on the screen that is still in play. The rest of this file
 * keeps those reads few.
 */
import QuickLRU from "quick-lru";
import { MINUTE } from "../../engine/calendar.ts";
import { isOpen } from "../../engine/contest.ts";
import type { Race } from "../../store/records/contests.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { getRuns } from "../../store/runs/runs.ts";
import { BOARDS_A_SCREEN, type WallScene } from "../../views/race/wall/scene.ts";
import { Problem } from "../problem.ts";
import { sceneOf } from "../runs/scene.ts";
import { oncePerApp, type Services } from "../services.ts";
import { isHost } from "./find_race.ts";
import { raceSceneOf } from "./race_scene.ts";
import { findStandings, type Standings } from "./standings.ts";

const LEAST_REFRESH_SECONDS = 2;

/**
 * A wall with many runs in play is refreshed less often, so that it reads no more runs a second than
 * this. It is quiet once nobody on it has moved for `QUIET_MS`.
 */
const RUNS_READ_A_SECOND = { busy: 10, quiet: 2 };
const QUIET_MS = MINUTE;

/** A wall must not pause while a teacher talks, since it would then miss the next round. */
const IDLE_MS = 60 * MINUTE;

/** Runs that need not be read again, because they have ended or their race has closed. */
const settledRunsOf = oncePerApp(() => new QuickLRU<string, RunRecord>({ maxSize: 400 }));

/** A race's standings, if the player with the id `asker` is its host. */
export async function findHostedStandings(
  services: Services,
  id: string,
  asker?: string,
): Promise<Standings> {
  const standings = await findStandings(services, id);
  if (isHost(standings.race, asker)) return standings;
  throw new Problem(
    "forbidden",
    standings.race.live?.hasHost
      ? "Only this race's host can see its wall, since the wall shows every racer's board."
      : "Only a host can see a wall of every racer's board, and this race has no host.",
  );
}

async function readRuns(
  services: Services,
  race: Race,
  ids: readonly string[],
): Promise<Map<string, RunRecord>> {
  const [settled, hasClosed] = [settledRunsOf(services), !isOpen(race, services.now())];
  // The close can change what a finished board shows, so every run is read once more after it.
  const keyOf = (id: string): string => `${id} ${hasClosed}`;
  const known = ids.flatMap((id) => settled.get(keyOf(id)) ?? []);
  const read = await getRuns(services.db, ids.filter((id) => !settled.has(keyOf(id))));
  for (const record of read) {
    if (hasClosed || record.run.outcome) settled.set(keyOf(record.id), record);
  }
  return new Map([...known, ...read].map((record) => [record.id, record]));
}

/** The seconds until the next refresh, or null if the wall is to pause. */
function refreshSecondsOf(
  race: Race,
  runs: readonly RunRecord[],
  openedAt: number,
  now: number,
): number | null {
  const times = [openedAt, race.live?.startsAt ?? 0, ...runs.map(({ activeAt }) => activeAt)];
  const quietMs = now - Math.max(...times);
  if (quietMs >= IDLE_MS) return null;
  const toRead = isOpen(race, now) ? runs.filter(({ run }) => !run.outcome).length : 0;
  const rate = RUNS_READ_A_SECOND[quietMs < QUIET_MS ? "busy" : "quiet"];
  return Math.max(LEAST_REFRESH_SECONDS, Math.ceil(toRead / rate));
}

/**
 * One screen of the wall. Everyone in the lobby has a place, in the order in which they joined, so
 * no board moves as others enter or overtake. A page past the last gives the last, since racers can
 * be removed while it is open. `openedAt` is when the host opened the wall, or came back to it.
 */
export async function readWall(
  services: Services,
  standings: Standings,
  askedPage: number,
  openedAt: number,
): Promise<WallScene> {
  const { lobby, entries } = standings;
  const pages = Math.max(1, Math.ceil(lobby.length / BOARDS_A_SCREEN));
  const page = Math.min(askedPage, pages);
  const runIds = new Map(entries.map(({ player, run }) => [player, run]));
  const members = lobby.slice((page - 1) * BOARDS_A_SCREEN, page * BOARDS_A_SCREEN);
  const runs = await readRuns(
    services,
    standings.race,
    members.flatMap(({ player }) => runIds.get(player) ?? []),
  );
  const race = raceSceneOf(services, standings);
  return {
    race,
    page,
    pages,
    places: members.map(({ player, name }) => {
      const record = runs.get(runIds.get(player) ?? "");
      const racer = race.racers.find(({ run }) => run === record?.id);
      return { name, entered: record && racer && { racer, scene: sceneOf(services, record) } };
    }),
    openedAt,
    refreshSeconds: refreshSecondsOf(standings.race, [...runs.values()], openedAt, services.now()),
  };
}
