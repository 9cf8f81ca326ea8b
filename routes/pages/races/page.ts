/** Sends a race's page, which is also the answer to a form whose name cannot be taken. */
import { ownNameOf, withTypedName } from "../../../app/players/names.ts";
import { readName } from "../../../app/players/typed_name.ts";
import type { Visitor } from "../../../app/players/visitors.ts";
import { Problem } from "../../../app/problem.ts";
import { raceSceneOf } from "../../../app/races/race_scene.ts";
import { findStandings, type Standings } from "../../../app/races/standings.ts";
import type { Services } from "../../../app/services.ts";
import { getAttempt } from "../../../store/contests/attempts.ts";
import { isRaceRun } from "../../../store/contests/entries.ts";
import { getMember } from "../../../store/contests/members.ts";
import { getRace } from "../../../store/contests/races.ts";
import { getPlayer } from "../../../store/players/players.ts";
import { qrOf } from "../../../views/components/qr_code.tsx";
import type { EntryProps } from "../../../views/race/page/entry.tsx";
import type { RefusedName } from "../../../views/race/page/name_and_go.tsx";
import { racePage } from "../../../views/race/page/page.tsx";
import type { Ctx } from "../../http/context.ts";
import { askerOf } from "../../http/identity.ts";
import { seeOther, sendPage } from "../../http/reply.tsx";
import { idOf, publicUrl } from "../../http/request.ts";

/** What a race's page needs to know of its viewer, which the standings do not say. */
interface Viewer extends Pick<EntryProps, "name" | "wasRemoved"> {
  /** Whether they have ever entered the race or, if it is live, its lobby. */
  readonly hasJoined: boolean;
}

export async function readViewer({ db, names }: Services, c: Ctx, id: string): Promise<Viewer> {
  const player = await getPlayer(db, askerOf(c).id);
  const name = await ownNameOf(player, names);
  const race = player && await getRace(db, id);
  if (!race) return { name, hasJoined: false, wasRemoved: false };
  if (race.live) {
    const member = (await getMember(db, player.id, race.series)).value;
    return { name, hasJoined: member !== null, wasRemoved: member?.place === null };
  }
  const tried = await getAttempt(db, player.id, id);
  const isListed = isRaceRun(tried?.value) && tried.value.purpose.entry !== null;
  return { name, hasJoined: Boolean(tried), wasRemoved: Boolean(tried) && !isListed };
}

/** What a maker can choose for the next round. */
export function offersFor({ catalog }: Services): EntryProps["offers"] {
  return [...catalog.current, ...catalog.lessons];
}

async function sendRacePage(
  services: Services,
  c: Ctx,
  standings: Standings,
  refused?: RefusedName,
): Promise<Response> {
  const race = raceSceneOf(services, standings, askerOf(c).id);
  const link = new URL(`/races/${race.id}`, publicUrl(c));
  const [viewer, qr] = await Promise.all([readViewer(services, c, race.id), qrOf(link.href)]);
  const props = { ...viewer, race, refused, offers: offersFor(services) };
  const isStill = c.req.query("still") !== undefined;
  return sendPage(c, racePage(props, { link, qr }, isStill), refused ? 400 : 200);
}

/** With no script a live race's page reloads itself with `?follow`, which leads to the latest round. */
export async function showRace(services: Services, c: Ctx): Promise<Response> {
  const standings = await findStandings(services, idOf(c));
  if (c.req.query("follow") !== undefined && standings.latest !== standings.race.id) {
    return seeOther(c, `/races/${standings.latest}`);
  }
  return sendRacePage(services, c, standings);
}

/** Says why others would not be shown this name, if they would not. */
async function objectionTo(
  { names }: Services,
  { player }: Visitor,
  typed: string,
): Promise<string | undefined> {
  try {
    const own = await ownNameOf(withTypedName(player, readName(typed), names), names);
    if (own.typed === null || !own.reason) return undefined;
    return `Others would not see that name, because ${own.reason}. Type another, or leave it blank.`;
  } catch (error) {
    if (error instanceof Problem) return error.message;
    throw error;
  }
}

/** Sends the invitation again with the reason, if the name that was typed on it will not do. */
export async function refuseName(
  services: Services,
  c: Ctx,
  visitor: Visitor,
  race: string,
  typed: string,
): Promise<Response | undefined> {
  const reason = await objectionTo(services, visitor, typed);
  if (!reason) return undefined;
  return sendRacePage(services, c, await findStandings(services, race), { typed, reason });
}
