/**
 * The pictures in previews of links. Anybody may cache them, so none depends on who asks: each
 * shows only what a stranger may see.
 */
import { Cache } from "../../app/cache.ts";
import { contestOf, isSealed, purposeOf } from "../../app/purposes/mod.ts";
import { requirePuzzle, unansweredViewOf } from "../../app/puzzles/finding.ts";
import { findRace } from "../../app/races/find_race.ts";
import { noSuchRun } from "../../app/runs/access.ts";
import { sceneOf } from "../../app/runs/scene.ts";
import { oncePerApp, type Services } from "../../app/services.ts";
import { HOUR, MINUTE } from "../../engine/calendar.ts";
import type { Ruleset } from "../../engine/game.ts";
import type { Steps } from "../../engine/steps.ts";
import { getRun } from "../../store/runs/runs.ts";
import { paintPoster, type Poster } from "../../views/previews/paint.ts";
import {
  dailyPoster,
  puzzlePoster,
  resultPoster,
  scenePoster,
  sitePoster,
} from "../../views/previews/posters.ts";
import type { Ctx } from "../http/context.ts";
import { respond } from "../http/reply.tsx";
import { clientOf, idOf } from "../http/request.ts";

type Png = Uint8Array<ArrayBuffer>;

const MAX_CACHED = 200;

/** How long others may keep a picture of a run or a race, which can end or be deleted. */
const BRIEFLY = 5 * MINUTE;
/** How long they may keep one that only a release changes. */
const A_DAY = 24 * HOUR;

const cacheOf = oncePerApp(({ now }) => new Cache<Png>(MAX_CACHED, HOUR, now));

function siteOf({ catalog }: Services): Poster {
  return sitePoster(catalog.current.map(({ screen }) => screen));
}

/** Sends the picture that `key` names. If it is not cached, it is painted in the client's turn. */
async function sendPoster(
  services: Services,
  c: Ctx,
  lifeMs: number,
  key: string,
  compose: () => Poster | undefined,
): Promise<Response> {
  function* paint(): Steps<Png> {
    const poster = compose() ?? siteOf(services);
    yield;
    return yield* paintPoster(poster);
  }
  const pace = services.scheduler.paceFor(clientOf(c));
  return respond(c, await cacheOf(services).get(key, () => pace(paint())), 200, {
    "content-type": "image/png",
    "cache-control": `public, max-age=${lifeMs / 1000}`,
  });
}

async function sendScene(
  services: Services,
  c: Ctx,
  ruleset: Ruleset,
  contest?: "daily" | "race",
): Promise<Response> {
  const { screen } = await services.catalog.load(ruleset);
  const key = `scene ${ruleset.game} ${ruleset.mode} ${ruleset.version} ${contest}`;
  return sendPoster(services, c, BRIEFLY, key, () => scenePoster(screen, contest));
}

export function sendSitePicture(services: Services, c: Ctx): Promise<Response> {
  return sendPoster(services, c, A_DAY, "site", () => siteOf(services));
}

export function sendDailyPicture(services: Services, c: Ctx): Promise<Response> {
  const covers = services.catalog.dailies.map(({ screen }) => screen);
  return sendPoster(services, c, A_DAY, "dailies", () => dailyPoster(covers));
}

export async function sendPuzzlePicture(services: Services, c: Ctx): Promise<Response> {
  const { edition, puzzle } = await requirePuzzle(services.catalog, c.req.param("puzzle") ?? "");
  const compose = (): Poster | undefined =>
    puzzlePoster(edition.screen, unansweredViewOf(edition, puzzle));
  return sendPoster(services, c, A_DAY, `puzzle ${puzzle.id}`, compose);
}

export async function sendRacePicture(services: Services, c: Ctx): Promise<Response> {
  return sendScene(services, c, (await findRace(services.db, idOf(c))).deal, "race");
}

/** The run is read before the cache is, so a deleted run's picture is never sent again. */
export async function sendRunPicture(services: Services, c: Ctx): Promise<Response> {
  const record = await getRun(services.db, idOf(c));
  if (!record) throw noSuchRun();
  const isPublic = record.run.outcome && !isSealed(record, services.now()) &&
    !await purposeOf(record).whyHidden?.(services, record, undefined);
  if (!isPublic) return sendScene(services, c, record.run, contestOf(record)?.kind);
  await services.catalog.load(record.run);
  const compose = (): Poster | undefined => resultPoster(sceneOf(services, record));
  return sendPoster(services, c, BRIEFLY, `run ${record.id}`, compose);
}
