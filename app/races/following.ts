/** Following a race's standings as they change, for the pages that show them live. */
import { phaseOf } from "../../engine/contest.ts";
import { changeCounterKey } from "../../store/contests/race_changes.ts";
import { type Follow, followRecord } from "../../store/kv/follow.ts";
import type { Race } from "../../store/records/contests.ts";
import { getRuns } from "../../store/runs/runs.ts";
import type { Services } from "../services.ts";
import { readStandings, type Standings } from "./standings.ts";

/**
 * However many racers there are, a process updates the standings that it follows at most this
 * often.
 */
const UPDATE_GAP_MS = 500;

/**
 * Reports the standings whenever a change is logged to the race or its rematches, and when the
 * race starts or its time runs out.
 */
export function followStandings(services: Services, race: Race): Follow<Standings> {
  return function follow(pollMs, onRead) {
    let lastSign: string | undefined;
    let newest = race;
    let isDue = false;
    let isUpdating = false;
    let isStopped = false;
    let pause: ReturnType<typeof setTimeout> | undefined;

    async function catchUp(): Promise<void> {
      isUpdating = true;
      while (isDue && !isStopped) {
        isDue = false;
        try {
          const standings = await readStandings(services, race.id);
          newest = standings?.race ?? newest;
          if (!isStopped) onRead(standings);
        } catch {
          // The next poll will then look like a change, and so try again.
          lastSign = undefined;
        }
        if (!isStopped) await new Promise((resolve) => pause = setTimeout(resolve, UPDATE_GAP_MS));
      }
      isUpdating = false;
    }

    const stop = followRecord(services.db, changeCounterKey(race.series))(pollMs, (counter) => {
      const sign = `${counter?.value} ${phaseOf(newest, services.now())}`;
      if (sign === lastSign) return;
      lastSign = sign;
      isDue = true;
      if (!isUpdating) catchUp();
    });
    return () => {
      isStopped = true;
      clearTimeout(pause);
      stop();
    };
  };
}

/** Returns when anyone last made, started, entered or moved in a race. This reads each unfinished run. */
export async function lastActiveAt(
  { db }: Services,
  { race, entries }: Standings,
): Promise<number> {
  const playing = await getRuns(db, entries.filter(({ end }) => !end).map(({ run }) => run));
  return Math.max(
    race.live?.startsAt ?? race.madeAt,
    ...entries.map(({ end }) => end?.at ?? 0),
    ...playing.map(({ activeAt }) => activeAt),
  );
}
