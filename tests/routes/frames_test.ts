/** The frames that replies carry, and the previews that can be fetched. */
import assert from "node:assert/strict";
import { chanceOf } from "../../engine/rng.ts";
import { EVERY_MODE, goodMoves } from "../support/games/runs.ts";
import { openSite, wordsOf } from "../support/site.ts";

const ENTITIES = { "&quot;": '"', "&lt;": "<", "&gt;": ">", "&#39;": "'", "&amp;": "&" };
const sumOf = (html) => /data-sum="(\w+)"/.exec(html)[1];
const framesIn = ({ text }) =>
  Object.fromEntries(
    [...text.matchAll(/ data-next-(\w+)="([^"]*)"/g)]
      .map(([, move, frame]) => [move, frame.replace(/&[#\w]+;/g, (name) => ENTITIES[name])]),
  );
const previewOf = (person, id, preview, fields) =>
  person.get(`/runs/${id}?${new URLSearchParams({ preview, ...fields })}`);

for (const mode of ["descent", "delve"]) {
  Deno.test(`${mode}: each frame is the true next drawing, except that it never leaves the level`, async () => {
    await using site = await openSite();
    const [person, rng] = [site.person(), chanceOf("frames")(mode)];
    const id = await person.start("amulet", mode, { seed: "frames" });
    let reply = await person.get(`/runs/${id}`), confirmed = 0, left = 0;
    for (let run; (run = await person.look(id)).view.level < 4;) {
      const [move] = goodMoves(run, run.view, rng);
      const frame = framesIn(reply)[move] ?? (await previewOf(person, id, move)).text;
      assert.match(wordsOf(frame), new RegExp(`Level ${run.view.level}/|^(?!.*Level \\d/)`));
      reply = await person.move(id, move, run.turn, { patch: 1, shown: sumOf(frame) });
      if ((await person.look(id)).view.level === run.view.level) {
        assert.match(reply.text, /^<div data-parts="" data-tiles="" [^<]+><\/div>$/, move);
        confirmed++;
      } else {
        assert.match(reply.text, /^<div id="run"/);
        left++;
      }
    }
    assert.ok(confirmed > 20 && left === 3, `${confirmed} confirmed, ${left} left`);
  });

  Deno.test(`${mode}: the frame of the stairs is the same whatever level comes next`, async () => {
    await using site = await openSite();
    const person = site.person();
    const [frames, arrivals] = [new Set(), new Set()];
    for (const seed of ["one", "two", "three"]) {
      const id = await person.start("amulet", mode, { seed, setup: "@>..r" });
      const plain = (html) => html.replaceAll(id, "").replace(/data-sum="\w+"/, "");
      frames.add(plain(framesIn(await person.get(`/runs/${id}`)).d));
      frames.add(plain((await previewOf(person, id, "d")).text));
      await person.move(id, "d");
      arrivals.add((await person.look(id)).view.rows.join(""));
    }
    assert.deepEqual([frames.size, arrivals.size], [1, 3]);
  });
}

Deno.test("a fatal step has a frame with no ending, a wall has none, and an ended run has none", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("amulet", "delve", { setup: "@.r...>" });
  await site.rig(id, ({ state }) => ({ state: { ...state, hp: 1 } }));
  const frames = framesIn(await person.get(`/runs/${id}`));
  assert.deepEqual(Object.keys(frames), ["d"]);
  assert.match(frames.d, /data-moment="wound"/);
  assert.doesNotMatch(frames.d, /ending/);
  const reply = await person.move(id, "d", 0, { patch: 1, shown: sumOf(frames.d) });
  assert.match(reply.text, /^<div id="run" class="over"/);
  assert.deepEqual(framesIn(reply), {});
  assert.equal((await previewOf(person, id, "a")).status, 409);
  assert.deepEqual(framesIn(await person.get(`/runs/${id}/replay`)), {});
});

Deno.test("only the player of a descent or a delve gets frames or previews", async () => {
  await using site = await openSite();
  const [person, watcher] = [site.person(), site.person()];
  const framed = [];
  for (const [game, mode] of EVERY_MODE) {
    const id = await person.start(game, mode);
    const hasFrames = Object.keys(framesIn(await person.get(`/runs/${id}`))).length > 0;
    if (hasFrames) framed.push(mode);
    assert.equal((await previewOf(person, id, "d")).status, hasFrames ? 200 : 400, mode);
    assert.deepEqual(framesIn(await watcher.get(`/runs/${id}`)), {});
    assert.ok([403, 404].includes((await previewOf(watcher, id, "d")).status));
  }
  assert.deepEqual(framed.sort(), ["delve", "descent"]);
  const lesson = site.catalog.editions.find(({ rules, screen }) =>
    rules.game === "amulet" && screen.End
  );
  const id = await person.start("amulet", lesson.rules.mode);
  assert.deepEqual(framesIn(await person.get(`/runs/${id}`)), {});
});

Deno.test("a preview plays nothing, works in a daily, explains a refusal, and takes only one plain move", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("amulet", "delve", { daily: 1 });
  const before = await site.record(id);
  const [step] = (await person.look(id)).view.legal;
  assert.match((await previewOf(person, id, step, { turn: 0 })).text, /data-turn="1"/);
  assert.match((await previewOf(person, id, " LEAP  w")).text, /data-tiles="".*say notice/s);
  for (const move of ["hint", "quit", "ww", "w;a", "fly", ""]) {
    assert.equal((await previewOf(person, id, move)).status, 400, move);
  }
  assert.equal((await previewOf(person, id, step, { turn: 1 })).status, 409);
  assert.deepEqual(await site.record(id), before);
});
