/** Real dungeon play over HTTP on SQLite KV, beside a bare server and boardgame.io. */
import { ROOT, spawnServer, tempFolder } from "../tests/support/process.ts";
import { times } from "../tests/support/runs.ts";
import { measurePlay } from "../tests/support/traffic.ts";
import { connectPlayer, drive, gloamPlayer, peerPlayer, scriptOf } from "./load.ts";
import { median, report } from "./report.ts";

const PLAYERS = 32;
const MOVES_EACH = 250;
const ROUNDS = 5;
const STARTS = 41;

const BARE = { args: ["run", "-A", "bench/bare_server.ts"] };
const PEER = { args: ["run", "-A", "--quiet", "server.ts"], cwd: `${ROOT}/bench/peer` };

export async function throughput() {
  using folder = tempFolder();
  const scripts = times(PLAYERS, (seed) => scriptOf(seed, MOVES_EACH));
  const sample = await measurePlay("dungeon", "classic", 1000);
  const [RECORD_BYTES, REPLY_BYTES] = ["written", "reply"].map((field) =>
    `${median(sample.map((move) => move[field]))}`
  );
  await using gloam = await spawnServer({ GLOAM_KV: `${folder.path}/gloam` });
  await using bare = await spawnServer({
    GLOAM_KV: `${folder.path}/bare`,
    RECORD_BYTES,
    REPLY_BYTES,
  }, BARE);
  await using peer = await spawnServer({
    PEER_FOLDER: `${folder.path}/peer`,
    NODE_ENV: "production",
  }, PEER);

  const contenders = [
    (seed) => gloamPlayer(gloam, seed),
    () => connectPlayer(bare, crypto.randomUUID(), "gloam=none"),
    (seed) => peerPlayer(peer, seed),
  ];
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const rates = [];
    for (const connect of contenders) rates.push(await drive(connect, scripts));
    if (round > 0) rounds.push(rates);
  }
  ["Gloam", "bare Deno.serve", "boardgame.io"].forEach((name, index) =>
    report(name, Math.round(median(rounds.map((rates) => rates[index]))), "moves/s")
  );
  report("Gloam / bare", median(rounds.map(([gloam, bare]) => gloam / bare)), "", { atLeast: 0.7 });
  report("Gloam / boardgame.io", median(rounds.map(([gloam, , peer]) => gloam / peer)), "", {
    atLeast: 2.5,
  });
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
  report("Gloam / bare", gloam / bare, "", { atMost: 3 });
}
