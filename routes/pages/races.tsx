/** The pages and forms of a race. */
import * as v from "valibot";
import { flag, optional, readFields } from "../../app/fields.ts";
import { ownNameOf } from "../../app/players/names.ts";
import { findOwnRace, findRace } from "../../app/races/find_race.ts";
import { followStandings, lastActiveAt } from "../../app/races/following.ts";
import { raceSceneOf } from "../../app/races/race_scene.ts";
import { callRematch, closeRace, makeRace, removeFromRace } from "../../app/races/races.ts";
import { findStandings, type Standings } from "../../app/races/standings.ts";
import { EDITION_FIELDS, findEdition } from "../../app/runs/find_edition.ts";
import type { Services } from "../../app/services.ts";
import { isOpen } from "../../engine/contest.ts";
import { getAttempt } from "../../store/contests/attempts.ts";
import { isRaceRun } from "../../store/contests/entries.ts";
import { getPlayer } from "../../store/players/players.ts";
import { qrOf } from "../../views/components/qr_code.tsx";
import { standingsCsv } from "../../views/race/csv.ts";
import { racePage } from "../../views/race/page.tsx";
import { Rivals } from "../../views/race/rivals.tsx";
import { LiveStandings } from "../../views/race/standings.tsx";
import type { Ctx, WebServices } from "../http/context.ts";
import { askerOf, rememberPlayer, visitorOf } from "../http/identity.ts";
import { respond, seeOther, sendEvents, sendPage } from "../http/reply.tsx";
import { fieldsOf, idOf, isWakeRequest, publicUrl, readForm, withPick } from "../http/request.ts";
import type { Topic } from "../http/streams.ts";

const MakeFields = v.object({ ...EDITION_FIELDS, bots: optional(flag("bots")) });

export async function make(services: Services, c: Ctx): Promise<Response> {
  const { bots = false, ...asked } = readFields(MakeFields, withPick(fieldsOf(await readForm(c))));
  const edition = findEdition(services.catalog, asked);
  const visitor = await visitorOf(services, c);
  const race = await makeRace(services, visitor, edition, bots);
  rememberPlayer(c, visitor.credential);
  return seeOther(c, `/races/${race.id}`);
}

export async function showRace(services: Services, c: Ctx): Promise<Response> {
  const { db, names } = services;
  const [standings, player] = await Promise.all([
    findStandings(services, idOf(c)),
    getPlayer(db, askerOf(c).id),
  ]);
  const { id } = standings.race;
  const tried = player && await getAttempt(db, player.id, id);
  const link = `${publicUrl(c).origin}/races/${id}`;
  return sendPage(
    c,
    racePage({
      race: raceSceneOf(services, standings, player?.id),
      link,
      qr: await qrOf(link),
      name: await ownNameOf(player, names),
      wasRemoved: Boolean(tried) && !(isRaceRun(tried?.value) && tried.value.purpose.entry),
    }),
  );
}

/**
 * Streams the standings as they change. With `?rivals` it streams the one line that a racer sees
 * while playing.
 */
export async function streamStandings(services: WebServices, c: Ctx): Promise<Response> {
  const { limiter, streams, now } = services;
  const asker = askerOf(c);
  limiter.count("streams", asker.client);
  const current = await findStandings(services, idOf(c));
  const Part = c.req.query("rivals") === undefined ? LiveStandings : Rivals;
  const topic: Topic<Standings> = {
    id: `race ${current.race.id}`,
    variant: `${Part.name} ${asker.id}`,
    follow: followStandings(services, current.race),
    versionOf: ({ version }) => version,
    draw: (standings) => String(<Part race={raceSceneOf(services, standings, asker.id)} />),
    isFinal: ({ race }) => !isOpen(race, now()),
    endMessages: {
      gone: "This race has been deleted.",
      idle: "Nothing has changed for a while, so the standings have paused. Reload to carry on.",
    },
  };
  let quietMs = 0;
  if (!isWakeRequest(c)) {
    // If this process already follows the race, its idle timer is right. Infinity leaves that timer
    // alone, and saves reading the race's runs.
    quietMs = streams.isFollowing(topic.id)
      ? Infinity
      : now() - await lastActiveAt(services, current);
  }
  return sendEvents(c, streams.subscribe(topic, current, asker.client, quietMs));
}

export async function sendCsv(services: Services, c: Ctx): Promise<Response> {
  const race = raceSceneOf(services, await findStandings(services, idOf(c)));
  return respond(c, await standingsCsv(race, publicUrl(c).origin), 200, {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="gloam-race-${race.id}.csv"`,
  });
}

export async function rematch(services: Services, c: Ctx): Promise<Response> {
  const race = await findRace(services.db, idOf(c));
  return seeOther(c, `/races/${await callRematch(services, askerOf(c), race)}`);
}

export async function close(services: Services, c: Ctx): Promise<Response> {
  const { id } = await findOwnRace(services.db, idOf(c), askerOf(c).id);
  await closeRace(services, id, services.now());
  return seeOther(c, `/races/${id}`);
}

export async function removeEntry(services: Services, c: Ctx): Promise<Response> {
  const race = await findOwnRace(services.db, idOf(c), askerOf(c).id);
  await removeFromRace(services, race, fieldsOf(await readForm(c)).run ?? "");
  return seeOther(c, `/races/${race.id}`);
}
