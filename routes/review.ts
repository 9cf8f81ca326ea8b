/** The pages of a finished run: its replay and its analysis. */
import { isDungeonRun } from "../engine/dungeon/analysis.ts";
import { stageOf } from "../engine/run.ts";
import { seekTurn } from "../store/past.ts";
import type { RunRecord } from "../store/records.ts";
import { type FloorReview, readChart, reviewEnd, reviewFloor } from "../store/review.ts";
import { getStreakLink } from "../store/scores.ts";
import { analysisPage } from "../views/pages/analysis.tsx";
import { ReplayFragment, replayPage } from "../views/pages/replay.tsx";
import { type App, type Ctx, servicesOf } from "./context.ts";
import { Problem } from "./problem.ts";
import { limitRate, paceOf } from "./rate_limit.ts";
import { sendFragment, sendPage } from "./reply.tsx";
import { isHtmx, wholeNumber } from "./request.ts";
import { playerName } from "./runs.tsx";
import { disclosedRun, sceneOf } from "./scene.ts";

/** The finished dungeon run that the URL names, and which of its floors to review. */
export async function floorToReview(
  c: Ctx,
  byDefault: "first" | "last",
): Promise<{ record: RunRecord; floor: number; floors: number }> {
  limitRate(c, "analyses and downloads");
  const record = await disclosedRun(c);
  if (!isDungeonRun(record.run)) throw new Problem(404, "Only dungeon runs have an analysis.");
  const floors = stageOf(record.run);
  const asked = c.req.query("floor") ?? String(byDefault === "first" ? 1 : floors);
  return { record, floor: wholeNumber("floor", asked, 1, floors), floors };
}

function remembered<Value>(c: Ctx, key: string, load: () => Promise<Value>): Promise<Value> {
  return servicesOf(c).reviews.get(key, load) as Promise<Value>;
}

export function floorReview(c: Ctx, record: RunRecord, floor: number): Promise<FloorReview> {
  const { db } = servicesOf(c);
  return remembered(
    c,
    `${record.id} floor ${floor}`,
    () => reviewFloor(db, paceOf(c), record, floor),
  );
}

export function addReviewRoutes(app: App): void {
  app.get("/runs/:id/replay", async (c) => {
    const { db, now } = servicesOf(c);
    const record = await disclosedRun(c);
    const turns = record.run.turn;
    const turn = wholeNumber("turn", c.req.query("turn") ?? "0", 0, turns);
    const run = turn === turns
      ? record.run
      : await remembered(c, `${record.id} turn ${turn}`, () =>
        seekTurn(db, paceOf(c), record, turn));
    const props = {
      scene: sceneOf(record, now(), run),
      turns,
      autoplay: c.req.query("play") === "1",
    };
    if (isHtmx(c)) return sendFragment(c, ReplayFragment(props));
    const [name, streak] = await Promise.all([playerName(c, record), getStreakLink(db, record.id)]);
    return sendPage(c, replayPage(props, { final: sceneOf(record, now()), name, streak }));
  });

  app.get("/runs/:id/analysis", async (c) => {
    const { db, now } = servicesOf(c);
    const { record, floor, floors } = await floorToReview(c, "last");
    const [name, ending, review, readings] = await Promise.all([
      playerName(c, record),
      remembered(c, `${record.id} end`, () => reviewEnd(db, paceOf(c), record)),
      floorReview(c, record, floor),
      remembered(c, `${record.id} chart`, () => readChart(db, paceOf(c), record)),
    ]);
    const scene = sceneOf(record, now());
    return sendPage(c, analysisPage({ scene, name, ending, floor, floors, review, readings }));
  });
}
