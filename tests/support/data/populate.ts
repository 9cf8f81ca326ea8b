/** A little of everything that a database can hold, all of it honestly played. */
import { DAY } from "../../../engine/calendar.ts";
import { hunt, rob } from "../scoring.ts";
import { fillOnce } from "./fill_once.ts";

/** Fills a new site. Gives the people's cookies, the bot's token and every run's and race's id. */
export const populate = fillOnce(playEverything);

async function playEverything(site) {
  const [ada, bo, bot] = [site.person(), site.person(), site.bot()];
  await ada.post("/me", { name: "Ada" });
  await bo.post("/me", { name: "بو <b>", unlisted: 1 });
  const runs = [];
  async function play(client, game, mode, turns, last, fields) {
    site.now += 1000;
    const id = await client.start(game, mode, fields);
    const { outcome } = await client.playOut(id, ({ turn }) => turn >= turns);
    if (last && !outcome) await client.move(id, last);
    runs.push(id);
  }
  await play(ada, "dungeon", "daily", 20, "quit");
  site.now += DAY;
  for (const result of ["win", "win", "quit", "win"]) runs.push(await hunt(ada, result));
  await play(ada, "dungeon", "classic", 5, "quit");
  await play(ada, "dungeon", "classic", 260, "quit");
  await play(ada, "dungeon", "daily", 30, "quit");
  await play(ada, "dungeon", "fair", 40);
  await play(bo, "dungeon", "doom", 30, "quit");
  await play(bo, "dungeon", "fair", 10, "hint; @hp 9; quit", { seed: "practice" });
  await play(bo, "wumpus", "lettered", Infinity);
  await play(bo, "wumpus", "shuffled", 0, "mark 3 pit");
  await play(bot, "dungeon", "fair", 25, "quit", { name: "Robot" });
  await play(bot, "amulet", "classic", 0);
  await play(bo, "dungeon", "vault", Infinity);
  runs.push(await rob(ada, await ada.start("dungeon", "vault", { daily: 1 }), 61_000));
  await play(bo, "amulet", "descent", 60, "quit");
  await play(ada, "amulet", "descent", Infinity, undefined, { daily: 1 });
  await play(bo, "", "", 0, "hint", { from: runs.at(-2), turn: 40 });
  await play(bo, "wumpus", "fair", Infinity);
  await play(ada, "wumpus", "fair", 0, "hint");
  await play(ada, "dungeon", "lesson-count", 0, "d;s");
  await play(ada, "wumpus", "lesson-draft", 0, "move 10");

  const races = [await ada.makeRace("dungeon", "vault")];
  runs.push(await rob(bo, await bo.enter(races[0]), 70_000), await ada.enter(races[0]));
  await ada.post(`/races/${races[0]}/close`);
  await ada.playOut(runs.at(-1));
  races.push((await bo.post(`/races/${races[0]}/rematch`)).headers.get("location").slice(7));
  runs.push(await rob(ada, await ada.enter(races[1]), 50_000), await bot.enter(races[1]));
  await bot.playOut(runs.at(-1), ({ view }) => view.chests > 0);
  return { races, cookies: [ada.cookie, bo.cookie], token: bot.token, runs };
}

/** Every page and API answer that shows what is stored, as each person and a stranger see it. */
export async function readEverything(site, { cookies, runs, races }) {
  const boards = [
    "dungeon",
    "fair",
    "daily",
    "vault",
    "daily-vault",
    "descent",
    "daily-descent",
    "wumpus-fair",
    "wumpus-classic",
    "wumpus-lettered",
  ];
  const paths = [
    ...["/", "/daily", "/learn", "/watch", "/me", "/me/data"],
    ...boards.flatMap((board) =>
      ["", "?period=week", "?bots=1"].map((query) => `/scores/${board}${query}`)
    ),
    ...races.flatMap((id) =>
      ["", "/results.csv", "/rounds.csv", "/mistakes"].map((rest) => `/races/${id}${rest}`)
    ),
    ...runs.flatMap((id) =>
      ["", "/replay?turn=1", "/analysis"].map((rest) => `/runs/${id}${rest}`)
    ),
  ];
  const pages = {};
  for (const [who, cookie] of [...cookies, undefined].entries()) {
    const person = Object.assign(site.person(), { cookie });
    for (const path of paths) pages[`${who} ${path}`] = (await person.get(path)).text;
  }
  return pages;
}

/** The JSON that a release promises to keep giving for these runs and boards. */
export async function readPromised(site, { token, runs, races = [] }) {
  const bot = Object.assign(site.bot(), { token });
  const boards = [
    "dungeon",
    "fair?bots=1",
    "daily?period=all",
    "wumpus-classic",
    "vault",
    "daily-vault",
    "descent",
    "daily-descent",
    "delve",
    "daily-delve",
    "climb",
    "daily-climb",
  ];
  const paths = [
    "/api/me",
    ...runs.flatMap((id) => [`/api/runs/${id}`, `/api/runs/${id}/replay`]),
    ...races.map((id) => `/api/races/${id}`),
    ...boards.map((board) => `/api/scores/${board}`),
  ];
  const replies = await Promise.all(paths.map((path) => bot.get(path)));
  return Object.fromEntries(
    paths.map((path, at) => [path, replies[at].json]).filter(([, json]) => !json.error),
  );
}
