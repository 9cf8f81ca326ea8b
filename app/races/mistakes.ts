/** The places where most of a race's racers went wrong, and who may see them. */
import type { Mistake, MistakeStudy } from "../../editions/mistakes.ts";
import { isOpen } from "../../engine/contest.ts";
import type { Run } from "../../engine/run.ts";
import { isRacing, type RaceRun } from "../../store/contests/entries.ts";
import { readLog, readStageCheckpoints } from "../../store/runs/past.ts";
import type { CommonMistakes } from "../../views/race/mistakes.tsx";
import { Cache } from "../cache.ts";
import type { Asker } from "../players/visitors.ts";
import { Problem } from "../problem.ts";
import type { Pace } from "../scheduler.ts";
import { oncePerApp, type Services } from "../services.ts";
import { MOST_MOVES_READ, walkCountedRuns } from "./counted_runs.ts";
import { isHost } from "./find_race.ts";
import type { Standings } from "./standings.ts";

const PLACES_SHOWN = 3;

const cachesOf = oncePerApp(() => ({
  byRun: new Cache<Mistake[]>(1_000),
  byRace: new Cache<CommonMistakes>(40),
}));

function notYetOpen(): Problem {
  return new Problem(
    "forbidden",
    "A race's mistakes give its board away, so until it closes only its host may see them.",
  );
}

function findInRun(
  services: Services,
  pace: Pace,
  study: MistakeStudy,
  record: RaceRun,
  run: Run,
): Promise<Mistake[]> {
  return cachesOf(services).byRun.get(`${record.id} ${run.turn}`, async () => {
    const [[dealt], moves] = await Promise.all([
      readStageCheckpoints(services.db, record.id, [1]),
      readLog(services.db, record, 0, Math.min(run.turn, MOST_MOVES_READ)),
    ]);
    return pace(study.find(dealt, moves, run));
  });
}

/** Of places where equally many went wrong, the one with the lower number comes first. */
async function findInRace(
  services: Services,
  pace: Pace,
  standings: Standings,
  isForHost: boolean,
): Promise<CommonMistakes> {
  const { deal } = standings.race;
  const { count, study: loadStudy } = services.catalog.of(deal).mistakes!;
  const study = await loadStudy!();
  const mistakes: Mistake[] = [];
  let [racers, unknown] = [0, 0];
  for await (const { record, run } of walkCountedRuns(services, pace, standings)) {
    // A race is closed before its runs are, so for a moment a run may still count.
    if (!isForHost && !record.run.outcome && isRacing(record, services.now())) throw notYetOpen();
    if (run) racers++;
    else unknown++;
    if (!run || count(run.state) === 0) continue;
    mistakes.push(...await findInRun(services, pace, study, record, run));
  }
  const worst = [...Map.groupBy(mistakes, ({ place }) => place)]
    .sort(([a, atA], [b, atB]) => atB.length - atA.length || a - b)
    .slice(0, PLACES_SHOWN);
  const places = worst.map(async ([place, made]) => ({
    racers: made.length,
    ...await pace(study.explain(place, made.map(({ state }) => state), deal.seed)),
  }));
  return { racers, unknown, places: await Promise.all(places) };
}

/** It throws if the race's mode has no such page, or the asker may not see it yet. */
export function readCommonMistakes(
  services: Services,
  asker: Asker,
  standings: Standings,
): Promise<CommonMistakes> {
  const { catalog, limiter, scheduler, now } = services;
  const { race, version } = standings;
  const { screen, mistakes } = catalog.of(race.deal);
  if (!mistakes?.study) {
    throw new Problem("not found", `A race of this mode has no page of mistakes: ${screen.name}.`);
  }
  const isForHost = isHost(race, asker.id);
  if (!isForHost && isOpen(race, now())) throw notYetOpen();
  limiter.count("analyses and downloads", asker.client);
  const find = () => findInRace(services, scheduler.paceFor(asker.client), standings, isForHost);
  // Only what everyone may see is kept whole. Most mistakes in an open race leave `version` as it is.
  return isForHost ? find() : cachesOf(services).byRace.get(`${race.id} ${version}`, find);
}
