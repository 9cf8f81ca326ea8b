/** The pages of a run in play. */
import type { Child } from "hono/jsx";
import type { StatusCode } from "hono/utils/http-status";
import * as v from "valibot";
import { MINUTE } from "../../engine/calendar.ts";
import { raceIdOf } from "../../engine/contest.ts";
import { isDirection } from "../../engine/grid.ts";
import { getPlayer } from "../../store/players.ts";
import { isRacing, type RunRecord } from "../../store/records.ts";
import { followRun } from "../../store/runs.ts";
import { tableOfRun } from "../../store/scores.ts";
import { type Company, runPage } from "../../views/pages/run.tsx";
import { Result } from "../../views/run/result.tsx";
import { type Drawing, patchHtml, wholeHtml } from "../../views/run/patch.ts";
import { drawRun, type Notice, RunFragment, type RunProps } from "../../views/run/draw.tsx";
import { mainOf, type Scene } from "../../views/screen.ts";
import { askerId, rememberPlayer } from "../common/identity.ts";
import { asNamedVisitor, ownNameOf, playerName } from "../common/naming.ts";
import { playMoves, refusalText, Turn } from "../common/playing.ts";
import { raceSceneOf } from "../common/races.ts";
import { endedRun, sceneOf, visibleRun } from "../common/scene.ts";
import { RunFields, start, withPick } from "../common/starting.ts";
import { readStanding } from "../common/standing.ts";
import type { App, Ctx } from "../http/context.ts";
import { fromDigits, readFields } from "../http/fields.ts";
import { hasChosen } from "../http/look.ts";
import { Problem } from "../http/problem.ts";
import { seeOther, sendEvents, sendFragment, sendPage } from "../http/reply.tsx";
import { clientOf, fieldsOf, isHtmx, publicUrl, readForm } from "../http/request.ts";
import { isWakeRequest, type Topic } from "../http/streams.ts";
import type { Needs, Services } from "../services.ts";
import { leftoverIn, leftoverOf, queryOf, withLeftover } from "./leftover.ts";

type Showing = Needs<"catalog" | "db" | "listings" | "names" | "now">;

/** What a patch left on the page, for as long as its record is cached. The next patch starts from it. */
const PATCHED = new WeakMap<RunRecord, Drawing>();

const MoveFields = v.object({
  turn: v.pipe(v.unknown(), v.transform(fromDigits), Turn),
  /** Without a script, a box such as Flag comes as a field of its own, to go before a direction. */
  verb: v.optional(v.string()),
  warn: v.optional(v.string()),
  /** Set by the command field, whose moves go back into it if they are not played. */
  typed: v.optional(v.string()),
  /** `1` asks for only what has changed. `shown` is the `data-sum` of the run that the page shows. */
  patch: v.optional(v.string()),
  shown: v.optional(v.string()),
});

async function resultOf(services: Showing, c: Ctx, record: RunRecord): Promise<Child> {
  const { catalog, db, names } = services;
  const edition = catalog.of(record.run);
  const isOwn = record.owner === askerId(c);
  const [player, standing] = isOwn
    ? await Promise.all([getPlayer(db, record.owner), readStanding(services, record)])
    : [];
  return (
    <Result
      scene={sceneOf(services, record)}
      leaderboard={tableOfRun(edition, record).ranking?.board}
      own={standing && { standing, name: ownNameOf(player ?? null, names) }}
      raceable={edition.daily?.only || edition.lesson
        ? mainOf(catalog.modesOf(record.run.game))
        : edition}
      origin={publicUrl(c).origin}
    />
  );
}

/** The time since a run's first move, or null before it. */
function elapsedOf({ now }: Showing, { startedAt }: RunRecord): number | null {
  return startedAt === undefined ? null : Math.max(0, now() - startedAt);
}

/** Gives `clock.js` the run's time. It goes in a header, since a drawing may not depend on the time. */
function setClock(services: Showing, c: Ctx, record: RunRecord, scene: Scene): void {
  const elapsed = elapsedOf(services, record);
  if (scene.penaltyMs !== null && !scene.outcome && elapsed !== null) {
    c.header("elapsed-ms", String(elapsed));
  }
}

/** Whether a browser with no cookie has come from one of our pages to a run that was just started. */
function hasLostCookie({ now }: Showing, c: Ctx, { run, activeAt }: RunRecord): boolean {
  const isFromHere = URL.parse(c.req.header("referer") ?? "")?.host === publicUrl(c).host;
  return !askerId(c) && isFromHere && run.turn === 0 && now() - activeAt < MINUTE;
}

/** What the page of a run in play has beside the run: its clock, and its rivals. */
async function companyOf(services: Showing, c: Ctx, record: RunRecord): Promise<Company> {
  const { listings, now } = services;
  const race = isRacing(record, now()) && raceIdOf(record.contest);
  const standings = race && await listings.standings(race);
  return {
    elapsedMs: elapsedOf(services, record),
    hidesClock: hasChosen(c, "noclock"),
    race: standings ? raceSceneOf(services, standings, askerId(c)) : undefined,
  };
}

/** The run's fragment for htmx, and otherwise its whole page. */
async function sendRun(
  services: Showing,
  c: Ctx,
  record: RunRecord,
  props: RunProps,
  status: StatusCode = 200,
  draft?: string,
): Promise<Response> {
  setClock(services, c, record, props.scene);
  if (isHtmx(c)) return sendFragment(c, RunFragment(props), status);
  const [name, result, company] = await Promise.all([
    playerName(services, record.owner),
    record.run.outcome && resultOf(services, c, record),
    companyOf(services, c, record),
  ]);
  const facts = { name, draft, lostCookie: hasLostCookie(services, c, record), ...company };
  return sendPage(c, runPage({ ...props, result }, facts), status);
}

/** The scene for a reply that plays nothing, so that the last batch is not told again. */
function quietScene(services: Showing, record: RunRecord): Scene {
  return { ...sceneOf(services, record), since: record.run.turn, surprise: false };
}

function noticeOf(
  services: Showing,
  record: RunRecord,
  code: string | null | undefined,
): Notice | undefined {
  const text = code === "renamed" ? "Your name is saved." : refusalText(services, record, code);
  return code && text ? { text, code } : undefined;
}

async function startRun(services: Services, c: Ctx): Promise<Response> {
  const fields = readFields(RunFields, withPick(fieldsOf(await readForm(c))));
  // A form's field for a name may be left blank.
  const { result: { entry }, visitor } = await asNamedVisitor(
    services,
    c,
    fields.name?.trim() || undefined,
    (visitor) => start(services, c, visitor, fields),
  );
  rememberPlayer(c, visitor.credential);
  return seeOther(c, `/runs/${entry.value.id}`);
}

async function showRun(services: Showing, c: Ctx): Promise<Response> {
  const record = await visibleRun(services, c);
  const { notice, ...focus } = c.req.query();
  const isOwn = record.owner === askerId(c);
  const leftover = isOwn ? leftoverIn(services, record, focus) : undefined;
  const props: RunProps = {
    scene: (isHtmx(c) ? quietScene : sceneOf)(services, record),
    viewer: isOwn ? "player" : "watcher",
    notice: withLeftover(noticeOf(services, record, notice), leftover),
    focus,
  };
  return sendRun(services, c, record, props, 200, props.notice?.unplayed);
}

async function move(services: Services, c: Ctx): Promise<Response> {
  const player = askerId(c);
  if (!player) {
    throw new Problem(401, "Playing needs the gloam cookie, and this browser sent none.");
  }
  const form = await readForm(c);
  const { turn, verb, warn, typed, patch, shown } = readFields(MoveFields, fieldsOf(form));
  const moves = form.getAll("moves").map((text) =>
    verb && isDirection(text) ? `${verb} ${text}` : text
  );
  const id = c.req.param("id") ?? "";
  const result = await playMoves(services, c, {
    id,
    player,
    turn,
    moves,
    warn: warn !== undefined,
  });

  const { record } = result;
  if (result.kind === "rejected") {
    const { status, message: text } = result.problem;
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
  // The script counts for itself the keys and taps of a batch that were not played.
  const leftover = typed || !isHtmx(c) ? leftoverOf(services, result, moves) : undefined;
  if (!isHtmx(c)) {
    const query = new URLSearchParams({
      ...result.refusal && { notice: result.refusal },
      ...leftover && queryOf(leftover, record),
    });
    return seeOther(c, `/runs/${record.id}${query.size > 0 ? `?${query}` : ""}`);
  }
  const scene = (result.played > 0 ? sceneOf : quietScene)(services, record);
  const notice = withLeftover(noticeOf(services, record, result.refusal), leftover);
  setClock(services, c, record, scene);
  const drawing = drawRun({ scene, viewer: "player", notice });
  if (patch !== "1" || !result.before) return sendFragment(c, wholeHtml(drawing));
  const before = PATCHED.get(result.before) ??
    drawRun({ scene: sceneOf(services, result.before), viewer: "player" });
  PATCHED.set(record, drawing);
  return sendFragment(c, patchHtml(before, drawing, shown));
}

async function showResult(services: Showing, c: Ctx): Promise<Response> {
  return sendFragment(c, await resultOf(services, c, await endedRun(services, c)));
}

function topicOf(services: Showing, id: string): Topic<RunRecord> {
  return {
    id: `run ${id}`,
    follow: followRun(services.db, id),
    versionOf: ({ run }) => run.turn,
    draw: (record) => String(RunFragment({ scene: sceneOf(services, record), viewer: "watcher" })),
    isFinal: ({ run }) => run.outcome !== null,
    words: {
      gone: "This run has been deleted.",
      idle: "No move for a while, so watching has paused. Reload to carry on.",
    },
  };
}

async function watch(services: Services, c: Ctx): Promise<Response> {
  services.limiter.count("streams", clientOf(c));
  const record = await visibleRun(services, c);
  const topic = topicOf(services, record.id);
  const quietMs = isWakeRequest(c) ? 0 : services.now() - record.activeAt;
  return sendEvents(c, services.streams.subscribe(topic, record, clientOf(c), quietMs));
}

export function addRunPages(app: App, services: Services): void {
  app.post("/runs", (c) => startRun(services, c));
  app.get("/runs/:id", (c) => showRun(services, c));
  app.post("/runs/:id/moves", (c) => move(services, c));
  app.get("/runs/:id/afterword", (c) => showResult(services, c));
  app.get("/runs/:id/events", (c) => watch(services, c));

  // A rejected form leaves a browser without scripts at this URL, from which it may reload or link.
  app.get("/runs/:id/moves", async (c) => {
    return seeOther(c, `/runs/${(await visibleRun(services, c)).id}${publicUrl(c).search}`);
  });
}
