/**
 * Every route of the site, except the API's and the static files'. Each handler's module is loaded
 * when one of its routes is first asked for, so the first page does not wait for the code of all
 * the others.
 */
import type { Handler } from "./http/context.ts";

interface Route {
  readonly method: "GET" | "POST";
  readonly path: string;
  readonly loadHandler: () => Promise<Handler>;
}

function route<Name extends string>(
  method: Route["method"],
  path: string,
  loadModule: () => Promise<Record<NoInfer<Name>, Handler>>,
  name: Name,
): Route {
  return { method, path, loadHandler: async () => (await loadModule())[name] };
}

const menu = () => import("./pages/menu.ts");
const site = () => import("./pages/site.ts");
const daily = () => import("./pages/daily.ts");
const scores = () => import("./pages/scores.ts");
const runs = () => import("./pages/runs/play.ts");
const watching = () => import("./pages/runs/watch.ts");
const reviews = () => import("./pages/runs/review.ts");
const races = () => import("./pages/races.tsx");
const me = () => import("./pages/me/profile.ts");
const myKey = () => import("./pages/me/key.ts");
const myData = () => import("./pages/me/data.ts");

export const SITE_MAP: readonly Route[] = [
  route("GET", "/", menu, "showMenu"),
  route("GET", "/daily", daily, "showDailies"),
  route("GET", "/scores", scores, "showLeaderboard"),
  route("GET", "/scores/:board", scores, "showLeaderboard"),
  route("GET", "/learn", site, "showLessons"),
  route("GET", "/help", site, "showHelp"),
  route("GET", "/test-mode", site, "showTestMode"),
  route("POST", "/look", site, "chooseLook"),
  route("GET", "/healthz", site, "checkHealth"),

  route("POST", "/runs", runs, "start"),
  route("GET", "/runs/:id", runs, "showRun"),
  route("POST", "/runs/:id/moves", runs, "move"),
  route("GET", "/runs/:id/moves", runs, "returnToRun"),
  route("GET", "/runs/:id/afterword", runs, "showResult"),
  route("GET", "/runs/:id/events", watching, "streamRun"),
  route("GET", "/watch", watching, "showWatchList"),
  route("GET", "/runs/:id/replay", reviews, "showReplay"),
  route("GET", "/runs/:id/analysis", reviews, "showAnalysis"),

  route("POST", "/races", races, "make"),
  route("GET", "/races/:id", races, "showRace"),
  route("GET", "/races/:id/events", races, "streamStandings"),
  route("GET", "/races/:id/results.csv", races, "sendCsv"),
  route("POST", "/races/:id/rematch", races, "rematch"),
  route("POST", "/races/:id/close", races, "close"),
  route("POST", "/races/:id/remove", races, "removeEntry"),

  route("GET", "/me", me, "showMe"),
  route("POST", "/me", me, "saveProfile"),
  route("POST", "/me/key", myKey, "showKey"),
  route("POST", "/me/adopt", myKey, "adoptKey"),
  route("GET", "/me/data", myData, "download"),
  route("POST", "/me/delete", myData, "deleteAll"),
];
