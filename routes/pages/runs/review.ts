/** The pages of a finished run: its replay and its analysis. */
import { checked, wholeNumber } from "../../../app/fields.ts";
import { nameOfPlayer } from "../../../app/players/profile.ts";
import { isSealed } from "../../../app/purposes/mod.ts";
import { readRealCues } from "../../../app/reviews/real_pace.ts";
import { prepareReview } from "../../../app/reviews/review_request.ts";
import { reviewsOf } from "../../../app/reviews/reviews.ts";
import { findEndedRun } from "../../../app/runs/access.ts";
import { readLinkPreview } from "../../../app/runs/link_preview.ts";
import { sceneOf } from "../../../app/runs/scene.ts";
import type { Services } from "../../../app/services.ts";
import { getStreakLink } from "../../../store/ranking/streaks.ts";
import { hasTimes } from "../../../store/runs/move_times.ts";
import { analysisPage } from "../../../views/pages/analysis.tsx";
import { ReplayFragment, replayPage } from "../../../views/pages/replay.tsx";
import type { Ctx } from "../../http/context.ts";
import { askerOf } from "../../http/identity.ts";
import { sendFragment, sendPage } from "../../http/reply.tsx";
import { clientOf, idOf, isHtmx } from "../../http/request.ts";
import { followingRounds } from "./reply.tsx";

export async function showReplay(services: Services, c: Ctx): Promise<Response> {
  const { catalog, db, scheduler } = services;
  const record = await findEndedRun(services, idOf(c), askerOf(c).id);
  const turns = record.run.turn;
  const turn = checked(wholeNumber("turn", 0, turns), c.req.query("turn") ?? 0);
  const play = c.req.query("play");
  const pace = scheduler.paceFor(clientOf(c));
  const [run, realCues] = await Promise.all([
    reviewsOf(services).turn(catalog.of(record.run), record, turn, pace),
    play === "real" ? readRealCues(db, pace, record, turn) : undefined,
  ]);
  const props = {
    scene: sceneOf(services, record, run),
    turns,
    autoplay: play === "1" || play === "real",
    hasTimes: hasTimes(record),
    realCues,
  };
  if (isHtmx(c)) return sendFragment(c, ReplayFragment(props));
  const [name, streak] = await Promise.all([
    nameOfPlayer(services, record.owner),
    getStreakLink(db, record.id),
  ]);
  const final = sceneOf(services, record);
  const preview = await readLinkPreview(services, final, name);
  const page = { ...replayPage(props, { final, name, streak }), ...preview };
  return sendPage(c, await followingRounds(services, c, record, page));
}

export async function showAnalysis(services: Services, c: Ctx): Promise<Response> {
  const reviews = reviewsOf(services);
  services.limiter.count("analyses and downloads", clientOf(c));
  // While the run's contest is open, the page leaves out whatever the contest keeps secret.
  const record = await findEndedRun(services, idOf(c), askerOf(c).id);
  const asked = await prepareReview(services, askerOf(c), record, c.req.query("floor"));
  const { reviewer, stage, stages } = asked;
  const [name, ending, review, samples, timeline] = await Promise.all([
    nameOfPlayer(services, record.owner),
    reviews.ending(asked),
    reviews.stage(asked, stage),
    reviews.chart(asked),
    reviews.timeline(asked),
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
    timeline,
  });
  const scene = sceneOf(services, record);
  const preview = await readLinkPreview(services, scene, name);
  const page = { ...analysisPage(scene, name, ending, drawing), ...preview };
  return sendPage(c, await followingRounds(services, c, record, page));
}
