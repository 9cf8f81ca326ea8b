/** Turns whatever a handler throws into a reply. */
import type { StatusCode } from "hono/utils/http-status";
import { HiddenRun, Problem, type ProblemKind } from "../../app/problem.ts";
import { TooMuchWork } from "../../app/scheduler.ts";
import { Unavailable, WriteTooLarge } from "../../store/kv/errors.ts";
import { PlayerGone } from "../../store/players/players.ts";
import { errorPage } from "../../views/pages/error.tsx";
import { sceneImage } from "../../views/previews/link.ts";
import type { Ctx } from "./context.ts";
import type { ErrorLog } from "./error_log.ts";
import { sendJson, sendPage, sendText } from "./reply.tsx";
import { isApi, isHtmx, publicUrl } from "./request.ts";

const STATUSES = {
  "invalid": 400,
  "unknown player": 401,
  "forbidden": 403,
  "not found": 404,
  "conflict": 409,
  "too large": 413,
  "too many": 429,
  "server error": 500,
  "unavailable": 503,
} as const satisfies Record<ProblemKind, StatusCode>;

export function statusOf({ kind }: Problem): StatusCode {
  return STATUSES[kind];
}

/** Returns the problem to report for any error, and logs the error if it is the server's fault. */
export function problemOf(log: ErrorLog, c: Ctx, error: Error): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof PlayerGone) {
    return new Problem("unknown player", "This player has just been deleted.");
  }
  if (error instanceof TooMuchWork) {
    return new Problem(
      "too many",
      "Too many hints, replays and analyses are waiting for you at once.",
      1,
    );
  }
  if (error instanceof WriteTooLarge) {
    return new Problem(
      "too large",
      "That is more than can be stored at once: the limit is 800 KiB.",
    );
  }
  const failure = { method: c.req.method, path: c.req.path, error: error.message };
  if (error instanceof Unavailable) {
    log.addRepeating(error.summary, { status: 503, ...failure });
    const advice = error.mayDuplicate
      ? `The ${error.mayDuplicate} may have been made, so sending this again could make a second.`
      : "It is safe to send the same request again.";
    return new Problem("unavailable", `${error.summary} ${advice}`, 1);
  }
  log.add({ status: 500, ...failure, stack: error.stack });
  return new Problem("server error", "Something went wrong on the server. It has been logged.");
}

/** The programs that fetch a link for a chat's preview. Apple's Messages uses the first two names. */
const PREVIEWERS = /facebookexternalhit|Twitterbot|Slackbot|Discordbot|TelegramBot|WhatsApp/i;

/** Says why a run is hidden. A previewer gets the same page as a success, since it may drop an error. */
function sendHiddenRun(c: Ctx, problem: HiddenRun): Response {
  const [status, { message, run, modeName }] = [statusOf(problem), problem];
  const page = {
    ...errorPage(status, message),
    title: `${modeName}: no spoilers yet`,
    image: sceneImage(run, modeName),
  };
  return sendPage(c, page, PREVIEWERS.test(c.req.header("user-agent") ?? "") ? 200 : status);
}

/**
 * Sends a problem: as JSON to the API, as plain text to scripts and monitors, and otherwise as a
 * page.
 */
export function sendProblem(c: Ctx, problem: Problem): Response {
  const [status, { message, retryAfter }] = [statusOf(problem), problem];
  if (retryAfter) c.header("retry-after", String(retryAfter));
  if (status === 401 && isApi(c)) c.header("www-authenticate", "Bearer");
  if (isApi(c)) return sendJson(c, { error: message }, status);
  const wantsText = isHtmx(c) || c.req.path === "/healthz" || c.req.path.endsWith("/events");
  if (wantsText) return sendText(c, message, status);
  if (problem instanceof HiddenRun) return sendHiddenRun(c, problem);
  const isTemporary = c.req.method === "GET" && (status === 429 || status >= 500);
  const retryUrl = isTemporary ? publicUrl(c).href : undefined;
  return sendPage(c, errorPage(status, message, retryUrl), status);
}
