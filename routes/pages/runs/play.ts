/** Starting a run from a form, showing it, and taking its moves. */
import * as v from "valibot";
import { fromDigits, readFields } from "../../../app/fields.ts";
import { actWithName } from "../../../app/players/profile.ts";
import { Problem } from "../../../app/problem.ts";
import { contestOf } from "../../../app/purposes/mod.ts";
import { findEndedRun, findVisibleRun } from "../../../app/runs/access.ts";
import { playMoves, refusalText, TurnField } from "../../../app/runs/playing.ts";
import { nextScenesOf, sceneOf } from "../../../app/runs/scene.ts";
import { StartFields, startRequestedRun } from "../../../app/runs/starting.ts";
import type { Services } from "../../../app/services.ts";
import { isLiveRace } from "../../../engine/contest.ts";
import { isDirection } from "../../../engine/grid.ts";
import type { RunRecord } from "../../../store/records/runs.ts";
import { drawNext, drawRun, type Notice, type RunProps } from "../../../views/run/draw.tsx";
import { type Drawing, patchHtml, wholeHtml } from "../../../views/run/patch.ts";
import type { Scene } from "../../../views/screen.ts";
import type { Ctx } from "../../http/context.ts";
import { statusOf } from "../../http/errors.ts";
import { askerOf, rememberPlayer, visitorOf } from "../../http/identity.ts";
import { seeOther, sendFragment } from "../../http/reply.tsx";
import {
  fieldsOf,
  idOf,
  isHtmx,
  publicUrl,
  readForm,
  typedNameIn,
  withPick,
} from "../../http/request.ts";
import { leftoverIn, leftoverOf, leftoverQuery, withLeftover } from "./leftover.ts";
import { sendPreview } from "./preview.ts";
import { drawResult, racePartsOf, sendRun, setClock } from "./reply.tsx";

/**
 * The HTML that the player's page shows after the latest reply, kept for as long as the run's
 * record is cached. The next reply sends only what differs from it.
 */
const LAST_DRAWINGS = new WeakMap<RunRecord, Drawing>();

const MoveFields = v.object({
  turn: v.pipe(v.unknown(), v.transform(fromDigits), TurnField),
  /** Without a script, a ticked box such as Flag arrives as this field, and goes before a direction. */
  verb: v.optional(v.string()),
  warn: v.optional(v.string()),
  /** Set by the command field, whose moves go back into it if they are not played. */
  typed: v.optional(v.string()),
  /** `1` asks for only what has changed. `shown` is the `data-sum` of the run that the page shows. */
  patch: v.optional(v.string()),
  shown: v.optional(v.string()),
});

/**
 * The scene for a reply that plays no move. The previous batch's messages are not shown as new
 * again.
 */
function quietScene(services: Services, record: RunRecord): Scene {
  return { ...sceneOf(services, record), since: record.run.turn, surprise: false };
}

function noticeOf(
  services: Services,
  record: RunRecord,
  code: string | null | undefined,
): Notice | undefined {
  const text = code === "renamed" ? "Your name is saved." : refusalText(services, record, code);
  return code && text ? { text, code } : undefined;
}

/**
 * The drawing that a page with the checksum `shown` has, if that is known. A page that has applied
 * the move's frame already has `latest`. Any other should have the run as it was `before` the move.
 */
function shownDrawing(
  services: Services,
  before: RunRecord | undefined,
  latest: Drawing,
  shown: string | undefined,
): Drawing | undefined {
  if (shown === latest.sum) return latest;
  if (!before) return undefined;
  const old = LAST_DRAWINGS.get(before) ??
    drawRun({ scene: sceneOf(services, before), viewer: "player" });
  return shown === undefined || shown === old.sum ? old : undefined;
}

export async function start(services: Services, c: Ctx): Promise<Response> {
  const fields = withPick(fieldsOf(await readForm(c)));
  const request = readFields(StartFields, fields);
  const visitor = await visitorOf(services, c);
  const name = typedNameIn(fields);
  if (name && fields.race) {
    const { refuseName } = await import("../races/page.ts");
    const refusal = await refuseName(services, c, visitor, fields.race, name);
    if (refusal) return refusal;
  }
  const { result } = await actWithName(
    services,
    visitor,
    name,
    (named) => startRequestedRun(services, named, request),
  );
  rememberPlayer(c, visitor.credential);
  return seeOther(c, `/runs/${result.entry.value.id}`);
}

export async function showRun(services: Services, c: Ctx): Promise<Response> {
  const record = await findVisibleRun(services, idOf(c), askerOf(c).id);
  const { notice, preview, ...focus } = c.req.query();
  if (preview !== undefined) return sendPreview(services, c, record, preview);
  const isOwn = record.owner === askerOf(c).id;
  const leftover = isOwn ? leftoverIn(services, record, focus) : undefined;
  const props: RunProps = {
    scene: (isHtmx(c) ? quietScene : sceneOf)(services, record),
    viewer: isOwn ? "player" : "watcher",
    notice: withLeftover(noticeOf(services, record, notice), leftover),
    focus,
  };
  return sendRun(services, c, record, props, 200, props.notice?.unplayed);
}

export async function move(services: Services, c: Ctx): Promise<Response> {
  const asker = askerOf(c);
  if (!asker.id) {
    throw new Problem(
      "unknown player",
      "Playing needs the gloam cookie, and this browser sent none.",
    );
  }
  const form = await readForm(c);
  const { turn, verb, warn, typed, patch, shown } = readFields(MoveFields, fieldsOf(form));
  const moves = form.getAll("moves").map((text) =>
    verb && isDirection(text) ? `${verb} ${text}` : text
  );
  const result = await playMoves(services, asker, {
    id: idOf(c),
    turn,
    moves,
    warn: warn !== undefined,
  });

  const { record } = result;
  if (result.kind === "rejected") {
    const [status, text] = [statusOf(result.problem), result.problem.message];
    const scene = quietScene(services, record);
    return sendRun(
      services,
      c,
      record,
      { scene, viewer: "player", notice: { text } },
      status,
      status === 409 && !typed ? undefined : moves.join("; "),
    );
  }
  // This is only for typed moves. The page's script counts unplayed key presses and taps by itself.
  const leftover = typed || !isHtmx(c) ? leftoverOf(services, result, moves) : undefined;
  if (!isHtmx(c)) {
    const query = new URLSearchParams({
      ...result.refusal && { notice: result.refusal },
      ...leftover && leftoverQuery(leftover, record),
      ...isLiveRace(contestOf(record)) && { follow: "1" },
    });
    return seeOther(c, `/runs/${record.id}${query.size > 0 ? `?${query}` : ""}`);
  }
  const scene = (result.played > 0 ? sceneOf : quietScene)(services, record);
  const notice = withLeftover(noticeOf(services, record, result.refusal), leftover);
  setClock(services, c, record, scene);
  const drawing = drawRun({ scene, viewer: "player", notice });
  const next = drawNext(nextScenesOf(services, record));
  if (patch !== "1" || result.played === 0) return sendFragment(c, wholeHtml(drawing, next));
  const before = shownDrawing(services, result.before, drawing, shown);
  LAST_DRAWINGS.set(record, drawing);
  return sendFragment(c, before ? patchHtml(before, drawing, next) : wholeHtml(drawing, next));
}

export async function showResult(services: Services, c: Ctx): Promise<Response> {
  const record = await findEndedRun(services, idOf(c), askerOf(c).id);
  const race = await racePartsOf(services, c, record);
  return sendFragment(c, await drawResult(services, c, record, race));
}

/** A rejected form leaves a browser with no script at the form's URL, which it may then reload or follow links from. */
export async function returnToRun(services: Services, c: Ctx): Promise<Response> {
  const { id } = await findVisibleRun(services, idOf(c), askerOf(c).id);
  return seeOther(c, `/runs/${id}${publicUrl(c).search}`);
}
