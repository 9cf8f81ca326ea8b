/** What a run's page needs from the race that the run is in. It is loaded only for such a run. */
import type { Child } from "hono/jsx";
import { raceSceneOf } from "../../../app/races/race_scene.ts";
import { readStandings } from "../../../app/races/standings.ts";
import type { Services } from "../../../app/services.ts";
import type { Page } from "../../../views/layout.tsx";
import { withNextRound } from "../../../views/race/next_round.tsx";
import { Rivals } from "../../../views/race/rivals.tsx";
import { isMember } from "../../../views/race/scene.ts";
import { Verdict } from "../../../views/race/verdict.tsx";

export interface RaceParts {
  readonly rivals: Child;
  readonly verdict: Child;
  /** Whether the racer is in a live race whose next round may still be called. */
  readonly awaitsRound: boolean;
  /** The id of the latest round, if the racer is in a live race that has gone on to another. */
  readonly laterRound?: string;
}

/** It is undefined if the race has been deleted. */
export async function readRaceParts(
  services: Services,
  id: string,
  racer: string,
): Promise<RaceParts | undefined> {
  const standings = await readStandings(services, id);
  if (!standings) return undefined;
  const race = raceSceneOf(services, standings, racer);
  return {
    rivals: <Rivals race={race} />,
    verdict: <Verdict race={race} />,
    awaitsRound: isMember(race) && !race.isSettled,
    laterRound: (isMember(race) && race.latest) || undefined,
  };
}

/** As `withNextRound`, for the race with this id. */
export async function readNextRound(
  services: Services,
  id: string,
  viewer: string,
  page: Page,
): Promise<Page> {
  const standings = await readStandings(services, id);
  return standings ? withNextRound(page, raceSceneOf(services, standings, viewer)) : page;
}
