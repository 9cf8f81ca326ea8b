/** The pages of a run in play. */
import type { Child } from "hono/jsx";
import type { StatusCode } from "hono/utils/http-status";
import { isDirection } from "../engine/grid.ts";
import { boardOf, getBests, periods } from "../store/boards.ts";
import { shownName } from "../store/names.ts";
import { getPlayer } from "../store/players.ts";
import { type RunRecord, tableOf } from "../store/records.ts";
import { getStreaks } from "../store/scores.ts";
import { Afterword, type Standing } from "../views/afterword.tsx";
import { runPage } from "../views/pages/run.tsx";
import { type Notice, RunFragment, type RunProps } from "../views/run.tsx";
import type { Scene } from "../views/screen.ts";
import { type App, type Ctx, servicesOf } from "./context.ts";
import { askerId, getAskerOrNew, rememberPlayer } from "./identity.ts";
import { ownNameOf } from "./naming.ts";
import { playMoves, readOrder, refusalText, startOrResume } from "./playing.ts";
import { Problem } from "./problem.ts";
import { limitRate, visitorOf } from "./rate_limit.ts";
import { respond, seeOther, sendFragment, sendPage } from "./reply.tsx";
import { isHtmx, publicUrl, readForm, readTurn } from "./request.ts";
import { notYetEnded, sceneOf, visibleRun } from "./scene.ts";

/** The name of a run's player. One whose deletion is under way has none. */
export async function playerName(c: Ctx, { owner }: RunRecord): Promise<string> {
  const { db, names } = servicesOf(c);
  const player = await getPlayer(db, owner);
  return player ? shownName(player, names) : "A departed player";
}

async function afterwordOf(c: Ctx, record: RunRecord, scene: Scene): Promise<Child> {
  const { db, names, now } = servicesOf(c);
  let standing: Standing | undefined;
  if (record.owner === askerId(c)) {
    const tables = [tableOf(record.run)];
    const [player, [best], [streak]] = await Promise.all([
      getPlayer(db, record.owner),
      getBests(db, record.owner, tables, periods.all),
      getStreaks(db, record.owner, tables, now()),
    ]);
    standing = {
      name: ownNameOf(player, names),
      best: best?.score ?? null,
      streak: streak?.length ?? null,
    };
  }
  const board = boardOf(record.run)?.id;
  return <Afterword scene={scene} board={board} standing={standing} origin={publicUrl(c).origin} />;
}

/** The run's fragment for htmx, and otherwise its whole page. */
async function sendRun(
  c: Ctx,
  record: RunRecord,
  props: RunProps,
  status: StatusCode = 200,
): Promise<Response> {
  if (isHtmx(c)) return sendFragment(c, RunFragment(props), status);
  const name = await playerName(c, record);
  const afterword = record.run.outcome && await afterwordOf(c, record, props.scene);
  return sendPage(c, runPage({ ...props, afterword }, name), status);
}

/** The scene for a reply that plays nothing, so that the last batch is not told again. */
function quietScene(record: RunRecord, now: number): Scene {
  return { ...sceneOf(record, now), since: record.run.turn, surprise: false };
}

function noticeOf(record: RunRecord, code: string | null | undefined): Notice | undefined {
  const text = code === "renamed" ? "Your name is saved." : refusalText(record, code);
  return code && text ? { text, code } : undefined;
}

async function start(c: Ctx): Promise<Response> {
  const form = await readForm(c);
  const field = (name: string): string => form.get(name) ?? "";
  // The menu's list of games is one field, as nothing could split it without a script.
  const [game = field("game"), mode = field("mode")] = form.get("pick")?.split(" ") ?? [];
  const order = readOrder(
    { game, mode, seed: field("seed"), day: field("day") },
    servicesOf(c).now(),
  );
  const visitor = await getAskerOrNew(c);
  const { record } = await startOrResume(c, visitor, order);
  rememberPlayer(c, visitor.credential);
  return seeOther(c, `/runs/${record.id}`);
}

async function show(c: Ctx): Promise<Response> {
  const record = await visibleRun(c);
  const { notice, ...focus } = c.req.query();
  return sendRun(c, record, {
    scene: (isHtmx(c) ? quietScene : sceneOf)(record, servicesOf(c).now()),
    viewer: record.owner === askerId(c) ? "player" : "watcher",
    notice: noticeOf(record, notice),
    focus,
  });
}

async function move(c: Ctx): Promise<Response> {
  const player = askerId(c);
  if (!player) {
    throw new Problem(401, "Playing needs the gloam cookie, and this browser sent none.");
  }
  const form = await readForm(c);
  // Without a script, the Flag and Fight boxes come as a field of their own.
  const verb = form.get("verb");
  const moves = form.getAll("moves").map((text) =>
    verb && isDirection(text) ? `${verb} ${text}` : text
  );
  const turn = readTurn(form.get("turn") ?? "");
  const result = await playMoves(c, { player, turn, moves, warn: form.has("warn") });

  const { record } = result;
  const now = servicesOf(c).now();
  if (result.kind === "rejected") {
    const { status, message: text } = result.problem;
    return sendRun(c, record, {
      scene: quietScene(record, now),
      viewer: "player",
      notice: { text },
    }, status);
  }
  if (!isHtmx(c)) {
    return seeOther(c, `/runs/${record.id}${result.refusal ? `?notice=${result.refusal}` : ""}`);
  }
  const scene = (result.played > 0 ? sceneOf : quietScene)(record, now);
  return sendFragment(
    c,
    RunFragment({ scene, viewer: "player", notice: noticeOf(record, result.refusal) }),
  );
}

export function addRunRoutes(app: App): void {
  app.post("/runs", start);
  app.get("/runs/:id", show);
  app.post("/runs/:id/moves", move);

  // A rejected form leaves a browser without scripts at this URL, from which it may reload or link.
  app.get("/runs/:id/moves", async (c) => {
    return seeOther(c, `/runs/${(await visibleRun(c)).id}${publicUrl(c).search}`);
  });

  app.get("/runs/:id/afterword", async (c) => {
    const record = await visibleRun(c);
    if (!record.run.outcome) throw notYetEnded();
    const scene = sceneOf(record, servicesOf(c).now());
    return sendFragment(c, await afterwordOf(c, record, scene));
  });

  app.get("/runs/:id/events", async (c) => {
    limitRate(c, "streams");
    return respond(c, servicesOf(c).audience.admit(await visibleRun(c), visitorOf(c)), 200, {
      "content-type": "text/event-stream",
      // Compression and proxy buffers would each hold frames back.
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    });
  });
}
