/** The pages of a race. */
import * as v from "valibot";
import { isOpen } from "../../engine/contest.ts";
import { getPlayer } from "../../store/players.ts";
import { callRematch } from "../../store/races.ts";
import { isRacing } from "../../store/records.ts";
import { removeEntry } from "../../store/removal.ts";
import { getAttempt, getRun, getRuns } from "../../store/runs.ts";
import { followStandings, type Standings } from "../../store/standings.ts";
import { qrOf } from "../../views/components/qr_code.tsx";
import { standingsCsv } from "../../views/race/csv.ts";
import { racePage } from "../../views/race/page.tsx";
import { Rivals } from "../../views/race/rivals.tsx";
import { LiveStandings } from "../../views/race/standings.tsx";
import { askerId, getVisitor, rememberPlayer } from "../common/identity.ts";
import { ownNameOf } from "../common/naming.ts";
import {
  close,
  findOwnRace,
  findRace,
  findStandings,
  make,
  problemOfBar,
  raceSceneOf,
} from "../common/races.ts";
import { EditionFields, findEdition, withPick } from "../common/starting.ts";
import type { App, Ctx } from "../http/context.ts";
import { flag, optional, readFields } from "../http/fields.ts";
import { Problem } from "../http/problem.ts";
import { respond, seeOther, sendEvents, sendPage } from "../http/reply.tsx";
import { clientOf, fieldsOf, publicUrl, readForm } from "../http/request.ts";
import { isWakeRequest, type Topic } from "../http/streams.ts";
import type { Services } from "../services.ts";

const MakeFields = v.object({ ...EditionFields.entries, bots: optional(flag("bots")) });

async function makeRace(services: Services, c: Ctx): Promise<Response> {
  const { bots = false, ...asked } = readFields(MakeFields, withPick(fieldsOf(await readForm(c))));
  const edition = findEdition(services.catalog, asked);
  const visitor = await getVisitor(services.db, c);
  const race = await make(services, c, visitor, edition, bots);
  rememberPlayer(c, visitor.credential);
  return seeOther(c, `/races/${race.id}`);
}

async function showRace(services: Services, c: Ctx): Promise<Response> {
  const { db, names, now } = services;
  const { id, closesAt } = await findRace(services, c.req.param("id") ?? "");
  const player = await getPlayer(db, askerId(c));
  const tried = player ? await getAttempt(db, player.id, id) : undefined;
  const own = tried?.value?.seat ? tried.value : undefined;
  const hasEnded = Boolean(own?.run.outcome && isRacing(own, now()));
  // What the asker has just done may have gone through another instance.
  const standings = await findStandings(services, id, ({ race, entrants }) => {
    const seat = entrants.find((entrant) => entrant.player === player?.id);
    return race.closesAt === closesAt && seat?.run === own?.id && Boolean(seat?.end) === hasEnded;
  });
  const link = `${publicUrl(c).origin}/races/${id}`;
  return sendPage(
    c,
    racePage({
      race: raceSceneOf(services, standings, player?.id),
      link,
      qr: await qrOf(link),
      name: ownNameOf(player, names),
      wasRemoved: tried !== undefined && !own,
    }),
  );
}

/** When a race was made, or anyone last entered or moved in it. */
async function lastActiveAt({ db }: Services, { race, entrants }: Standings): Promise<number> {
  const playing = entrants.filter(({ end }) => !end).map(({ run }) => run);
  const records = await getRuns(db, playing);
  return Math.max(
    race.madeAt,
    ...entrants.map(({ end }) => end?.at ?? 0),
    ...records.map(({ activeAt }) => activeAt),
  );
}

/** With `?rivals` it is the one line that a racer sees while they play. */
async function follow(services: Services, c: Ctx): Promise<Response> {
  const { db, limiter, streams, now } = services;
  limiter.count("streams", clientOf(c));
  const current = await findStandings(services, c.req.param("id") ?? "");
  const asker = askerId(c);
  const Part = c.req.query("rivals") === undefined ? LiveStandings : Rivals;
  const topic: Topic<Standings> = {
    id: `race ${current.race.id}`,
    angle: `${Part.name} ${asker}`,
    follow: followStandings(db, current.race, now),
    versionOf: ({ reading }) => reading,
    fingerprintOf: (standings) => JSON.stringify({ ...standings, reading: 0 }),
    draw: (standings) => String(<Part race={raceSceneOf(services, standings, asker)} />),
    isFinal: ({ race }) => !isOpen(race, now()),
    words: {
      gone: "This race has been deleted.",
      idle: "Nothing has changed for a while, so the standings have paused. Reload to carry on.",
    },
  };
  let quietMs = 0;
  if (!isWakeRequest(c)) {
    // A process that is following the race has seen its changes, and need not read its runs.
    quietMs = streams.isFollowing(topic.id)
      ? Infinity
      : now() - await lastActiveAt(services, current);
  }
  return sendEvents(c, streams.subscribe(topic, current, clientOf(c), quietMs));
}

async function sendCsv(services: Services, c: Ctx): Promise<Response> {
  const race = raceSceneOf(services, await findStandings(services, c.req.param("id") ?? ""));
  return respond(c, await standingsCsv(race, publicUrl(c).origin), 200, {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="gloam-race-${race.id}.csv"`,
  });
}

async function rematch(services: Services, c: Ctx): Promise<Response> {
  const { db, limiter, listings, now } = services;
  const race = await findRace(services, c.req.param("id") ?? "");
  if (!race.next) {
    const own = (await getAttempt(db, askerId(c) ?? "", race.id))?.value;
    if (!own?.seat || !own.run.outcome) {
      throw new Problem(403, "Only a racer whose run has ended can call a rematch.");
    }
  }
  limiter.count("new races", clientOf(c));
  const next = await callRematch(db, race.id, now());
  if (!next) throw problemOfBar({ why: "gone" });
  listings.raceChanged(race.id);
  return seeOther(c, `/races/${next}`);
}

/** Removing an entry twice is no error. */
async function remove(services: Services, c: Ctx): Promise<Response> {
  const { db, listings } = services;
  const race = await findOwnRace(services, c);
  const record = await getRun(db, fieldsOf(await readForm(c)).run ?? "");
  if (record?.contest?.id !== race.id) throw new Problem(404, "That run is not in this race.");
  await removeEntry(db, record.id);
  listings.raceChanged(race.id);
  return seeOther(c, `/races/${race.id}`);
}

export function addRacePages(app: App, services: Services): void {
  app.post("/races", (c) => makeRace(services, c));
  app.get("/races/:id", (c) => showRace(services, c));
  app.get("/races/:id/events", (c) => follow(services, c));
  app.get("/races/:id/results.csv", (c) => sendCsv(services, c));
  app.post("/races/:id/rematch", (c) => rematch(services, c));
  app.post("/races/:id/close", async (c) => seeOther(c, `/races/${(await close(services, c)).id}`));
  app.post("/races/:id/remove", (c) => remove(services, c));
}
