/** Costs that must not grow with the database, the run or the board. */
import { loadRecords } from "../ops/backup/restore.ts";
import { newId } from "../store/ids.ts";
import { Database } from "../store/kv/database.ts";
import { Write } from "../store/kv/write.ts";
import { periods, rankKey } from "../store/ranking/bests.ts";
import { PLAYER } from "../store/records/players.ts";
import { RUN } from "../store/records/runs.ts";
import { pace } from "../tests/support/games/long_run.ts";
import { run, spawnServer, tempFolder } from "../tests/support/process.ts";
import { times } from "../tests/support/games/runs.ts";
import { openSite } from "../tests/support/site.ts";
import { connectPlayer } from "./load.ts";
import { race, report } from "./report.ts";

/** "Flat" allows this much, for noise. */
const FLAT = { atMost: 1.25 };
const MOVES = 4_000;

async function megabytesOf({ pid }) {
  return Number((await run("ps", ["-o", "rss=", "-p", `${pid}`])).out) / 1024;
}

/** A database file of `runs` runs in mid-play, and one more at `turn` for the benchmark to go on with. */
async function prepare(path, runs, turn) {
  using kv = await Deno.openKv(path);
  await using site = await openSite({ kv });
  const person = site.person();
  const model = await person.start("dungeon", "classic", { seed: "model" });
  await person.playOut(model, (run) => run.turn > 100);
  const record = await site.record(model);
  async function* copies() {
    for (const id of times(runs, newId)) {
      yield { key: RUN.key(id), value: { ...record, id, owner: id } };
    }
  }
  await loadRecords(site, copies(), () => {});
  const id = await person.start("dungeon");
  await pace(person, id, turn);
  return { id, cookie: person.cookie, turn };
}

export async function moves() {
  using folder = tempFolder();
  const cases = [[1_000, 10], [100_000, 10], [1_000, 50_000]];
  const players = [];
  for (const [index, [runs, turn]] of cases.entries()) {
    const { id, cookie } = await prepare(`${folder.path}/${index}`, runs, turn);
    const server = await spawnServer({ GLOAM_KV: `${folder.path}/${index}` });
    players.push({ server, turn, connection: await connectPlayer(server, id, cookie) });
  }
  const ms = await race(
    MOVES,
    players.map(({ connection, turn }) => (round) =>
      connection.move(turn + round, "ws"[round % 2])
    ),
  );
  const memory = await Promise.all(players.map(({ server }) => megabytesOf(server)));
  for (const { server, connection } of players) connection.close(), await server.stop("SIGTERM");

  report("a move: 1,000 stored runs, from turn 10", ms[0], "ms");
  report("server memory after those moves", Math.round(memory[0]), "MB");
  for (const [index, label] of [[1, "with 100,000 stored runs"], [2, "from turn 50,000"]]) {
    report(`time ${label}, as a ratio`, ms[index] / ms[0], "", FLAT);
    report(`memory ${label}, as a ratio`, memory[index] / memory[0], "", FLAT);
  }
}

export async function replays() {
  using folder = tempFolder();
  using kv = await Deno.openKv(`${folder.path}/db`);
  await using site = await openSite({ kv });
  const person = site.person();
  const ids = {};
  for (const turns of [200, 20_000, 80_000]) {
    ids[turns] = await person.start("dungeon");
    await pace(person, ids[turns], turns - 2);
    await person.move(ids[turns], "w;quit");
  }
  const page = (turns, path) => person.get(`/runs/${ids[turns]}/${path}`);
  const seeks = await race(
    600,
    [200, 20_000].map((turns) => (round) => page(turns, `replay?turn=${round * 7919 % turns}`)),
  );
  report("a seek to any turn of 200", seeks[0], "ms");
  report("of 20,000, as a ratio", seeks[1] / seeks[0], "", { atMost: 3 });
  const worst = await race(
    200,
    [200, 20_000].map((turns) => () => page(turns, `replay?turn=${turns - 201 % turns}`)),
  );
  report("the slowest seek of each, as a ratio", worst[1] / worst[0], "", { atMost: 3 });
  const analyses = await race(60, [20_000, 80_000].map((turns) => () => page(turns, "analysis")));
  report("the analysis page at 80,000 turns / at 20,000", analyses[1] / analyses[0], "", FLAT);
}

async function fillBoard(db, entries) {
  for (let first = 0; first < entries; first += 100) {
    const write = new Write();
    for (const [offset, id] of times(100, newId).entries()) {
      const best = {
        player: id,
        bot: false,
        mode: "fair",
        score: (first + offset) % 5000,
        rankValue: (first + offset) % 5000,
        day: "2026-12-25",
        at: first,
        run: id,
      };
      write.set(PLAYER.key(id), { id, name: id }).set(
        rankKey([false, "dungeon-fair", periods.all], best),
        best,
      );
    }
    await db.commit(write);
  }
}

export async function boards() {
  using folder = tempFolder();
  using few = await Deno.openKv(`${folder.path}/few`);
  using many = await Deno.openKv(`${folder.path}/many`);
  await fillBoard(new Database(few), 100);
  await fillBoard(new Database(many), 100_000);
  await using small = await openSite({ kv: few });
  await using large = await openSite({ kv: many });
  const deep = `?after=90000-500-0-${"0".repeat(16)}`;
  const ms = await race(
    500,
    [[small, ""], [large, ""], [large, deep]].map(([site, query]) => () =>
      site.person().get(`/scores/fair${query}`)
    ),
  );
  report("a leaderboard page with 100 entries", ms[0], "ms");
  report("with 100,000, as a ratio", ms[1] / ms[0], "", FLAT);
  report("90,000 entries down, as a ratio", ms[2] / ms[0], "", FLAT);
}
