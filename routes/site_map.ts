/**
 * Every route of the site, except the API's and the static files'. Each handler's module is loaded
 * when one of its routes is first asked for, so the first page does not wait for the code of all
 * the others.
 */
import { lazyModule } from "../editions/lazy_module.ts";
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

const menu = lazyModule<typeof import("./pages/menu.ts")>(import.meta.resolve("./pages/menu.ts"));
const site = lazyModule<typeof import("./pages/site.ts")>(import.meta.resolve("./pages/site.ts"));
const daily = lazyModule<typeof import("./pages/daily.ts")>(
  import.meta.resolve("./pages/daily.ts"),
);
const yesterday = lazyModule<typeof import("./pages/yesterday.ts")>(
  import.meta.resolve("./pages/yesterday.ts"),
);
const modes = lazyModule<typeof import("./pages/modes.ts")>(
  import.meta.resolve("./pages/modes.ts"),
);
const scores = lazyModule<typeof import("./pages/scores.ts")>(
  import.meta.resolve("./pages/scores.ts"),
);
const puzzles = lazyModule<typeof import("./pages/puzzles.ts")>(
  import.meta.resolve("./pages/puzzles.ts"),
);
const runs = lazyModule<typeof import("./pages/runs/play.ts")>(
  import.meta.resolve("./pages/runs/play.ts"),
);
const watching = lazyModule<typeof import("./pages/runs/watch.ts")>(
  import.meta.resolve("./pages/runs/watch.ts"),
);
const reviews = lazyModule<typeof import("./pages/runs/review.ts")>(
  import.meta.resolve("./pages/runs/review.ts"),
);
const racePage = lazyModule<typeof import("./pages/races/page.ts")>(
  import.meta.resolve("./pages/races/page.ts"),
);
const raceForms = lazyModule<typeof import("./pages/races/forms.ts")>(
  import.meta.resolve("./pages/races/forms.ts"),
);
const raceStream = lazyModule<typeof import("./pages/races/stream.tsx")>(
  import.meta.resolve("./pages/races/stream.tsx"),
);
const raceWall = lazyModule<typeof import("./pages/races/wall.ts")>(
  import.meta.resolve("./pages/races/wall.ts"),
);
const raceCsv = lazyModule<typeof import("./pages/races/csv.ts")>(
  import.meta.resolve("./pages/races/csv.ts"),
);
const raceMistakes = lazyModule<typeof import("./pages/races/mistakes.ts")>(
  import.meta.resolve("./pages/races/mistakes.ts"),
);
const me = lazyModule<typeof import("./pages/me/profile.ts")>(
  import.meta.resolve("./pages/me/profile.ts"),
);
const myKey = lazyModule<typeof import("./pages/me/key.ts")>(
  import.meta.resolve("./pages/me/key.ts"),
);
const myData = lazyModule<typeof import("./pages/me/data.ts")>(
  import.meta.resolve("./pages/me/data.ts"),
);
const previews = lazyModule<typeof import("./pages/link_previews.ts")>(
  import.meta.resolve("./pages/link_previews.ts"),
);

export const SITE_MAP: readonly Route[] = [
  route("GET", "/", menu, "showMenu"),
  route("GET", "/daily", daily, "showDailies"),
  route("GET", "/yesterday", yesterday, "showBestWays"),
  route("GET", "/yesterday/:series", yesterday, "showBestWay"),
  route("GET", "/classics", modes, "showClassics"),
  route("GET", "/modes", modes, "showModes"),
  route("GET", "/scores", scores, "showLeaderboard"),
  route("GET", "/scores/:board", scores, "showLeaderboard"),
  route("GET", "/learn", site, "showLessons"),
  route("GET", "/help", site, "showHelp"),
  route("GET", "/test-mode", site, "showTestMode"),
  route("POST", "/look", site, "chooseLook"),
  route("GET", "/healthz", site, "checkHealth"),

  route("GET", "/puzzles", puzzles, "showPuzzles"),
  route("GET", "/puzzles/themes/:theme", puzzles, "showTheme"),
  route("GET", "/puzzles/:puzzle", puzzles, "showPuzzle"),

  route("POST", "/runs", runs, "start"),
  route("GET", "/runs/:id", runs, "showRun"),
  route("POST", "/runs/:id/moves", runs, "move"),
  route("GET", "/runs/:id/moves", runs, "returnToRun"),
  route("GET", "/runs/:id/afterword", runs, "showResult"),
  route("GET", "/runs/:id/events", watching, "streamRun"),
  route("GET", "/watch", watching, "showWatchList"),
  route("GET", "/runs/:id/replay", reviews, "showReplay"),
  route("GET", "/runs/:id/analysis", reviews, "showAnalysis"),

  route("GET", "/races", modes, "showRaceForm"),
  route("POST", "/races", raceForms, "make"),
  route("GET", "/join", raceForms, "followCode"),
  route("GET", "/races/:id", racePage, "showRace"),
  route("GET", "/races/:id/events", raceStream, "streamRace"),
  route("GET", "/races/:id/wall", raceWall, "showWall"),
  route("GET", "/races/:id/results.csv", raceCsv, "sendResults"),
  route("GET", "/races/:id/rounds.csv", raceCsv, "sendRounds"),
  route("GET", "/races/:id/mistakes", raceMistakes, "showMistakes"),
  route("POST", "/races/:id/join", raceForms, "join"),
  route("POST", "/races/:id/start", raceForms, "start"),
  route("POST", "/races/:id/rematch", raceForms, "rematch"),
  route("POST", "/races/:id/close", raceForms, "close"),
  route("GET", "/races/:id/remove", raceForms, "confirmRemoval"),
  route("POST", "/races/:id/remove", raceForms, "remove"),

  route("GET", "/preview.png", previews, "sendSitePicture"),
  route("GET", "/daily/preview.png", previews, "sendDailyPicture"),
  route("GET", "/puzzles/:puzzle/preview.png", previews, "sendPuzzlePicture"),
  route("GET", "/runs/:id/preview.png", previews, "sendRunPicture"),
  route("GET", "/races/:id/preview.png", previews, "sendRacePicture"),

  route("GET", "/me", me, "showMe"),
  route("POST", "/me", me, "saveProfile"),
  route("POST", "/me/key", myKey, "showKey"),
  route("POST", "/me/adopt", myKey, "adoptKey"),
  route("GET", "/me/data", myData, "download"),
  route("POST", "/me/delete", myData, "deleteAll"),
];
