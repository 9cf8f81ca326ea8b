/** What real play sends and stores, measured through the app. */
import { get } from "node:http";
import { serialize } from "node:v8";
import { COUNTDOWN_MS } from "../../engine/contest.ts";
import { positionOf, withinReach } from "../../engine/dungeon/solver/position.ts";
import { solve } from "../../engine/dungeon/solver/solve.ts";
import { planAdaptiveSet, writePlan } from "../../engine/puzzles/plan.ts";
import { chanceOf } from "../../engine/rng.ts";
import { faultyKv } from "./data/faulty_kv.ts";
import { hastyMove, isVault } from "./games/robber.ts";
import { goodMoves, hasPuzzles, puzzleMove } from "./games/runs.ts";
import { finish, rob } from "./scoring.ts";
import { openSite } from "./site.ts";
import { buildTour } from "./browser/tour.ts";

export function percentile(values, share) {
  return values.toSorted((a, b) =>
    a - b
  )[Math.min(values.length - 1, Math.floor(values.length * share))];
}

/** The bytes that KV bills for: each part of a key has two of framing, and a number is eight. */
export function bytesOf([key, value]) {
  const keyBytes = key.reduce(
    (sum, part) => sum + (typeof part === "string" ? part.length + 2 : 9),
    0,
  );
  return keyBytes + serialize(value).length;
}

/** A run in a race has the largest record. Its seed is as long as a real one. */
async function enterSeededRace(person, game, mode, number) {
  const { kv } = person.site.db;
  const key = ["contest", await person.makeRace(game, mode)];
  const { value: race } = await kv.get(key);
  await kv.set(key, { ...race, deal: { ...race.deal, seed: `${number}`.padStart(32, "0") } });
  return person.enter(race.id);
}

/** A rated set cannot be raced. This one has a rated set's plan, from each grade in turn. */
function startSeededSet(person, game, number) {
  const [seed, { bank }] = [
    `${number}`.padStart(32, "0"),
    person.site.catalog.of({ game, mode: "puzzles", version: 1 }),
  ];
  const setup = writePlan(planAdaptiveSet(bank, 1 + number * 5 % 12, chanceOf(seed)("plan")));
  return person.start(game, "puzzles", { seed, setup });
}

/**
 * Plays seeded races a move at a time, 400 ms apart, and notes each move's reply and commit.
 * In the dungeon the player flags what is certain and now and then takes an ambush, as people do.
 * In a vault they sweep, and now and then slip. In puzzles they now and then miss.
 */
export async function measurePlay(game, mode, count, fields = {}) {
  using kv = await Deno.openKv(":memory:");
  const counted = faultyKv(kv);
  await using site = await openSite({ kv: counted.kv });
  const rng = chanceOf("traffic")(`${game} ${mode}`);
  const person = site.person();
  const moves = [];
  for (let seed = 0; moves.length < count; seed++) {
    const id = mode === "puzzles"
      ? await startSeededSet(person, game, seed)
      : await enterSeededRace(person, game, mode, seed);
    for (let run; moves.length < count && !(run = await person.look(id)).outcome;) {
      let [move] = goodMoves(run, run.view, rng);
      if (hasPuzzles(run)) {
        if (rng.int(1, 2 * (run.view.par ?? 2)) === 1) move = puzzleMove(run, run.view, false);
      } else if (isVault(run)) move = hastyMove(run.view, rng, 15);
      else if (game === "dungeon") move = caution(run.view, rng) ?? move;
      site.now += 400;
      Object.assign(counted, { trips: 0, deletes: 0, commits: [] });
      const response = await site.fetch(`/runs/${id}/moves`, {
        method: "POST",
        body: new URLSearchParams({ turn: run.turn, moves: move, ...fields }),
        headers: { cookie: person.cookie, "hx-request": "true", "accept-encoding": "gzip" },
      });
      const { trips, deletes, commits } = counted;
      // A refused move writes nothing, and is answered from a fresh read.
      if (commits.length === 0) continue;
      const sets = commits.flat();
      const afterPuzzleMove = hasPuzzles(run) ? await person.look(id) : undefined;
      moves.push({
        reply: (await response.bytes()).length,
        written: sets.reduce((sum, set) => sum + bytesOf(set), 0),
        trips,
        isAnswer: Boolean(afterPuzzleMove?.view.answer),
        endsSet: Boolean(afterPuzzleMove?.outcome),
        endsStage: sets.some(([[kind]]) => kind === "seat"),
        units: sets.reduce((sum, set) => sum + Math.ceil(bytesOf(set) / 1024), deletes),
        kept: sets.reduce((sum, set) => sum + (set[0][0] === "past" ? bytesOf(set) : 0), 0),
      });
    }
  }
  return moves;
}

function caution(view, rng) {
  const position = positionOf(view);
  const { risks } = solve(position);
  const monster = position.hidden.find((cell) =>
    risks.get(cell) === 1 && position.shown[cell] === "?"
  );
  if (monster === undefined) return undefined;
  const blunders = rng.int(1, 12) === 1 && withinReach(view).includes(monster);
  return `${blunders ? "go" : "flag"} ${monster % 20} ${Math.floor(monster / 20)}`;
}

/** A body's size as it travels, to a browser that has gzip but not Brotli. `fetch` would unpack it. */
export async function bytesOnTheWire(url, cookie = "") {
  const headers = { cookie, "accept-encoding": "gzip" };
  const response = await new Promise((resolve, reject) =>
    get(url, { headers, agent: false }, resolve).on("error", reject)
  );
  return (await Array.fromAsync(response)).reduce((sum, chunk) => sum + chunk.length, 0);
}

/** The compressed bytes of the heaviest game page with its CSS and pictures, of a first visit, and of our scripts. */
export async function measurePages() {
  await using site = await openSite();
  const { me, pages } = await buildTour(site);
  const sizeOf = (path) => bytesOnTheWire(site.listen() + path, me.cookie);
  const games = Object.values(pages).filter((path) => /^\/runs\/\w+$/.test(path));
  const total = async (urls) =>
    (await Promise.all([...new Set(urls)].map(sizeOf))).reduce((sum, size) => sum + size, 0);
  const { htmx, icon, manifest } = site.assets;
  const linksIn = async (path, pattern) => (await me.get(path)).text.match(pattern) ?? [];
  const scriptsOn = async (path) =>
    (await linksIn(path, /\/assets\/[\w/]+\.js/g)).filter((url) => url !== htmx.url);
  /** A page, its stylesheets, and the pictures that those link to. */
  async function withLook(path) {
    const styles = await linksIn(path, /\/assets\/[\w/-]+\.css/g);
    const sheets = await Promise.all(styles.map((url) => linksIn(url, /\/assets\/[^)]+/g)));
    return [path, ...styles, ...sheets.flat()];
  }
  const door = [...await withLook("/"), ...await scriptsOn("/"), htmx.url, icon.url, manifest.url];
  const largest = async (paths, urlsOf) =>
    Math.max(...await Promise.all(paths.map(async (path) => total(await urlsOf(path)))));
  return {
    page: await largest(games, withLook),
    visit: await largest(
      games,
      async (path) => [...door, ...await withLook(path), ...await scriptsOn(path)],
    ),
    script: await largest(Object.values(pages), scriptsOn),
  };
}

/**
 * The keys that each page reads on a site whose lists are full: `cold` on a new server, and `warm`
 * when it is loaded again at once. The race has a host, and 30 racers in play.
 */
export async function measureReads() {
  using kv = await Deno.openKv(":memory:");
  await using site = await openSite({ kv });
  const { me, pages } = await buildTour(site);
  const race = await me.makeRace("dungeon", "vault", { host: 1 });
  await me.post(`/races/${race}/start`);
  site.now += COUNTDOWN_MS;
  for (let rival = 0; rival < 50; rival++) {
    const person = site.person();
    for (const mode of ["classic", "doom", "daily"]) await finish(person, mode, 9999);
    for (const fields of [{}, { daily: 1 }]) {
      await rob(person, await person.start("dungeon", "vault", fields), 60_000 + rival);
    }
  }
  for (let rival = 0; rival < 50; rival++) {
    const person = site.person();
    await person.move(await person.start("dungeon"), "w");
    if (rival < 30) await person.enter(race);
  }
  const paths = { ...pages, race: `/races/${race}`, wall: `/races/${race}/wall` };
  const names = "menu dungeon puzzles me replay analysis scores daily watch race wall".split(" ");
  const reads = {};
  for (const name of names) {
    const counted = faultyKv(kv);
    await using fresh = await openSite({ kv: counted.kv, now: site.now });
    const readsOfLoad = async () => {
      counted.entriesRead = 0;
      await (await fresh.fetch(paths[name], { headers: { cookie: me.cookie } })).text();
      return counted.entriesRead;
    };
    reads[name] = { cold: await readsOfLoad(), warm: await readsOfLoad() };
  }
  return reads;
}
