/** The pages of a finished run: its replay and its analysis. */
import { isSealed } from "../../store/records.ts";
import { getStreakLink } from "../../store/streaks.ts";
import { analysisPage } from "../../views/pages/analysis.tsx";
import { ReplayFragment, replayPage } from "../../views/pages/replay.tsx";
import { playerName } from "../common/naming.ts";
import { findReview } from "../common/reviewing.ts";
import { endedRun, sceneOf } from "../common/scene.ts";
import type { App, Ctx } from "../http/context.ts";
import { checked, wholeNumber } from "../http/fields.ts";
import { sendFragment, sendPage } from "../http/reply.tsx";
import { clientOf, isHtmx } from "../http/request.ts";
import type { Needs } from "../services.ts";

type Given = Needs<"catalog" | "db" | "reviews" | "scheduler" | "limiter" | "names" | "now">;

async function showReplay(services: Given, c: Ctx): Promise<Response> {
  const { catalog, db, reviews, scheduler } = services;
  const record = await endedRun(services, c);
  const turns = record.run.turn;
  const turn = checked(wholeNumber("turn", 0, turns), c.req.query("turn") ?? 0);
  const run = await reviews.turn(
    catalog.of(record.run),
    record,
    turn,
    scheduler.paceFor(clientOf(c)),
  );
  const props = {
    scene: sceneOf(services, record, run),
    turns,
    autoplay: c.req.query("play") === "1",
  };
  if (isHtmx(c)) return sendFragment(c, ReplayFragment(props));
  const [name, streak] = await Promise.all([
    playerName(services, record.owner),
    getStreakLink(db, record.id),
  ]);
  return sendPage(c, replayPage(props, { final: sceneOf(services, record), name, streak }));
}

async function showAnalysis(services: Given, c: Ctx): Promise<Response> {
  const { reviews } = services;
  const asked = await findReview(services, c, c.req.query("floor"));
  const { record, reviewer, stage, stages } = asked;
  const [name, ending, review, samples] = await Promise.all([
    playerName(services, record.owner),
    reviews.ending(asked),
    reviews.stage(asked, stage),
    reviews.chart(asked),
  ]);
  const sealed = isSealed(record, services.now());
  const drawing = reviewer.Draw({
    runId: record.id,
    sealed,
    stage,
    stages,
    review,
    samples,
    ending,
  });
  return sendPage(c, analysisPage(sceneOf(services, record), name, ending, drawing));
}

export function addReviewPages(app: App, services: Given): void {
  app.get("/runs/:id/replay", (c) => showReplay(services, c));
  app.get("/runs/:id/analysis", (c) => showAnalysis(services, c));
}
