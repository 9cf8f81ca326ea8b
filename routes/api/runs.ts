/** Starting, reading and playing a run through the API. */
import { accepts } from "hono/accepts";
import type { StatusCode } from "hono/utils/http-status";
import * as v from "valibot";
import { described, Integer } from "../../editions/schema.ts";
import { MAX_BATCH } from "../../engine/moves.ts";
import { renaming } from "../../store/names.ts";
import { updatePlayer } from "../../store/players.ts";
import type { RunRecord } from "../../store/records.ts";
import { plainText } from "../../views/text.ts";
import { askerId, getVisitor } from "../common/identity.ts";
import { ownNameOf, readName } from "../common/naming.ts";
import { playMoves, refusalText, TOO_MANY_MOVES, Turn } from "../common/playing.ts";
import { sceneOf, visibleRun } from "../common/scene.ts";
import { requestOf, RunFields, start } from "../common/starting.ts";
import type { Ctx } from "../http/context.ts";
import { Problem } from "../http/problem.ts";
import { sendJson, sendText } from "../http/reply.tsx";
import type { Needs, Services } from "../services.ts";
import { type Operation, operation, type Reply } from "./operation.ts";
import { ErrorReply, runSchema } from "./schemas.ts";

const StartFields = v.object({
  ...RunFields.entries,
  name: v.optional(described(v.string("name must be a string."), "1 to 20 visible characters.")),
});

const BAD_MOVES = "moves must be an array of strings.";

const MoveFields = v.object({
  turn: Turn,
  moves: v.pipe(v.array(v.string(BAD_MOVES), BAD_MOVES), v.maxLength(MAX_BATCH, TOO_MANY_MOVES)),
});

/** Of two types that a client likes equally, it gets the one that it names first. */
function wantsText(c: Ctx): boolean {
  const supports = ["application/json", "text/plain"];
  return accepts(c, { header: "Accept", supports, default: supports[0] }) === "text/plain";
}

function sendRun(
  services: Needs<"catalog" | "now">,
  c: Ctx,
  record: RunRecord,
  extras: Readonly<Record<string, unknown>> = {},
  status: StatusCode = 200,
): Response {
  const scene = sceneOf(services, record);
  if (wantsText(c)) return sendText(c, plainText(scene, extras), status);
  const { id, game, mode, version, turn, ranked, view, outcome } = scene;
  const [day, seed] = [scene.contest?.day ?? undefined, scene.seed ?? undefined];
  return sendJson(
    c,
    { id, game, mode, version, turn, ranked, view, outcome, day, seed, ...extras },
    status,
  );
}

async function startRun(
  services: Services,
  c: Ctx,
  fields: v.InferOutput<typeof StartFields>,
): Promise<Response> {
  const { db, listings, names } = services;
  const name = fields.name === undefined ? undefined : readName(fields.name);
  const visitor = await getVisitor(db, c);
  if (c.req.header("authorization") !== undefined && visitor.isNew) {
    throw new Problem(401, "No player has this token. Send none to be a new player.");
  }
  const request = await requestOf(services, fields);
  const rename = name === undefined ? undefined : await renaming(name, names);
  const player = rename?.(visitor.player) ?? visitor.player;
  const { entry, resumed } = await start(services, c, { ...visitor, player }, request);
  const own = ownNameOf(player, names);
  if (rename && !visitor.isNew && own.typed !== ownNameOf(visitor.player, names).typed) {
    await updatePlayer(db, visitor, rename);
    listings.playerChanged(player.id);
  }
  const extras = { token: visitor.credential.secret, notice: name && own.notice };
  return sendRun(services, c, entry.value, extras, resumed ? 200 : 201);
}

async function move(
  services: Services,
  c: Ctx,
  { turn, moves }: v.InferOutput<typeof MoveFields>,
): Promise<Response> {
  const [id, player] = [c.req.param("id") ?? "", askerId(c) ?? ""];
  const result = await playMoves(services, { id, player, turn, moves, warn: false });
  if (result.kind === "played") {
    const { record, played, surprise } = result;
    const refusal = refusalText(services, record, result.refusal) ?? null;
    return sendRun(services, c, record, { played, surprise, refusal });
  }
  if (result.problem.status !== 409) throw result.problem;
  return sendRun(services, c, result.record, { error: result.problem.message }, 409);
}

export function runOperations(services: Services): Operation[] {
  const Run = runSchema(services.catalog);
  function runWith(description: string, extras: v.GenericSchema): Reply {
    return { description, schema: v.intersect([Run, extras]), text: true };
  }
  const WithToken = v.object({
    token: v.string(),
    notice: v.optional(described(v.string(), "Why others will not see the name that was sent.")),
  });
  const Played = v.object({
    played: Integer,
    surprise: v.boolean(),
    refusal: v.nullable(v.string()),
  });

  return [
    operation({
      id: "startRun",
      method: "post",
      path: "/api/runs",
      summary: "Start a run, or resume the unfinished ranked one",
      token: "optional",
      choices: { game: services.catalog.games },
      fields: StartFields,
      replies: {
        200: runWith("The resumed run.", WithToken),
        201: runWith("The new run.", WithToken),
      },
      errors: [400, 401, 403, 413, 429, 503],
    }, (c, fields) => startRun(services, c, fields)),

    operation({
      id: "getRun",
      method: "get",
      path: "/api/runs/:id",
      summary: "Read a run",
      token: "optional",
      replies: { 200: { description: "The run.", schema: Run, text: true } },
      errors: [403, 404, 503],
    }, async (c) => sendRun(services, c, await visibleRun(services, c))),

    operation({
      id: "playMoves",
      method: "post",
      path: "/api/runs/:id/moves",
      summary: "Play a batch of moves",
      description: "The batch stops at a refusal or a surprise. " +
        "The last batch, sent again, gets the same answer and is applied once.",
      token: "required",
      fields: MoveFields,
      replies: {
        200: runWith("The run after the accepted moves.", Played),
        409: runWith(
          "The turn is not the run's, or it has ended. Nothing was applied.",
          ErrorReply,
        ),
      },
      errors: [400, 401, 403, 404, 413, 429, 503],
    }, (c, fields) => move(services, c, fields)),
  ];
}
