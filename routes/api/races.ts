/** Making, reading and closing a race through the API. */
import type { StatusCode } from "hono/utils/http-status";
import * as v from "valibot";
import { actWithName } from "../../app/players/profile.ts";
import { findOwnRace } from "../../app/races/find_race.ts";
import { raceSceneOf } from "../../app/races/race_scene.ts";
import { closeRace, makeRace } from "../../app/races/races.ts";
import { findStandings } from "../../app/races/standings.ts";
import { EDITION_FIELDS, findEdition, NameField } from "../../app/runs/find_edition.ts";
import type { Services } from "../../app/services.ts";
import type { Ctx } from "../http/context.ts";
import { askerOf, visitorOf } from "../http/identity.ts";
import { sendJson } from "../http/reply.tsx";
import { idOf } from "../http/request.ts";
import { type Operation, operation } from "./operation.ts";
import { Race, WithToken } from "./schemas.ts";

const MakeFields = v.object({ ...EDITION_FIELDS, name: NameField });

async function sendRace(
  services: Services,
  c: Ctx,
  id: string,
  extras: object = {},
  status: StatusCode = 200,
): Promise<Response> {
  const race = raceSceneOf(services, await findStandings(services, id));
  const { game, mode, version, closesAt, isOpen, allowsBots, next } = race;
  const entries = race.racers.map(({ name, bot, run, stage, end }) => {
    const [won, score, ms] = [end?.won ?? false, end?.score ?? null, end?.ms ?? null];
    return { name, bot, run, stage, ended: end !== null, won, score, ms };
  });
  const terms = { closesAt, closed: !isOpen, bots: allowsBots, next };
  return sendJson(c, { id, game, mode, version, ...terms, entries, ...extras }, status);
}

async function make(
  services: Services,
  c: Ctx,
  { name, ...asked }: v.InferOutput<typeof MakeFields>,
): Promise<Response> {
  const edition = findEdition(services.catalog, asked);
  const visitor = await visitorOf(services, c);
  const { result, notice } = await actWithName(
    services,
    visitor,
    name,
    (named) => makeRace(services, named, edition, true),
  );
  return sendRace(services, c, result.id, { token: visitor.credential.secret, notice }, 201);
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
