/** What is made of the times of moves: a vault's chests and pauses, and a replay at its real pace. */
import assert from "node:assert/strict";
import { HOUR } from "../../../engine/calendar.ts";
import { chestsInReach } from "../../../engine/dungeon/vault/rules/view.ts";
import { updateRun } from "../../../store/runs/runs.ts";
import { stopwatch } from "../../../views/format.ts";
import { robMoves, tilesInReach } from "../../support/games/robber.ts";
import { openSite, wordsOf } from "../../support/site.ts";

const PAUSES = { 2: 9_000, 3: 4_000, 5: 31_500, 6: 12_000 };

/** Robs a vault with those pauses, and notes the view at each turn and the clock at each chest. */
async function robWithPauses(person, id) {
  const [views, chests] = [[], []];
  for (let run = await person.look(id), clock = 0; !run.outcome;) {
    const wait = run.turn === 0 ? 0 : PAUSES[run.turn] ?? 500;
    [person.site.now, clock] = [person.site.now + wait, clock + wait];
    views.push(run.view);
    await person.move(id, robMoves(run.view)[0]);
    run = await person.look(id);
    if (run.view.chests > chests.length) chests.push(clock);
  }
  return { views, chests };
}

const pausesOn = (html) => html.match(/<figure class="slip pause">.*?<\/figure>/gs) ?? [];
const tilesOf = (html) => [...html.matchAll(/<i\b([^>]*)>([^<]*)<\/i>/g)];

Deno.test("a clean vault's review has each chest's time, and the three longest pauses with a certain tile", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("dungeon", "vault", { seed: "pauses" });
  const { views, chests } = await robWithPauses(person, id);
  const { text } = await person.get(`/runs/${id}/analysis`);
  const rows = chests.map((ms, at) =>
    `${at + 1} ${stopwatch(ms)} ${stopwatch(ms - (chests[at - 1] ?? 0))}`
  );
  assert.equal(rows.length, 4);
  assert.match(wordsOf(text), new RegExp(rows.join(" Chest ")));

  const pauses = pausesOn(text);
  assert.equal(pauses.length, 3);
  for (const [at, turn] of [5, 6, 2].entries()) {
    assert.match(
      wordsOf(pauses[at]),
      new RegExp(
        `Turn ${turn} ?: you paused for ${
          stopwatch(PAUSES[turn])
        } ?. The marked tile, .* was safe: `,
      ),
    );
    assert.equal(pauses[at].includes("in reach too"), chestsInReach(views[turn]).length > 0);
    const tiles = tilesOf(pauses[at]);
    assert.equal(tiles.map(([, , glyph]) => glyph.trim()).join(""), views[turn].rows.join(""));
    const marked = tiles.findIndex(([, classes]) => classes.includes("hinted"));
    assert.ok(tilesInReach(views[turn], (risk) => risk === 0).includes(marked));
    assert.ok(tiles.some(([, classes]) => classes.includes("proof")));
  }
});

Deno.test("while a daily is open, a pause shows only what its player saw, and offers no second try", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("dungeon", "vault", { daily: 1 });
  const { views } = await robWithPauses(person, id);
  const pauses = pausesOn((await person.get(`/runs/${id}/analysis`)).text);
  assert.deepEqual(
    pauses.map((pause) => tilesOf(pause).map(([, , glyph]) => glyph.trim()).join("")),
    [5, 6, 2].map((turn) => views[turn].rows.join("")),
  );
  assert.doesNotMatch(pauses.join(), /<form/);
});

Deno.test("at its real pace a replay waits as the player did, up to 5 s, and in whole seconds with no script", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("dungeon", "classic", { setup: "@ . . E" });
  const play = [[0, "d"], [2300, "a;d"], [HOUR, "a"], [300, "d"], [300, "a"], [400, "d"], [
    700,
    "quit",
  ]];
  for (const [wait, moves] of play) {
    site.now += wait;
    await person.move(id, moves);
  }
  async function cuesAt(turn) {
    const { text } = await person.get(`/runs/${id}/replay?turn=${turn}&play=real`);
    const [, next, wait] = /data-next="\?turn=(\d+)&amp;play=real" data-wait="(\d+)"/.exec(text) ??
      [];
    const [, seconds, plainNext] = /content="(\d+); url=\?turn=(\d+)&amp;play=real"/.exec(text) ??
      [];
    return next && `${next} in ${wait} ms, or ${plainNext} in ${seconds} s`;
  }
  assert.deepEqual(await Promise.all([1, 3, 4, 7, 8].map(cuesAt)), [
    "3 in 2300 ms, or 3 in 2 s",
    "4 in 5000 ms, or 4 in 5 s",
    "5 in 300 ms, or 7 in 1 s",
    "8 in 700 ms, or 8 in 1 s",
    undefined,
  ]);
});

Deno.test("a run with no times says so in its review, and plays at the steady pace", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("dungeon", "vault");
  await updateRun(site.db, id, ({ tailGaps: _, ...record }) => record);
  await robWithPauses(person, id);
  assert.match(wordsOf((await person.get(`/runs/${id}/analysis`)).text), /moves were not kept/);
  const { text } = await person.get(`/runs/${id}/replay?play=real`);
  assert.match(text, /1; url=\?turn=1&amp;play=1/);
  assert.doesNotMatch(text, /Real pace/);
});
