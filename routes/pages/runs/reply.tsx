/**
 * Answers with a run: its fragment for htmx, and otherwise its whole page, with its clock, its
 * rivals and its result.
 */
import type { Child } from "hono/jsx";
import type { StatusCode } from "hono/utils/http-status";
import { ownNameOf } from "../../../app/players/names.ts";
import { isFirstRun } from "../../../app/players/first_runs.ts";
import { nameOrDeparted } from "../../../app/players/profile.ts";
import { contestOf } from "../../../app/purposes/mod.ts";
import { listClimbs } from "../../../app/puzzles/finding.ts";
import { readPlayerRank } from "../../../app/ranking/player_rank.ts";
import { readLinkPreview } from "../../../app/runs/link_preview.ts";
import { nextScenesOf, sceneOf } from "../../../app/runs/scene.ts";
import { readToday } from "../../../app/runs/today.ts";
import type { Services } from "../../../app/services.ts";
import { lazyModule } from "../../../editions/lazy_module.ts";
import { MINUTE } from "../../../engine/calendar.ts";
import { canBeRaced, tableOf } from "../../../engine/catalog.ts";
import { isLiveRace, raceIdOf } from "../../../engine/contest.ts";
import { getPlayer } from "../../../store/players/players.ts";
import type { RunRecord } from "../../../store/records/runs.ts";
import type { Page } from "../../../views/layout.tsx";
import { runPage } from "../../../views/pages/run.tsx";
import { RunFragment, type RunProps } from "../../../views/run/draw.tsx";
import { Result } from "../../../views/run/result.tsx";
import { mainOf, type Scene } from "../../../views/screen.ts";
import { Onward } from "../../../views/today/day_card.tsx";
import { leadsOn } from "../../../views/today/today.ts";
import type { Ctx } from "../../http/context.ts";
import { askerOf } from "../../http/identity.ts";
import { hasChosen } from "../../http/look.ts";
import { seeOther, sendFragment, sendPage } from "../../http/reply.tsx";
import { isHtmx, publicUrl } from "../../http/request.ts";
import type { RaceParts } from "./race.tsx";

const raceCode = lazyModule<typeof import("./race.tsx")>(import.meta.resolve("./race.tsx"));

/** What a run's own player is shown of its race, if it is in one. */
export async function racePartsOf(
  services: Services,
  c: Ctx,
  record: RunRecord,
): Promise<RaceParts | undefined> {
  const race = raceIdOf(contestOf(record));
  if (!race || record.owner !== askerOf(c).id) return undefined;
  return (await raceCode()).readRaceParts(services, race, record.owner);
}

/** Makes a page that looks on at a live race's run take the race's players to its next round. */
export async function followingRounds(
  services: Services,
  c: Ctx,
  record: RunRecord,
  page: Page,
): Promise<Page> {
  const [contest, viewer] = [contestOf(record), askerOf(c).id];
  if (!viewer || !isLiveRace(contest)) return page;
  return (await raceCode()).readNextRound(services, raceIdOf(contest)!, viewer, page);
}

/**
 * Draws the panel under a finished run. Only the run's player is shown their rank and the field
 * for their name.
 */
export async function drawResult(
  services: Services,
  c: Ctx,
  record: RunRecord,
  race?: RaceParts,
): Promise<Child> {
  const { catalog, db, names } = services;
  const [edition, scene] = [catalog.of(record.run), sceneOf(services, record)];
  const isOwn = record.owner === askerOf(c).id;
  const [player, playerRank] = isOwn
    ? await Promise.all([getPlayer(db, record.owner), readPlayerRank(services, record)])
    : [];
  const onward = player && leadsOn(scene) && Onward({
    today: await readToday(services, player),
    puzzles: catalog.current.find(({ isRated }) => isRated),
    origin: publicUrl(c).origin,
  });
  const climb = edition.isRated && listClimbs(catalog)[0];
  return (
    <Result
      scene={scene}
      leaderboard={tableOf(edition, scene.contest?.kind === "daily").ranking?.board}
      own={playerRank && { playerRank, name: await ownNameOf(player ?? null, names) }}
      raceable={canBeRaced(edition) ? edition : climb || mainOf(catalog.modesOf(record.run.game))}
      isPuzzles={edition.bank !== undefined}
      onward={onward}
      verdict={race?.verdict}
      origin={publicUrl(c).origin}
    />
  );
}

/** The time since a run's first move, or null before it. */
function elapsedOf({ now }: Services, { startedAt }: RunRecord): number | null {
  return startedAt === undefined ? null : Math.max(0, now() - startedAt);
}

/**
 * Sends the run's time to `clock.js`. It goes in a header, since replies send only the HTML that
 * has changed, and so a run's HTML must not depend on the time.
 */
export function setClock(services: Services, c: Ctx, record: RunRecord, scene: Scene): void {
  const elapsed = elapsedOf(services, record);
  if (scene.penaltyMs !== null && !scene.outcome && elapsed !== null) {
    c.header("elapsed-ms", String(elapsed));
  }
}

/**
 * Guesses whether the browser refused our cookie: it has none, yet came from our own page to a
 * brand new run.
 */
function hasLostCookie({ now }: Services, c: Ctx, { run, activeAt }: RunRecord): boolean {
  const isFromHere = URL.parse(c.req.header("referer") ?? "")?.host === publicUrl(c).host;
  return !askerOf(c).id && isFromHere && run.turn === 0 && now() - activeAt < MINUTE;
}

/** The run's fragment for htmx, and otherwise its whole page. */
export async function sendRun(
  services: Services,
  c: Ctx,
  record: RunRecord,
  props: RunProps,
  status: StatusCode = 200,
  draft?: string,
): Promise<Response> {
  setClock(services, c, record, props.scene);
  const next = props.viewer === "player" ? nextScenesOf(services, record) : undefined;
  if (isHtmx(c)) return sendFragment(c, RunFragment({ ...props, next }), status);
  const [owner, race] = await Promise.all([
    getPlayer(services.db, record.owner),
    racePartsOf(services, c, record),
  ]);
  // With no script, a live race's runs ask for this after each move and each reload.
  if (race?.laterRound && c.req.query("follow") !== undefined) {
    return seeOther(c, `/races/${race.laterRound}`);
  }
  const result = record.run.outcome && await drawResult(services, c, record, race);
  const facts = {
    name: await nameOrDeparted(services, owner),
    draft,
    lostCookie: hasLostCookie(services, c, record),
    isFirstRun: isFirstRun(owner, record),
    hasSound: hasChosen(c, "sound"),
    elapsedMs: elapsedOf(services, record),
    hidesClock: hasChosen(c, "noclock"),
    rivals: race?.rivals,
    awaitsRound: race?.awaitsRound,
  };
  const preview = await readLinkPreview(services, props.scene, facts.name);
  const page = { ...runPage({ ...props, next, result }, facts), ...preview };
  // A racer's own page follows the race already.
  return sendPage(c, race ? page : await followingRounds(services, c, record, page), status);
}
