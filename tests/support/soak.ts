/**
 * Two servers on one database, killed again and again, while clients send each batch several times,
 * to either server, among earlier and later ones. Every client knows what its run must become.
 */
import assert from "node:assert/strict";
import { CATALOG } from "./games/editions.ts";
import { chanceOf } from "../../engine/rng.ts";
import { faultOfRun } from "../../ops/verify_runs.ts";
import { openHosted } from "../../setup/hosted.ts";
import { Database } from "../../store/kv/database.ts";
import { readLog } from "../../store/runs/past.ts";
import { getRun } from "../../store/runs/runs.ts";
import { deal, goodMoves, randomMove, see, send, times } from "./games/runs.ts";
import { spawnServer } from "./process.ts";
import { eventually } from "./stream.ts";

/** A run of `length` moves: its batches, and the run that each must lead to. */
function writeScript(seed, length, rng) {
  const script = [];
  let run = deal("dungeon", "classic", seed);
  while (!run.outcome) {
    const view = see(run);
    let moves = rng.int(0, 1)
      ? goodMoves(run, view, rng)
      : times(2, () => randomMove(run, view, rng));
    if (run.turn === 0) moves = ["@hp 1000000"];
    moves = run.turn >= length - 1 ? ["quit"] : moves.slice(0, Math.min(3, length - 1 - run.turn));
    const { texts, run: after } = send(run, moves);
    if (texts.length > 0) script.push({ turn: run.turn, moves, texts, after });
    run = after;
  }
  return script;
}

/** `env` names the database, which is a file or a hosted one. */
export async function soak(env, { clients, moves, kills }) {
  const servers = await Promise.all([spawnServer(env), spawnServer(env)]);
  const tally = { acknowledged: 0, requests: 0, unanswered: 0, kills: 0 };
  let failed = false;

  /** Nothing where the server died first, or could not reach the database. */
  async function post(rng, path, body, token) {
    tally.requests++;
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const reply = await rng.pick(servers).fetch(path, {
      method: "POST",
      body: JSON.stringify(body),
      headers,
    })
      .then(async (response) => ({ status: response.status, run: await response.json() }))
      .catch(() => undefined);
    if (reply && reply.status !== 503) return reply;
    tally.unanswered++;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }

  async function client(number) {
    const rng = chanceOf("soak")(`${number}`);
    const script = writeScript(`soak ${number}`, moves / clients, rng);
    let started;
    while (!started && !failed) {
      started = await post(rng, "/api/runs", { game: "dungeon", seed: `soak ${number}` });
    }
    const { id, token } = started.run;
    let known = 0;

    async function sendBatch({ turn, moves, after }) {
      const atLeast = known;
      const reply = await post(rng, `/api/runs/${id}/moves`, { turn, moves }, token);
      if (!reply) return;
      assert.ok([200, 409].includes(reply.status), JSON.stringify(reply));
      assert.ok(reply.run.turn >= atLeast, "an acknowledged move was lost");
      if (reply.status === 200) {
        assert.deepEqual([reply.run.turn, reply.run.view], [after.turn, see(after, true)]);
      }
      tally.acknowledged += Math.max(0, reply.run.turn - known);
      known = Math.max(known, reply.run.turn);
    }
    for (const [index, batch] of script.entries()) {
      while (known < batch.after.turn && !failed) {
        const strays = [
          batch,
          script[Math.max(0, index - rng.int(1, 5))],
          script[index + 1] ?? batch,
        ];
        await Promise.all(
          rng.shuffle([batch, ...strays.filter(() => rng.int(0, 2) === 0)]).map(sendBatch),
        );
      }
    }
    return { id, script };
  }

  async function killer() {
    for (; tally.kills < kills && !failed; tally.kills++) {
      const due = moves * (tally.kills + 1) / (kills + 1);
      await eventually(() => failed || tally.acknowledged >= due, "more moves", 300_000);
      await servers[tally.kills % 2].stop("SIGKILL");
      servers[tally.kills % 2] = await spawnServer(env);
    }
  }

  const work = [killer(), ...times(clients, client)].map((task) =>
    task.catch((error) => (failed = true, Promise.reject(error)))
  );
  await Promise.allSettled(work);
  await Promise.all(servers.map((server) => server.stop("SIGKILL")));
  const [, ...played] = await Promise.all(work);

  using kv =
    await (env.GLOAM_KV_TOKEN
      ? openHosted(env.GLOAM_KV, env.GLOAM_KV_TOKEN)
      : Deno.openKv(env.GLOAM_KV));
  const db = new Database(kv);
  for (const { id, script } of played) {
    const record = await getRun(db, id);
    const log = await readLog(db, record);
    assert.deepEqual(log, script.flatMap(({ texts }) => texts));
    assert.equal(faultOfRun(CATALOG, record, () => log), undefined);
  }
  return tally;
}
