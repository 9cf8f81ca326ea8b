/** The results of a race, or of all its rounds, for a spreadsheet. */
import { readResults, readRounds } from "../../../app/races/results.ts";
import { findStandings } from "../../../app/races/standings.ts";
import type { Pace } from "../../../app/scheduler.ts";
import type { Services } from "../../../app/services.ts";
import { roundsCsv, standingsCsv } from "../../../views/race/csv.ts";
import type { Ctx } from "../../http/context.ts";
import { respond } from "../../http/reply.tsx";
import { clientOf, idOf, publicUrl } from "../../http/request.ts";

/** Counts a download against the asker's limit, and returns their share of the scheduler. */
function admit({ limiter, scheduler }: Services, c: Ctx): Pace {
  limiter.count("analyses and downloads", clientOf(c));
  return scheduler.paceFor(clientOf(c));
}

function sendCsv(c: Ctx, name: string, csv: string): Response {
  return respond(c, csv, 200, {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="${name}.csv"`,
  });
}

export async function sendResults(services: Services, c: Ctx): Promise<Response> {
  const pace = admit(services, c);
  const results = await readResults(services, pace, await findStandings(services, idOf(c)));
  const csv = await standingsCsv(results, publicUrl(c).origin);
  return sendCsv(c, `gloam-race-${results.race.id}`, csv);
}

export async function sendRounds(services: Services, c: Ctx): Promise<Response> {
  const pace = admit(services, c);
  const standings = await findStandings(services, idOf(c));
  const csv = await roundsCsv(await readRounds(services, pace, standings), publicUrl(c).origin);
  return sendCsv(c, `gloam-rounds-${standings.race.series}`, csv);
}
