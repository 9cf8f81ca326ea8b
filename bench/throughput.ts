/** Real dungeon play over HTTP on SQLite KV, beside a bare server and boardgame.io. */
import { ROOT, spawnServer, succeed, tempFolder } from "../tests/support/process.ts";
import { times } from "../tests/support/games/runs.ts";
import { measurePlay } from "../tests/support/traffic.ts";
import { connectPlayer, drive, gloamPlayer, peerPlayer, scriptOf } from "./load.ts";
import { unpackRelease } from "./release.ts";
import { median, report } from "./report.ts";

const PLAYERS = 32;
const MOVES_EACH = 250;
/** The peer rewrites a match's whole log at each move, so shorter matches favour it. */
const PEER_MOVES_EACH = 50;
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
  await using release = await (await unpackRelease(folder.path))({
    GLOAM_KV: `${folder.path}/first`,
  });
  await using peer = await spawnPeer(folder.path);

  const contenders = {
    patched: () => drive((seed) => gloamPlayer(gloam, seed, "&patch=1"), scripts),
    bare: () => drive(() => connectPlayer(bare, crypto.randomUUID(), "gloam=none"), scripts),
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
    for (const [name, play] of Object.entries(contenders)) rates[name] = await play();
    if (round > 0) rounds.push(rates);
  }
  for (const name of Object.keys(contenders)) {
    report(name, Math.round(median(rounds.map((rates) => rates[name]))), "moves/s");
  }
  for (
    const [ours, other, atLeast] of [["patched", "bare", 0.85], ["whole", "bare", 0.7], [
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
