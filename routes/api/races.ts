/** Making, joining, starting, reading and closing a race through the API. */
import type { StatusCode } from "hono/utils/http-status";
import * as v from "valibot";
import { actWithName } from "../../app/players/profile.ts";
import { findOwnRace, findRace } from "../../app/races/find_race.ts";
import { joinRace } from "../../app/races/joining.ts";
import { raceSceneOf } from "../../app/races/race_scene.ts";
import {
  callRematch,
  closeRace,
  LIVE_FIELDS,
  makeRace,
  REMATCH_FIELDS,
  startRace,
} from "../../app/races/races.ts";
import { findStandings } from "../../app/races/standings.ts";
import { EDITION_FIELDS, findEdition, NameField } from "../../app/runs/find_edition.ts";
import type { Services } from "../../app/services.ts";
import type { Ctx } from "../http/context.ts";
import { askerOf, visitorOf } from "../http/identity.ts";
import { sendJson } from "../http/reply.tsx";
import { idOf } from "../http/request.ts";
import { type Operation, operation } from "./operation.ts";
import { Race, WithToken } from "./schemas.ts";

const MakeFields = v.object({ ...EDITION_FIELDS, ...LIVE_FIELDS, name: NameField });
const JoinFields = v.object({ name: NameField });

async function sendRace(
  services: Services,
  c: Ctx,
  id: string,
  extras: object = {},
  status: StatusCode = 200,
): Promise<Response> {
  const race = raceSceneOf(services, await findStandings(services, id));
  const { game, mode, version, closesAt, isOpen, allowsBots, next, live } = race;
  const entries = race.racers.map(({ name, bot, run, stage, end }) => {
    const [won, score, ms] = [end?.won ?? false, end?.score ?? null, end?.ms ?? null];
    return { name, bot, run, stage, ended: end !== null, won, score, ms };
  });
  const terms = { closesAt, closed: !isOpen, bots: allowsBots, next };
  const lobby = {
    live: live !== undefined,
    code: live?.code ?? null,
    startsAt: live?.startsAt ?? null,
    lobby: live?.lobby.map(({ name }) => name) ?? [],
  };
  return sendJson(c, { id, game, mode, version, ...terms, ...lobby, entries, ...extras }, status);
}

async function make(
  services: Services,
  c: Ctx,
  { name, live, host, ...asked }: v.InferOutput<typeof MakeFields>,
): Promise<Response> {
  const edition = findEdition(services.catalog, asked);
  const visitor = await visitorOf(services, c);
  const { result, notice } = await actWithName(
    services,
    visitor,
    name,
    (named) => makeRace(services, named, edition, { bots: true, live, host }),
  );
  return sendRace(services, c, result.id, { token: visitor.credential.secret, notice }, 201);
}

async function join(
  services: Services,
  c: Ctx,
  { name }: v.InferOutput<typeof JoinFields>,
): Promise<Response> {
  const [race, visitor] = [await findRace(services.db, idOf(c)), await visitorOf(services, c)];
  const { result, notice } = await actWithName(
    services,
    visitor,
    name,
    (named) => joinRace(services, named, race),
  );
  return sendRace(services, c, result.id, { token: visitor.credential.secret, notice });
}

export function raceOperations(services: Services): Operation[] {
  return [
    operation({
      id: "makeRace",
      method: "post",
      path: "/api/races",
      summary: "Make a race, which allows bots",
      description: "To enter one, send its id as race to POST /api/runs.",
      token: "optional",
      choices: { game: services.catalog.games },
      fields: MakeFields,
      replies: { 201: { description: "The race.", schema: v.intersect([Race, WithToken]) } },
      errors: [400, 401, 413, 429, 503],
    }, (c, fields) => make(services, c, fields)),

    operation({
      id: "getRace",
      method: "get",
      path: "/api/races/:id",
      summary: "Read a race and its standings",
      replies: { 200: { description: "The race.", schema: Race } },
      errors: [404, 503],
    }, (c) => sendRace(services, c, idOf(c))),

    operation({
      id: "joinRace",
      method: "post",
      path: "/api/races/:id/join",
      summary: "Take a place in a live race's lobby",
      token: "optional",
      fields: JoinFields,
      needsNoBody: true,
      replies: {
        200: { description: "Its latest round.", schema: v.intersect([Race, WithToken]) },
      },
      errors: [400, 401, 403, 404, 409, 413, 429, 503],
    }, (c, fields) => join(services, c, fields)),

    operation({
      id: "startRace",
      method: "post",
      path: "/api/races/:id/start",
      summary: "Start the countdown of a live race that you made",
      token: "required",
      replies: { 200: { description: "The race, with its startsAt.", schema: Race } },
      errors: [401, 403, 404, 409, 503],
    }, async (c) => {
      const race = await findOwnRace(services.db, idOf(c), askerOf(c).id);
      await startRace(services, race);
      return sendRace(services, c, race.id);
    }),

    operation({
      id: "callRematch",
      method: "post",
      path: "/api/races/:id/rematch",
      summary: "Call a rematch, or a live race's next round",
      token: "required",
      fields: v.object(REMATCH_FIELDS),
      needsNoBody: true,
      replies: { 200: { description: "The next race.", schema: Race } },
      errors: [400, 401, 403, 404, 413, 429, 503],
    }, async (c, asked) => {
      const race = await findRace(services.db, idOf(c));
      return sendRace(services, c, await callRematch(services, askerOf(c), race, asked));
    }),

    operation({
      id: "closeRace",
      method: "post",
      path: "/api/races/:id/close",
      summary: "Close a race that you made",
      token: "required",
      replies: { 200: { description: "The closed race.", schema: Race } },
      errors: [401, 403, 404, 503],
    }, async (c) => {
      const { id } = await findOwnRace(services.db, idOf(c), askerOf(c).id);
      await closeRace(services, id, services.now());
      return sendRace(services, c, id);
    }),
  ];
}
