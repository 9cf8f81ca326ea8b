/** The forms that make, join, start and close a race, call the next one, and remove a player. */
import * as v from "valibot";
import { flag, optional, readFields } from "../../../app/fields.ts";
import { actWithName } from "../../../app/players/profile.ts";
import type { Visitor } from "../../../app/players/visitors.ts";
import { Problem } from "../../../app/problem.ts";
import { findRaceOfCode } from "../../../app/races/codes.ts";
import { findOwnRace, findRace } from "../../../app/races/find_race.ts";
import { joinRace } from "../../../app/races/joining.ts";
import { raceSceneOf } from "../../../app/races/race_scene.ts";
import {
  callRematch,
  closeRace,
  LIVE_FIELDS,
  makeRace,
  REMATCH_FIELDS,
  removeFromLobby,
  removeFromRace,
  startRace,
} from "../../../app/races/races.ts";
import { findStandings } from "../../../app/races/standings.ts";
import { EDITION_FIELDS, findEdition } from "../../../app/runs/find_edition.ts";
import { StartFields, startRequestedRun } from "../../../app/runs/starting.ts";
import type { Services } from "../../../app/services.ts";
import { phaseOf } from "../../../engine/contest.ts";
import { getLatestRace } from "../../../store/contests/races.ts";
import type { Race } from "../../../store/records/contests.ts";
import { joinPage } from "../../../views/race/new_race.tsx";
import { removalPage } from "../../../views/race/page/removal.tsx";
import type { Ctx } from "../../http/context.ts";
import { statusOf } from "../../http/errors.ts";
import { askerOf, rememberPlayer, visitorOf } from "../../http/identity.ts";
import { respond, seeOther, sendPage } from "../../http/reply.tsx";
import {
  clientOf,
  fieldsOf,
  idOf,
  isHtmx,
  readForm,
  typedNameIn,
  withPick,
} from "../../http/request.ts";
import { refuseName } from "./page.ts";

const MakeFields = v.object({ ...EDITION_FIELDS, ...LIVE_FIELDS, bots: optional(flag("bots")) });

export async function make(services: Services, c: Ctx): Promise<Response> {
  const fields = withPick(fieldsOf(await readForm(c)));
  const { bots, live, host, ...asked } = readFields(MakeFields, fields);
  const edition = findEdition(services.catalog, asked);
  const visitor = await visitorOf(services, c);
  const race = await makeRace(services, visitor, edition, { bots, live, host });
  rememberPlayer(c, visitor.credential);
  return seeOther(c, `/races/${race.id}`);
}

/** Asks for a code, or goes to the race that has it. A wrong one brings the form back with the reason. */
export async function followCode(services: Services, c: Ctx): Promise<Response> {
  const typed = c.req.query("code")?.trim();
  if (!typed) return sendPage(c, joinPage());
  try {
    return seeOther(c, `/races/${await findRaceOfCode(services, clientOf(c), typed)}`);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (error.retryAfter) c.header("retry-after", String(error.retryAfter));
    return sendPage(c, joinPage({ typed, reason: error.message }), statusOf(error));
  }
}

/** Enters a live race if it has started, and otherwise its lobby. It returns the path to go to. */
async function joinOrEnter(services: Services, visitor: Visitor, race: Race): Promise<string> {
  if (!race.live || phaseOf(race, services.now()) !== "running") {
    return `/races/${(await joinRace(services, visitor, race)).id}`;
  }
  const request = readFields(StartFields, { race: race.id });
  return `/runs/${(await startRequestedRun(services, visitor, request)).entry.value.id}`;
}

/** With the field `start`, the race's maker starts it as they join. */
export async function join(services: Services, c: Ctx): Promise<Response> {
  const fields = fieldsOf(await readForm(c));
  const name = typedNameIn(fields);
  const toStart = fields.start && await findOwnRace(services.db, idOf(c), askerOf(c).id);
  const [race, visitor] = await Promise.all([
    findRace(services.db, idOf(c)).then((named) => getLatestRace(services.db, named)),
    visitorOf(services, c),
  ]);
  const refusal = name && await refuseName(services, c, visitor, race.id, name);
  if (refusal) return refusal;
  const { result: path } = await actWithName(
    services,
    visitor,
    name,
    (named) => joinOrEnter(services, named, race),
  );
  rememberPlayer(c, visitor.credential);
  if (toStart) await startRace(services, toStart);
  // A script that followed a redirect would fetch the board once, and then again to show it.
  return isHtmx(c) ? respond(c, null, 204, { "hx-redirect": path }) : seeOther(c, path);
}

export async function start(services: Services, c: Ctx): Promise<Response> {
  const race = await findOwnRace(services.db, idOf(c), askerOf(c).id);
  await startRace(services, race);
  return seeOther(c, `/races/${race.id}`);
}

export async function rematch(services: Services, c: Ctx): Promise<Response> {
  const asked = readFields(v.object(REMATCH_FIELDS), withPick(fieldsOf(await readForm(c))));
  const race = await findRace(services.db, idOf(c));
  const next = await findRace(services.db, await callRematch(services, askerOf(c), race, asked));
  return seeOther(c, `/races/${(await getLatestRace(services.db, next)).id}`);
}

/** With the field `mistakes`, it goes on to the page of the race's mistakes. */
export async function close(services: Services, c: Ctx): Promise<Response> {
  const { id } = await findOwnRace(services.db, idOf(c), askerOf(c).id);
  const { mistakes } = fieldsOf(await readForm(c));
  await closeRace(services, id, services.now());
  return seeOther(c, `/races/${id}${mistakes ? "/mistakes" : ""}`);
}

/** Whom to remove is given as `run` for a racer, or as `member` for somebody in the lobby. */
export async function confirmRemoval(services: Services, c: Ctx): Promise<Response> {
  const { id } = await findOwnRace(services.db, idOf(c), askerOf(c).id);
  const { racers, live } = raceSceneOf(services, await findStandings(services, id));
  const { run = "", member } = c.req.query();
  const person = member
    ? live?.lobby.find(({ tag }) => tag === member)
    : racers.find((racer) => racer.run === run);
  if (!person) return seeOther(c, `/races/${id}`);
  return sendPage(c, removalPage(id, person.name, member ? { member } : { run }));
}

export async function remove(services: Services, c: Ctx): Promise<Response> {
  const race = await findOwnRace(services.db, idOf(c), askerOf(c).id);
  const { run = "", member } = fieldsOf(await readForm(c));
  if (member) await removeFromLobby(services, race, member);
  else await removeFromRace(services, race, run);
  return seeOther(c, `/races/${race.id}`);
}
