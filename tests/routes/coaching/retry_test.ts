/** "Try again from here". */
import assert from "node:assert/strict";
import { faultOfRun } from "../../../ops/verify_runs.ts";
import { readLog } from "../../../store/runs/past.ts";
import { deepRun } from "../../support/games/deep_run.ts";
import { openSite } from "../../support/site.ts";

const retryOf = (person, from, turn) => person.start("", "", { from, turn });

Deno.test("a retry is practice from that very position, with a copy of the moves that outlives the original", async () => {
  await using site = await openSite();
  const [player, friend] = [site.person(), site.person()];
  const original = await player.start("dungeon", "fair");
  await player.playOut(original, ({ turn }) => turn > 450);
  await player.move(original, "quit");
  const log = await readLog(site.db, await site.record(original));
  const board = (html) => /<pre class="board".*<\/pre>/s.exec(html)[0];

  const retries = [];
  for (const turn of [0, 1, 64, 200, 431]) {
    const id = await retryOf(friend, original, turn);
    const { ranked, turn: reached, seed } = await friend.look(id);
    assert.deepEqual([ranked, reached, seed], [false, turn, null]);
    const replay = await friend.get(`/runs/${original}/replay?turn=${turn}`);
    assert.equal(board((await friend.get(`/runs/${id}`)).text), board(replay.text));
    retries.push([id, turn]);
  }

  await player.post("/me/delete", { confirm: "delete" });
  for (const [id, turn] of retries) {
    await friend.move(id, `${log[turn]};quit`);
    await friend.move(id, "quit");
    const record = await site.record(id);
    const copied = await readLog(site.db, record);
    assert.deepEqual(copied, [...log.slice(0, turn + 1), "quit"]);
    assert.equal(faultOfRun(site.catalog, record, () => copied), undefined);
    for (const page of ["replay?turn=1", "analysis?floor=1"]) {
      assert.equal((await friend.get(`/runs/${id}/${page}`)).status, 200);
    }
  }
});

Deno.test("a retry waits until the seed is public, and says what else is wrong", async () => {
  await using site = await openSite();
  const bot = site.bot();
  const from = await bot.start("amulet", "descent", { daily: true });
  const ask = async (fields) => {
    const { status, json } = await bot.request("/api/runs", { from, turn: 1, ...fields });
    return `${status} ${json.error ?? json.turn}`;
  };
  await bot.playOut(from, ({ turn }) => turn > 0);
  assert.match(await ask(), /^403 /);
  await bot.move(from, "quit");
  assert.match(await ask(), /^403 .*stays secret/);
  site.now += 2 * 86_400_000;
  assert.equal(await ask(), "201 1");
  assert.match(await ask({ turn: (await bot.look(from)).turn }), /^400 turn/);
  assert.match(await ask({ seed: "x" }), /^400 A run that is tried again takes no seed/);
  assert.match(await ask({ from: "nothing" }), /^404 /);
});

Deno.test("the longest opening fits one commit, and a longer one is refused", async () => {
  await using site = await openSite();
  const bot = site.bot();
  const from = await deepRun(bot, 299, 10_050, { seed: "long" });
  assert.equal((await bot.request("/api/runs", { from, turn: 10_000 })).status, 201);
  assert.match(
    (await bot.request("/api/runs", { from, turn: 10_001 })).json.error,
    /first 10000 turns/,
  );
});
