/** A race's results for a spreadsheet. */
import { raceSceneOf } from "../../../app/races/race_scene.ts";
import { findStandings } from "../../../app/races/standings.ts";
import type { Services } from "../../../app/services.ts";
import { standingsCsv } from "../../../views/race/csv.ts";
import type { Ctx } from "../../http/context.ts";
import { respond } from "../../http/reply.tsx";
import { idOf, publicUrl } from "../../http/request.ts";

export async function sendResults(services: Services, c: Ctx): Promise<Response> {
  const race = raceSceneOf(services, await findStandings(services, idOf(c)));
  return respond(c, await standingsCsv(race, publicUrl(c).origin), 200, {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="gloam-race-${race.id}.csv"`,
  });
}
