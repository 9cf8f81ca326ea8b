/** Deciding whether a player may start their one try at a race. */
import { CLOCK_GRACE_MS } from "../../engine/contest.ts";
import { getAttempt } from "../../store/contests/attempts.ts";
import {
  isRaceRun,
  isRacing,
  listRaceEntries,
  type RacePurpose,
} from "../../store/contests/entries.ts";
import { getRaceRecord } from "../../store/contests/races.ts";
import type { Entry } from "../../store/kv/database.ts";
import { RACE_ENTRY } from "../../store/records/contests.ts";
import type { Player } from "../../store/records/players.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { Problem } from "../problem.ts";
import type { NewRun } from "../purposes/purpose.ts";
import type { Services } from "../services.ts";
import { dealOf } from "./deals.ts";
import { noSuchRace } from "./find_race.ts";
import { checkAllowed, checkOpen, decidePlace, pickFreeNumber } from "./joining.ts";

/** When the clock starts for somebody who enters a live race now. It throws if that is too early. */
function clockStartOf(startsAt: number | null, now: number): number {
  if (startsAt === null) {
    throw new Problem("conflict", "This race has not started. Wait for its maker to start it.");
  }
  if (now < startsAt) {
    const seconds = Math.ceil((startsAt - now) / 1000);
    throw new Problem("conflict", `This race has not started yet. It starts in ${seconds} s.`);
  }
  return Math.min(now, startsAt + CLOCK_GRACE_MS);
}

/** A player's earlier try, if it is still in play. Otherwise this throws. */
function resumed(tried: Entry<RunRecord | null>, now: number): Entry<RunRecord> {
  if (!isRaceRun(tried.value) || !isRacing(tried.value, now)) {
    throw new Problem(
      "conflict",
      "Your entry in this race was removed, and each player has one try.",
    );
  }
  if (!tried.value.run.outcome) return { ...tried, value: tried.value };
  throw new Problem("conflict", "Your run in this race has ended, and each player has one try.");
}

/** A new run, or the one that the player has in play. It throws if they cannot enter. */
export async function decideEntry(
  services: Services,
  id: string,
  player: Player,
  isRepeat: boolean,
): Promise<NewRun | Entry<RunRecord>> {
  const { db, now } = services;
  // The first attempt guesses a free number, to save reading every entry. Entries are read before
  // the player's try, since a duplicate of this very request may be taking the last free one.
  const taken = isRepeat ? await listRaceEntries(db, id) : new Map();
  const [stored, tried] = await Promise.all([getRaceRecord(db, id), getAttempt(db, player.id, id)]);
  const race = stored.value;
  if (!race) throw noSuchRace();
  checkOpen(race, now());
  if (tried) return resumed(tried, now());
  checkAllowed(race, player);
  const member = race.hasMembers ? await decidePlace(services, race, player.id, isRepeat) : null;
  const startedAt = race.live && clockStartOf(race.live.startsAt, now());

  // In a live race each member has a number already, so a whole class can enter with no conflict.
  const number = race.live && !taken.has(member!.place) ? member!.place : pickFreeNumber(taken);
  const purpose: RacePurpose = {
    kind: "race",
    race: id,
    closesAt: race.closesAt,
    ...race.live && { isLive: true },
    entry: { number, series: race.series },
  };
  return {
    purpose,
    deal: race.deal,
    dealt: dealOf(services, race),
    startedAt,
    alsoWrite: member?.write,
    checks: [stored, { key: RACE_ENTRY.key(id, number), versionstamp: null }],
  };
}
