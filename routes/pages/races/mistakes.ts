/** The page of the places where most of a race's racers went wrong. */
import { readCommonMistakes } from "../../../app/races/mistakes.ts";
import { raceSceneOf } from "../../../app/races/race_scene.ts";
import { findStandings } from "../../../app/races/standings.ts";
import type { Services } from "../../../app/services.ts";
import { mistakesPage } from "../../../views/race/mistakes.tsx";
import { withNextRound } from "../../../views/race/next_round.tsx";
import type { Ctx } from "../../http/context.ts";
import { askerOf } from "../../http/identity.ts";
import { sendPage } from "../../http/reply.tsx";
import { idOf } from "../../http/request.ts";

export async function showMistakes(services: Services, c: Ctx): Promise<Response> {
  const standings = await findStandings(services, idOf(c));
  const mistakes = await readCommonMistakes(services, askerOf(c), standings);
  const race = raceSceneOf(services, standings, askerOf(c).id);
  return sendPage(c, withNextRound(mistakesPage(race, mistakes), race));
}
