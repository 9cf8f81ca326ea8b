/** The pages that list what can be played, beyond the front page. */
import type { Services } from "../../app/services.ts";
import { classicsPage } from "../../views/pages/classics.tsx";
import { modesPage } from "../../views/pages/modes.tsx";
import { newRacePage } from "../../views/race/new_race.tsx";
import type { Ctx } from "../http/context.ts";
import { sendPage } from "../http/reply.tsx";

export function showClassics({ catalog }: Services, c: Ctx): Response {
  return sendPage(c, classicsPage(catalog.current));
}

export function showModes({ catalog }: Services, c: Ctx): Response {
  return sendPage(c, modesPage(catalog.current));
}

export function showRaceForm({ catalog }: Services, c: Ctx): Response {
  return sendPage(c, newRacePage([...catalog.current, ...catalog.lessons]));
}
