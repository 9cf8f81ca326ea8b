import assert from "node:assert/strict";
import { seekTurn } from "../../../app/reviews/reviews.ts";
import { finish } from "../../../engine/steps.ts";
import { readLog } from "../../../store/runs/past.ts";
import { MISLED, WALLED_IN } from "../../support/games/deaths.ts";
import { faultyKv } from "../../support/data/faulty_kv.ts";
import { pace } from "../../support/games/long_run.ts";
import { editionOf, judge, play, replay } from "../../support/games/runs.ts";
import { openSite, wordsOf } from "../../support/site.ts";
import { openTestKv } from "../../support/data/test_kv.ts";

/** The first hidden tile that could be stepped on, by view. Finding one takes many refused moves. */
const carelessSteps = new Map();

/** A death on a later floor, after some pacing about, refused moves and careless steps. */
async function lostRun(site, paces = 500) {
  const bot = site.bot();
  const id = await bot.start("dungeon", "classic", { seed: "review" });
  await pace(bot, id, paces);
  await bot.move(id, "go 99 99");
  await bot.playOut(id, ({ view }) => view.floor === 3);
  for (let run; !(run = await bot.look(id)).outcome;) {
    const tiles = [...run.view.rows.join("").matchAll(/\?/g)].map(({ index }) =>
      `go ${index % 20} ${index / 20 | 0}`
    );
    const view = JSON.stringify(run.view);
    for (const tile of [carelessSteps.get(view) ?? [], tiles].flat()) {
      if (!(await bot.move(id, tile, run.turn)).json.played) continue;
      carelessSteps.set(view, tile);
      break;
    }
  }
  return { bot, id };
}

Deno.test("seeking to any turn gives the run that replaying from the start gives", async () => {
  await using site = await openSite();
  const record = await site.record((await lostRun(site)).id);
  let run = replay(record.run, []);
  for (const text of await readLog(site.db, record)) {
    if (run.turn % 7 === 0 || run.turn % 200 <= 1) {
      assert.deepEqual(
        await seekTurn(
          site.db,
          finish,
          editionOf(run).rules,
          record,
          run.turn,
          await editionOf(run).coach?.hint?.(),
        ),
        run,
      );
    }
    run = play(run, text);
  }
  assert.deepEqual(run, record.run);
});

Deno.test("a replay steps, seeks and plays by plain links, and its seed starts the same game", async () => {
  await using site = await openSite();
  const { id } = await lostRun(site, 0);
  const { turn: turns } = await site.scene(id);
  const person = site.person();
  const page = async (query) => (await person.get(`/runs/${id}/replay${query}`)).text;
  const link = (html, label) =>
    new RegExp(`href="([^"]+)">${label}<`).exec(html)[1].replace("&amp;", "&");

  const fifth = await page("?turn=5");
  assert.deepEqual(["Start", "Back", "Play", "Next", "End"].map((label) => link(fifth, label)), [
    "?turn=0",
    "?turn=4",
    "?turn=5&play=1",
    "?turn=6",
    `?turn=${turns}`,
  ]);
  assert.match(
    await page("?turn=5&play=1"),
    /<noscript><meta http-equiv="refresh" content="1; url=\?turn=6&amp;play=1"/,
  );
  assert.doesNotMatch(await page(`?turn=${turns}&play=1`), /refresh/);
  assert.equal((await person.get(`/runs/${id}/replay?turn=${turns + 1}`)).status, 400);

  const [, seed] = /name="seed" value="([^"]*)"/.exec(fifth);
  const again = await person.get(`/runs/${await person.start("dungeon", "classic", { seed })}`);
  const boardOf = (html) => /<pre.*<\/pre>/s.exec(html)[0];
  assert.equal(boardOf(again.text), boardOf(await page("")));
});

Deno.test("the analysis lists every reveal of each floor, as one pass over the whole log does", async () => {
  await using site = await openSite();
  const { bot, id } = await lostRun(site);
  const record = await site.record(id);
  const whole = judge(replay(record.run, []), await readLog(site.db, record));
  for (const floor of [1, 2, 3]) {
    const moves = whole.filter(({ view }) => view.floor === floor)
      .map(({ turn, x, y, risk, bestRisk, exact, verdict, hasty }) => ({
        turn,
        x,
        y,
        risk,
        bestRisk,
        exact,
        verdict,
        hasty,
      }));
    assert.ok(moves.length > 5);
    const { ending, ...rest } = (await bot.get(`/api/runs/${id}/analysis?floor=${floor}`)).json;
    assert.deepEqual(rest, { floor, floors: 3, moves });
    assert.deepEqual([ending.turn, ending.avoidable], [(await bot.look(id)).turn - 1, true]);
  }
  assert.equal((await bot.get(`/api/runs/${id}/analysis`)).json.floor, 1);
  assert.match((await bot.get(`/api/runs/${id}/analysis?floor=4`)).json.error, /from 1 to 3/);

  const { text } = await site.person().get(`/runs/${id}/analysis`);
  assert.match(
    wordsOf(text),
    /(Avoidable|Bad luck): .*Floor 3 of 3.*you stepped into \d+,\d at \d+%/,
  );
  assert.match(text, /<path class="hp" d="M0 .*class="risk r\d chosen"/s);
});

Deno.test("only a mode with a coach has an analysis, however short the run", async () => {
  await using site = await openSite();
  const person = site.person();
  for (
    const [game, mode, status] of [["dungeon", "classic", 200], ["wumpus", "fair", 200], [
      "wumpus",
      "shuffled",
      404,
    ]]
  ) {
    const id = await person.start(game, mode);
    await person.move(id, "quit");
    assert.equal((await person.get(`/runs/${id}/analysis`)).status, status);
  }
});

Deno.test("a run ten times as long costs a seek or an analysis hardly more reads", async () => {
  await using kv = await openTestKv();
  const counted = faultyKv(kv);
  await using site = await openSite({ kv: counted.kv });
  const costs = [];
  for (const paces of [8_000, 80_000]) {
    const { id } = await lostRun(site, paces);
    for (const path of [`replay?turn=${paces - 1}`, "analysis?floor=1"]) {
      counted.entriesRead = 0;
      assert.equal((await site.person().get(`/runs/${id}/${path}`)).status, 200);
      costs.push(counted.entriesRead);
    }
  }
  assert.ok(costs[2] <= costs[0] + 2 && costs[3] <= costs[1] * 1.2, `${costs}`);
});

/** The analysis page of a classic seed played to its end, and its verdict's figure. */
async function analysed(site, { seed, moves }) {
  const person = site.person();
  const id = await person.start("dungeon", "classic", { seed });
  for (const move of moves) await person.move(id, move);
  const { text } = await person.get(`/runs/${id}/analysis`);
  const [verdict] = /<figure[^>]* id="verdict".*?<\/figure>/s.exec(text) ?? [];
  return { id, text, verdict };
}

function cellsMarked(figure, name) {
  const classes = [...figure.matchAll(/<i(?: class="([^"]*)")?[ >]/g)].map(([, all]) => all ?? "");
  return [...classes.keys()].filter((cell) => classes[cell].split(" ").includes(name));
}

Deno.test("a death's verdict has its board with the way out, its turn, and a way to try again", async () => {
  await using site = await openSite();
  const { id, text, verdict } = await analysed(site, WALLED_IN);
  assert.ok(text.indexOf(verdict) < text.indexOf('class="chart"'));
  assert.deepEqual(cellsMarked(verdict, "chosen"), [9 * 20 + 13]);
  assert.deepEqual(cellsMarked(verdict, "hinted"), [6 * 20 + 12, 7 * 20 + 12]);
  assert.ok(verdict.includes(`href="/runs/${id}/replay?turn=38"`));
  assert.match(verdict, /name="turn" value="38".*Try again from here/s);
});

Deno.test("a death partway through explore is drawn at its step, with the wrong flag", async () => {
  await using site = await openSite();
  const { verdict } = await analysed(site, MISLED);
  assert.deepEqual(cellsMarked(verdict, "wrong"), [6 * 20 + 14]);
  assert.deepEqual(cellsMarked(verdict, "me"), [5 * 20 + 16]);
  assert.match(wordsOf(verdict), /The wrong flag is struck through\. This is partway through/);
});

Deno.test("a run given up at once has no verdict's board, and peaked at 0 over 1 turn", async () => {
  await using site = await openSite();
  const { text, verdict } = await analysed(site, { seed: "1", moves: ["quit"] });
  assert.equal(verdict, undefined);
  assert.match(wordsOf(text), /\(dashed\) at 0, over 1 turn\./);
});
