/** A puzzle's id would let anyone look its answer up, so it is kept back. */
import assert from "node:assert/strict";
import { goodMoves } from "../../support/games/runs.ts";
import { shownIn } from "../../support/puzzles/toy.ts";
import { openSite } from "../../support/site.ts";

const idsIn = (texts) => new Set(texts.join().match(/\b(dungeon|amulet)-\d+-\d+\b/g));

/** Everything that these clients can be sent about a run. */
async function readAll(clients, id, morePaths = []) {
  const paths = [
    ...["", "?look", "/replay", "/replay?turn=1", "/afterword"].map((rest) => `/runs/${id}${rest}`),
    ...[`/api/runs/${id}`, `/api/runs/${id}/replay`, "/me", "/me/data", "/puzzles", ...morePaths],
  ];
  const replies = clients.flatMap((client) => [
    ...paths.map((path) => client.get(path)),
    client.get(`/api/runs/${id}`, { accept: "text/plain" }),
  ]);
  return (await Promise.all(replies)).map(({ text }) => text);
}

for (const game of ["dungeon", "amulet"]) {
  Deno.test(`a set of ${game} puzzles names each only once it is answered, and never its plan`, async () => {
    await using site = await openSite();
    for (const player of [site.person(), site.bot()]) {
      const id = await player.start(game, "puzzles");
      const read = () => readAll([player, site.person()], id);
      const { setup } = (await site.record(id)).run;
      assert.deepEqual(idsIn(await read()), new Set());
      await player.move(id, "hint");
      const answered = new Set(await shownIn(site, id));
      assert.deepEqual(idsIn(await read()), answered);
      await player.move(id, "next");
      assert.ok(idsIn(await read()).isSubsetOf(answered));
      assert.ok(!(await read()).join().includes(setup.split(" ").at(-1)));
    }
  });
}

for (const contest of ["race", "daily"]) {
  Deno.test(`a climb in a ${contest} names no puzzle until the close`, async () => {
    await using site = await openSite();
    const [person, bot] = [site.person(), site.bot()];
    const race = contest === "race" && await person.makeRace("dungeon", "climb");
    const paths = race ? [`/races/${race}`, `/api/races/${race}`] : [];
    const ids = [];
    for (const player of [person, bot]) {
      const id = race
        ? await player.enter(race)
        : await player.start("dungeon", "climb", { daily: player === bot || 1 });
      ids.push(id);
      const run = await player.look(id);
      const sent = [(await player.move(id, goodMoves(run, run.view)[0])).text];
      sent.push(...await readAll([person, bot], id, paths));
      assert.equal((await player.look(id)).view.answer.right, true);
      for (let miss = 0; miss < 3; miss++) {
        for (const move of ["next", "hint"]) sent.push((await player.move(id, move)).text);
      }
      assert.equal((await player.look(id)).outcome.score, 1);
      sent.push(...await readAll([person, bot, site.person()], id, paths));
      assert.deepEqual(idsIn(sent), new Set());
    }
    site.now += 8 * 86_400_000;
    assert.deepEqual((await bot.look(ids[1])).view.ids, await shownIn(site, ids[1]));
    assert.ok(idsIn(await readAll([person], ids[0])).has((await shownIn(site, ids[0])).at(-1)));
  });
}

Deno.test("the misses of a raced climb can be played again as soon as its maker closes it", async () => {
  await using site = await openSite();
  const person = site.person();
  const race = await person.makeRace("dungeon", "climb");
  const id = await person.enter(race);
  for (const move of ["hint", "next", "hint", "next", "hint"]) await person.move(id, move);
  const missesOf = async () => (await person.get("/me/data")).json.misses;
  assert.deepEqual(await missesOf(), []);
  await person.post(`/races/${race}/close`);
  assert.equal((await missesOf()).length, 3);
});
