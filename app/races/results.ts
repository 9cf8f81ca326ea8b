/** What a spreadsheet is given of a race, or of all the races in its series. It has no board. */
import { isOpen, TALLIED_RACES } from "../../engine/contest.ts";
import type { RoundResults } from "../../views/race/csv.ts";
import { Cache } from "../cache.ts";
import type { Pace } from "../scheduler.ts";
import { oncePerApp, type Services } from "../services.ts";
import { walkCountedRuns } from "./counted_runs.ts";
import { raceSceneOf } from "./race_scene.ts";
import { readStandings, type Standings } from "./standings.ts";

type Counts = RoundResults["mistakes"];

const closedCountsOf = oncePerApp(() => new Cache<Counts>(200));

async function countMistakes(
  services: Services,
  pace: Pace,
  standings: Standings,
): Promise<Counts> {
  const { mistakes } = services.catalog.of(standings.race.deal);
  const counts = new Map<string, number>();
  if (!mistakes) return counts;
  for await (const { record, run } of walkCountedRuns(services, pace, standings)) {
    if (run) counts.set(record.id, mistakes.count(run.state));
  }
  return counts;
}

export async function readResults(
  services: Services,
  pace: Pace,
  standings: Standings,
): Promise<RoundResults> {
  const { race, version } = standings;
  const count = () => countMistakes(services, pace, standings);
  const mistakes = isOpen(race, services.now())
    ? await count()
    : await closedCountsOf(services).get(`${race.id} ${version}`, count);
  return { race: raceSceneOf(services, standings), mistakes };
}

/** A race with those before and after it, oldest first, as far each way as a tally goes back. */
export async function readRounds(
  services: Services,
  pace: Pace,
  standings: Standings,
): Promise<RoundResults[]> {
  const rounds: RoundResults[] = [];
  for (const id of standings.race.earlier) {
    const earlier = await readStandings(services, id);
    if (earlier) rounds.push(await readResults(services, pace, earlier));
  }
  let round: Standings | null = standings;
  for (let later = 0; round && later <= TALLIED_RACES; later++) {
    rounds.push(await readResults(services, pace, round));
    round = round.race.next ? await readStandings(services, round.race.next) : null;
  }
  return rounds;
}
