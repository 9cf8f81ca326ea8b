/** Every lesson, solved and got wrong, and a newcomer's way through them. */
import assert from "node:assert/strict";
import { CATALOG } from "../../support/games/editions.ts";
import { chanceOf } from "../../../engine/rng.ts";
import { deal, playOut, randomMove } from "../../support/games/runs.ts";
import { openSite, wordsOf } from "../../support/site.ts";

/** Each lesson's solution, its tempting wrong moves, and what those are told. */
const PLAYS = {
  number: ["go 2 1;go 3 2", "go 2 2", /A monster! The top 1 does not touch that tile/],
  flag: ["flag 2 2", "go 2 2", /Press Flag first/],
  sweep: ["sweep 1 1", "go 2 1", /Safe, but slow/],
  pair: ["go 2 2;go 3 2", "go 2 1", /by the middle 1, but not by the top 1/],
  round: ["go 1 3;go 2 3;go 3 3;go 3 2;go 3 1;go 3 0", "go 2 1", /A lucky guess/],
  count: ["d;s", "s", /Two are left/],
  draft: ["move 3", "move 10", /A pit!/],
  stench: ["shoot 10 11 12", "shoot 10 11", /the Wumpus is in 12/],
  arrow: ["shoot 10 11 12", "shoot 3 12", /a gamble/],
  strike: ["w;d;d;d;d;d;d;d", "d", /it had the first turn/],
  wall: ["a;w;d;d;d;d;d;d;d;s", "w;d", /The gap was still even/],
  fire: ["s;d;d;d;d;d;d;w", "d;d;d", /line of fire/],
  guard: ["guard;d;d;d;d;d;d;d", "d", /too quick for you/],
  leap: ["leap d;d;d;d;d;s", "s", /you must pass the rat/],
  shove: ["shove d;d;w;d;d", "d", /cannot fight both/],
  throw: ["throw d;s;d;d;d;d;d;d", "s;d;d", /this orc bites first/],
  swap: ["swap d;d;d;d;w", "d", /no way past on foot/],
  block: ["block d;s;w;w;d;d;d;d;d", "block a", /does not hold the orc up/],
};

const playsOf = ({ mode }) => PLAYS[mode.replace("lesson-", "")];

/** The fields of a page's main button. */
function primaryOf(html) {
  const [form] = html.match(/<form[^>]*action="\/runs">(?:(?!<\/form>).)*class="primary"/s);
  return Object.fromEntries(
    [...form.matchAll(/name="(\w+)" value="([^"]*)"/g)].map(([, ...pair]) => pair),
  );
}

for (const { rules } of CATALOG.lessons) {
  Deno.test(`${rules.mode}: the wrong move is explained, and then it is solved at once`, async () => {
    await using site = await openSite();
    const [solution, wrong, explanation] = playsOf(rules);
    const person = site.person();
    const id = await person.start(rules.game, rules.mode);
    const { view: first } = await person.look(id);
    const missed = await person.move(id, wrong);
    assert.match(wordsOf(missed.text), explanation);
    assert.match(missed.text, /value="again"/);

    await person.move(id, "again");
    assert.deepEqual({ ...(await person.look(id)).view, messages: [] }, first);
    await person.move(id, solution);
    assert.equal((await person.look(id)).outcome?.won, true);
  });
}

Deno.test("no lesson goes on once its game has ended, whatever is pressed", () => {
  const rng = chanceOf("lessons")("moves");
  for (const { rules: { game, mode } } of CATALOG.lessons) {
    for (let tries = 0; tries < 20; tries++) {
      playOut(deal(game, mode, "lesson"), (run, view) => {
        const isOver = view.hp === 0 || view.arrows === 0 || view.chests > 0 ||
          run.state.game.ending;
        assert.ok(!isOver || view.miss, mode);
        return randomMove(run, view, rng);
      }, 60);
    }
  }
});

Deno.test("from the front door one press gives a board, and each lesson leads on until a real run", async () => {
  await using site = await openSite();
  const person = site.person();
  const firsts = [
    primaryOf((await person.get("/")).text),
    ...["wumpus", "amulet"].map((game) => (
      CATALOG.lessons.find(({ rules }) => rules.game === game).rules
    )),
  ];
  const reached = [];
  for (let { game, mode } of firsts) {
    while (mode.startsWith("lesson-")) {
      const id = await person.start(game, mode);
      ({ game, mode } = primaryOf((await person.move(id, playsOf({ mode })[0])).text));
    }
    reached.push((await person.look(await person.start(game, mode))).mode);
  }
  assert.deepEqual(reached, ["easy-vault", "fair", "delve"]);
  assert.match(wordsOf((await person.get("/learn")).text), /You have done 18 of 18/);
  assert.equal((await person.get("/me/data")).json.lessons.length, 18);
  assert.equal(primaryOf((await person.get("/")).text).daily, "1");

  await person.post("/me/delete", { confirm: "delete" });
  assert.doesNotMatch((await person.get("/learn")).text, /Done/);
});

Deno.test("a lesson is practice, gives its clue as a hint, is not watched and cannot be raced", async () => {
  await using site = await openSite();
  const [person, bot] = [site.person(), site.bot()];
  const hinted = (await bot.move(await bot.start("dungeon", "lesson-number"), "hint")).json;
  assert.deepEqual([hinted.ranked, hinted.view.miss], [false, null]);
  assert.match(hinted.view.messages[0], /middle one/);
  assert.doesNotMatch((await person.get("/watch")).text, /Lesson/);
  assert.equal((await person.post("/races", { game: "dungeon", mode: "lesson-flag" })).status, 400);
});
