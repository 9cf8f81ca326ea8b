/** Starting, reading and playing a run through the API. */
import { accepts } from "hono/accepts";
import type { StatusCode } from "hono/utils/http-status";
import * as v from "valibot";
import { actWithName } from "../../app/players/profile.ts";
import { findVisibleRun } from "../../app/runs/access.ts";
import { playMoves, refusalText, TOO_MANY_MOVES, TurnField } from "../../app/runs/playing.ts";
import { sceneOf } from "../../app/runs/scene.ts";
import { StartFields, startRequestedRun } from "../../app/runs/starting.ts";
import type { Services } from "../../app/services.ts";
import { loadOnce } from "../../editions/edition.ts";
import { Integer } from "../../editions/schema.ts";
import { dailyDayOf, raceIdOf } from "../../engine/contest.ts";
import { MAX_BATCH } from "../../engine/moves.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { plainText } from "../../views/run/plain_text.ts";
import type { Ctx } from "../http/context.ts";
import { askerOf, visitorOf } from "../http/identity.ts";
import { sendJson, sendText } from "../http/reply.tsx";
import { idOf } from "../http/request.ts";
import { type Operation, operation, type Reply } from "./operation.ts";
import { ErrorReply, runSchema, WithToken } from "./schemas.ts";

const BAD_MOVES = "moves must be an array of strings.";

const MoveFields = v.object({
  turn: TurnField,
  moves: v.pipe(v.array(v.string(BAD_MOVES), BAD_MOVES), v.maxLength(MAX_BATCH, TOO_MANY_MOVES)),
});

/**
 * Returns whether the client prefers plain text to JSON. In a tie, the type that it names first
 * wins.
 */
function wantsText(c: Ctx): boolean {
  const supports = ["application/json", "text/plain"];
  return accepts(c, { header: "Accept", supports, default: supports[0] }) === "text/plain";
}

function sendRun(
  services: Services,
  c: Ctx,
  record: RunRecord,
  extras: Readonly<Record<string, unknown>> = {},
  status: StatusCode = 200,
): Response {
  const scene = sceneOf(services, record);
  if (wantsText(c)) return sendText(c, plainText(scene, extras), status);
  const { id, game, mode, version, turn, ranked, view, outcome, ms, contest } = scene;
  const [race, day, seed] = [raceIdOf(contest), dailyDayOf(contest), scene.seed ?? undefined];
  return sendJson(
    c,
    { id, game, mode, version, turn, ranked, view, outcome, ms, race, day, seed, ...extras },
    status,
  );
}

async function start(
  services: Services,
  c: Ctx,
  fields: v.InferOutput<typeof StartFields>,
): Promise<Response> {
  const visitor = await visitorOf(services, c);
  const { result: { entry, resumed }, notice } = await actWithName(
    services,
    visitor,
    fields.name,
    (named) => startRequestedRun(services, named, fields),
  );
  const extras = { token: visitor.credential.secret, notice };
  return sendRun(services, c, entry.value, extras, resumed ? 200 : 201);
}

async function move(
  services: Services,
  c: Ctx,
  { turn, moves }: v.InferOutput<typeof MoveFields>,
): Promise<Response> {
  const result = await playMoves(services, askerOf(c), { id: idOf(c), turn, moves, warn: false });
  if (result.kind === "played") {
    const { record, played, surprise } = result;
    const refusal = refusalText(services, record, result.refusal) ?? null;
    return sendRun(services, c, record, { played, surprise, refusal });
  }
  if (result.problem.kind !== "conflict") throw result.problem;
  return sendRun(services, c, result.record, { error: result.problem.message }, 409);
}

export function runOperations(services: Services): Operation[] {
  const loadRunSchema = loadOnce(() => runSchema(services.catalog));
  function runWith(description: string, extras: v.GenericSchema): Reply {
    return {
      description,
      schema: async () => v.intersect([await loadRunSchema(), extras]),
      text: true,
    };
  }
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
      summary: "Start a run or enter a race, or resume the unfinished one",
      token: "optional",
      choices: { game: services.catalog.games },
      fields: StartFields,
      replies: {
        200: runWith("The resumed run.", WithToken),
        201: runWith("The new run.", WithToken),
      },
      errors: [400, 401, 403, 404, 409, 413, 429, 503],
    }, (c, fields) => start(services, c, fields)),

    operation({
      id: "getRun",
      method: "get",
      path: "/api/runs/:id",
      summary: "Read a run",
      token: "optional",
      replies: { 200: { description: "The run.", schema: loadRunSchema, text: true } },
      errors: [403, 404, 503],
    }, async (c) => sendRun(services, c, await findVisibleRun(services, idOf(c), askerOf(c).id))),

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
