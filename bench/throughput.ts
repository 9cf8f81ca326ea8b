/** Real dungeon play over HTTP on SQLite KV, beside a bare server and boardgame.io. */
import { times } from "../tests/support/games/runs.ts";
import { ROOT, spawnServer, succeed, tempFolder } from "../tests/support/process.ts";
import { measurePlay } from "../tests/support/traffic.ts";
import { connectPlayer, drive, gloamPlayer, peerPlayer, scriptOf } from "./load.ts";
import { SECOND_RELEASE, unpackRelease } from "./release.ts";
import { median, race, report } from "./report.ts";

const PLAYERS = 32;
const MOVES_EACH = 250;
/** The peer rewrites a match's whole log at each move, so shorter matches favour it. */
const PEER_MOVES_EACH = 50;
const LONE_MOVES = 3_000;
const ROUNDS = 5;
const STARTS = 41;

const BARE = { args: ["run", "-A", "bench/bare_server.ts"] };

async function spawnPeer(folder) {
  const [cwd, engine] = [`${ROOT}/bench/peer`, `${folder}/engine.mjs`];
  await succeed("npm", ["ci", "--prefer-offline"], { cwd });
  await succeed(Deno.execPath(), [
    "bundle",
    "--config",
    "deno.json",
    "--output",
    engine,
    `${cwd}/engine.ts`,
  ]);
  const args = ["server.mjs", engine, `${folder}/peer`];
  return spawnServer({ NODE_ENV: "production" }, { command: "node", args, cwd });
}

export async function throughput() {
  using folder = tempFolder();
  const scripts = times(PLAYERS, (seed) => scriptOf(seed, MOVES_EACH));
  const sample = await measurePlay("dungeon", "classic", 1000, { patch: 1 });
  const [RECORD_BYTES, REPLY_BYTES] = ["written", "reply"].map((field) =>
    `${median(sample.map((move) => move[field]))}`
  );
  await using gloam = await spawnServer({ GLOAM_KV: `${folder.path}/gloam` });
  await using bare = await spawnServer({
    GLOAM_KV: `${folder.path}/bare`,
    RECORD_BYTES,
    REPLY_BYTES,
  }, BARE);
  await using grouping = await spawnServer(
    { GLOAM_KV: `${folder.path}/grouping`, RECORD_BYTES, REPLY_BYTES },
    { args: ["run", "-A", "bench/grouping_server.ts"] },
  );
  await using release = await (await unpackRelease(folder.path))({
    GLOAM_KV: `${folder.path}/first`,
  });
  await using peer = await spawnPeer(folder.path);

  const contenders = {
    patched: () => drive((seed) => gloamPlayer(gloam, seed, "&patch=1"), scripts),
    bare: () => drive(() => connectPlayer(bare, crypto.randomUUID(), "gloam=none"), scripts),
    grouping: () =>
      drive(() => connectPlayer(grouping, crypto.randomUUID(), "gloam=none"), scripts),
    whole: () => drive((seed) => gloamPlayer(gloam, seed), scripts),
    release: () => drive((seed) => gloamPlayer(release, seed), scripts),
    peer: () =>
      drive(
        (seed) => peerPlayer(peer, seed),
        scripts.map((script) => script.slice(0, PEER_MOVES_EACH)),
      ),
  };
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const rates = {};
    for (const [name, play] of Object.entries(contenders)) {
      // The peer does not flush its files, and whoever came next would wait for the disk to do so.
      await succeed("sync", []);
      rates[name] = await play();
    }
    if (round > 0) rounds.push(rates);
  }
  for (const name of Object.keys(contenders)) {
    report(name, Math.round(median(rounds.map((rates) => rates[name]))), "moves/s");
  }
  for (
    const [ours, other, atLeast] of [["patched", "bare", 1], ["patched", "grouping"], [
      "whole",
      "bare",
      0.7,
    ], [
      "whole",
      "release",
      0.95,
    ], ["patched", "peer", 2.5]]
  ) {
    report(`${ours} / ${other}`, median(rounds.map((rates) => rates[ours] / rates[other])), "", {
      atLeast,
    });
  }
  report("trips to KV for a warm move", Math.max(...sample.map(({ trips }) => trips)), "", {
    atMost: 1,
  });
}

/** One player alone, beside the second release, which does not group its writes. */
export async function lone() {
  using folder = tempFolder();
  await using today = await spawnServer({ GLOAM_KV: `${folder.path}/today` });
  await using release = await (await unpackRelease(folder.path, SECOND_RELEASE))({
    GLOAM_KV: `${folder.path}/second`,
  });
  const script = scriptOf(0, LONE_MOVES);
  const players = await Promise.all(
    [today, release].map((server) => gloamPlayer(server, "0", "&patch=1")),
  );
  const ms = await race(
    script.length,
    players.map((player) => (turn) => player.move(turn, script[turn])),
  );
  for (const player of players) player.close();
  report("a lone player's move", ms[0], "ms");
  report("the same in the second release", ms[1], "ms");
  report("today / the second release", ms[0] / ms[1], "", { atMost: 1 });
}

export async function startup() {
  using folder = tempFolder();
  const samples = [[], []];
  for (let round = 0; round < STARTS; round++) {
    for (const [index, options] of [undefined, BARE].entries()) {
      const start = performance.now();
      await using server = await spawnServer({ GLOAM_KV: `${folder.path}/${index}` }, options);
      await (await server.fetch("/", { headers: { "accept-encoding": "gzip" } })).text();
      samples[index].push(performance.now() - start);
    }
  }
  const [gloam, bare] = samples.map(median);
  report("Gloam, start to first page", gloam, "ms");
  report("bare Deno.serve", bare, "ms");
  report("Gloam / bare", gloam / bare, "", { atMost: 4 });
}
