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
 * After a live race starts, handing out boards comes first, for this long for each of its members.
 * The lobby's pages count down by themselves and are about to leave, so drawing the standings for
 * every one of them would be wasted.
 */
const RUSH_MS_EACH = 10;

function rushLeftOf({ race: { live }, lobby }: Standings, now: number): number {
  if (!live?.startsAt || now < live.startsAt) return 0;
  return live.startsAt + RUSH_MS_EACH * lobby.length - now;
}

/**
 * Reports the standings whenever a change is logged to the race or its rematches, and when the
 * race starts or its time runs out.
 */
export function followStandings(services: Services, race: Race): Follow<Standings> {
  return function follow(pollMs, onRead) {
    let lastSign: string | undefined;
    let newest: Standings | undefined;
    let isDue = false;
    let isUpdating = false;
    let isStopped = false;
    let hasWaited = false;
    let pause: ReturnType<typeof setTimeout> | undefined;
    const wait = (ms: number): Promise<void> =>
      new Promise((resolve) => pause = setTimeout(resolve, ms));

    async function catchUp(): Promise<void> {
      isUpdating = true;
      while (isDue && !isStopped) {
        const rushMs = newest && !hasWaited ? rushLeftOf(newest, services.now()) : 0;
        if (rushMs > 0) {
          hasWaited = true;
          await wait(rushMs);
        }
        isDue = false;
        try {
          const standings = await readStandings(services, race.id);
          newest = standings ?? newest;
          if (!isStopped) onRead(standings);
        } catch {
          // The next poll will then look like a change, and so try again.
          lastSign = undefined;
        }
        if (!isStopped) await wait(UPDATE_GAP_MS);
      }
      isUpdating = false;
    }

    const stop = followRecord(services.db, changeCounterKey(race.series))(pollMs, (counter) => {
      const sign = `${counter?.value} ${phaseOf(newest?.race ?? race, services.now())}`;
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
