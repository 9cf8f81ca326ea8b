/** The JSON API. `openapi.json` describes it. */
import { accepts } from "hono/accepts";
import type { StatusCode } from "hono/utils/http-status";
import { renaming } from "../store/names.ts";
import { updatePlayer } from "../store/players.ts";
import type { RunRecord } from "../store/records.ts";
import { plainText } from "../views/text.ts";
import { type App, type Ctx, servicesOf } from "./context.ts";
import { askerId, getAskerOrNew } from "./identity.ts";
import { bodyOf, withMoves } from "./json_stream.ts";
import { ownNameOf, readName } from "./naming.ts";
import description from "./openapi.json" with { type: "json" };
import { playMoves, readOrder, refusalText, startOrResume } from "./playing.ts";
import { Problem } from "./problem.ts";
import { limitRate, paceOf } from "./rate_limit.ts";
import { respond, sendJson, sendText } from "./reply.tsx";
import { readJson, readTurn } from "./request.ts";
import { floorReview, floorToReview } from "./review.ts";
import { disclosedRun, sceneOf, visibleRun } from "./scene.ts";
import { findBoard, readFilter, readScores } from "./scores.ts";

/** Of two types that a client likes equally, it gets the one that it names first. */
function wantsText(c: Ctx): boolean {
  const supports = ["application/json", "text/plain"];
  return accepts(c, { header: "Accept", supports, default: supports[0] }) === "text/plain";
}

function sendRun(
  c: Ctx,
  record: RunRecord,
  extras: Readonly<Record<string, unknown>> = {},
  status: StatusCode = 200,
): Response {
  const scene = sceneOf(record, servicesOf(c).now());
  if (wantsText(c)) return sendText(c, plainText(scene, extras), status);
  const { id, game, mode, turn, ranked, view, outcome } = scene;
  const [day, seed] = [scene.day ?? undefined, scene.seed ?? undefined];
  return sendJson(c, { id, game, mode, turn, ranked, view, outcome, day, seed, ...extras }, status);
}

async function start(c: Ctx): Promise<Response> {
  const body = await readJson(c);
  function field(name: string): string {
    const value = body[name] ?? "";
    if (typeof value === "string") return value;
    // 42 and "42" can only mean one seed.
    if (name === "seed" && Number.isSafeInteger(value)) return String(value);
    throw new Problem(400, `${name} must be a string.`);
  }
  const { db, listings, names, now } = servicesOf(c);
  const [game, mode, seed, day] = ["game", "mode", "seed", "day"].map(field);
  const order = readOrder({ game, mode, seed, day }, now());
  const name = body.name === undefined || body.name === null ? undefined : readName(field("name"));

  const visitor = await getAskerOrNew(c);
  if (c.req.header("authorization") !== undefined && visitor.isNew) {
    throw new Problem(401, "No player has this token. Send none to be a new player.");
  }
  const rename = name === undefined ? undefined : await renaming(name, names);
  const player = rename?.(visitor.player) ?? visitor.player;
  const { record, resumed } = await startOrResume(c, { ...visitor, player }, order);
  const own = ownNameOf(player, names);
  if (rename && !visitor.isNew && own.typed !== ownNameOf(visitor.player, names).typed) {
    await updatePlayer(db, visitor, rename);
    listings.playerChanged(player.id);
  }
  const extras = { token: visitor.credential.secret, notice: name && own.notice };
  return sendRun(c, record, extras, resumed ? 200 : 201);
}

async function move(c: Ctx): Promise<Response> {
  const player = askerId(c);
  if (!player) throw new Problem(401, "Send the run's token as Authorization: Bearer TOKEN.");
  const body = await readJson(c);
  const turn = readTurn(typeof body.turn === "number" ? String(body.turn) : "");
  const { moves } = body;
  if (!Array.isArray(moves) || moves.some((move) => typeof move !== "string")) {
    throw new Problem(400, "moves must be an array of strings.");
  }
  const result = await playMoves(c, { player, turn, moves, warn: false });
  if (result.kind === "played") {
    const { record, played, surprise } = result;
    return sendRun(c, record, {
      played,
      surprise,
      refusal: refusalText(record, result.refusal) ?? null,
    });
  }
  if (result.problem.status !== 409) throw result.problem;
  return sendRun(c, result.record, { error: result.problem.message }, 409);
}

export function addApiRoutes(app: App): void {
  app.post("/api/runs", start);
  app.get("/api/runs/:id", async (c) => sendRun(c, await visibleRun(c)));
  app.post("/api/runs/:id/moves", move);

  app.get("/api/runs/:id/replay", async (c) => {
    limitRate(c, "analyses and downloads");
    const record = await disclosedRun(c);
    const { game, mode, version, seed } = record.run;
    const parts = withMoves(servicesOf(c).db, paceOf(c), { game, mode, version, seed }, record);
    return respond(c, await bodyOf(parts), 200, { "content-type": "application/json" });
  });

  app.get("/api/runs/:id/analysis", async (c) => {
    const { record, floor, floors } = await floorToReview(c, "first");
    const { decisions } = await floorReview(c, record, floor);
    const moves = decisions.map(({ turn, x, y, risk, bestRisk, exact, verdict }) => (
      { turn, x, y, risk, bestRisk, exact, verdict }
    ));
    return sendJson(c, { floor, floors, moves });
  });

  app.get("/api/scores/:board", async (c) => {
    const board = findBoard(c.req.param("board"));
    const { rows, next } = await readScores(
      c,
      board,
      readFilter(c, board),
      undefined,
      c.req.query("after"),
    );
    const entries = rows.map(({ name, score, run }) => ({ name, score, run }));
    return sendJson(c, { entries, next: next ?? undefined });
  });

  app.get("/api/openapi.json", (c) => sendJson(c, description));
}
