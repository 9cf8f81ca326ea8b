/** The API's routes for finished runs: recordings, analyses and leaderboards. */
import * as v from "valibot";
import { wholeNumber } from "../../app/fields.ts";
import {
  type AskedScores,
  findLeaderboard,
  readScores,
  ScoreQuery,
} from "../../app/ranking/leaderboards.ts";
import { prepareReview } from "../../app/reviews/review_request.ts";
import { reviewsOf } from "../../app/reviews/reviews.ts";
import { findDisclosedRun } from "../../app/runs/access.ts";
import { jsonWithMoves } from "../../app/runs/recording.ts";
import type { Services } from "../../app/services.ts";
import { described } from "../../editions/schema.ts";
import type { Ctx } from "../http/context.ts";
import { askerOf } from "../http/identity.ts";
import { respond, sendJson, streamOf } from "../http/reply.tsx";
import { clientOf, idOf } from "../http/request.ts";
import { type Operation, operation } from "./operation.ts";
import { analysisSchema, Recording, ScorePage } from "./schemas.ts";

const AnalysisQuery = v.object({
  floor: v.optional(
    described(wholeNumber("floor", 1), "Counted in the order visited. By default the first."),
  ),
});

async function sendRecording(services: Services, c: Ctx): Promise<Response> {
  const { db, limiter, scheduler } = services;
  limiter.count("analyses and downloads", clientOf(c));
  const record = await findDisclosedRun(services, idOf(c), askerOf(c).id);
  const { game, mode, version, seed, setup } = record.run;
  const parts = jsonWithMoves(
    db,
    scheduler.paceFor(clientOf(c)),
    { game, mode, version, seed, setup },
    record,
  );
  return respond(c, await streamOf(parts), 200, { "content-type": "application/json" });
}

async function sendAnalysis(services: Services, c: Ctx, floor = 1): Promise<Response> {
  services.limiter.count("analyses and downloads", clientOf(c));
  const record = await findDisclosedRun(services, idOf(c), askerOf(c).id);
  const asked = await prepareReview(services, askerOf(c), record, floor);
  const reviews = reviewsOf(services);
  const [{ decisions }, { death, text }] = await Promise.all([
    reviews.stage(asked, asked.stage),
    reviews.ending(asked),
  ]);
  // Parsing keeps only the fields that the schema names.
  const moves = decisions.map((decision) => v.parse(asked.reviewer.schema, decision));
  return sendJson(c, {
    floor: asked.stage,
    floors: asked.stages,
    moves,
    ending: death && { ...death, text },
  });
}

async function sendScores(services: Services, c: Ctx, query: AskedScores): Promise<Response> {
  const leaderboard = findLeaderboard(services.catalog, c.req.param("board") ?? "");
  const { rows, next } = await readScores(services, leaderboard, query);
  const entries = rows.map(({ name, score, ms, run }) => ({ name, score, ms, run }));
  return sendJson(c, { entries, next: next ?? undefined });
}

export function resultOperations(services: Services): Operation[] {
  const { catalog } = services;
  return [
    operation({
      id: "getReplay",
      method: "get",
      path: "/api/runs/:id/replay",
      summary: "Everything that fixes a finished run",
      replies: { 200: { description: "The recording.", schema: Recording } },
      errors: [403, 404, 429, 503],
    }, (c) => sendRecording(services, c)),

    operation({
      id: "getAnalysis",
      method: "get",
      path: "/api/runs/:id/analysis",
      summary: "Each decision on one floor of a finished run, judged",
      fields: AnalysisQuery,
      replies: {
        200: { description: "The floor's decisions.", schema: () => analysisSchema(catalog) },
      },
      errors: [400, 403, 404, 429, 503],
    }, (c, { floor }) => sendAnalysis(services, c, floor)),

    operation({
      id: "getScores",
      method: "get",
      path: "/api/scores/:board",
      summary: "A page of a leaderboard, best first",
      choices: { board: catalog.leaderboards.map(({ id }) => id) },
      fields: ScoreQuery,
      replies: { 200: { description: "Up to 20 entries.", schema: ScorePage } },
      errors: [400, 404, 503],
    }, (c, query) => sendScores(services, c, query)),
  ];
}
