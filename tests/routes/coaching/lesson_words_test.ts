/** Doing what a lesson's words say solves it, however they can be read. */
import assert from "node:assert/strict";
import { TOOLS } from "../../../engine/amulet/delve/rules/actions.ts";
import { LESSON_FIGURES } from "../../../engine/amulet/delve/rules/lessons.ts";
import { positionIn } from "../../../engine/amulet/delve/rules/view.ts";
import { findUnhurtRoute } from "../../../engine/amulet/delve/solver/unhurt_route.ts";
import { CATALOG } from "../../support/games/editions.ts";
import { deal, play, see, send } from "../../support/games/runs.ts";
import { openSite, wordsOf } from "../../support/site.ts";

const KEYS = { up: "w", left: "a", down: "s", right: "d" };

/**
 * For each lesson's task and clue: the instruction that it ends with, and then each way to obey it.
 * `aim 11 12` is Aim, a pick of each room, and Shoot.
 */
const READINGS = {
  number: {
    task: [
      "its hidden tiles are safe. Open both, then take the chest.",
      "go 2 0;go 2 1;go 3 2",
      "go 2 1;go 2 0;go 3 2",
      "sweep 1 0;go 3 2",
    ],
    clue: [
      "middle one of the three tiles that began hidden, then take the chest.",
      "go 2 1;go 3 2",
    ],
  },
  flag: {
    task: ["one hidden tile, so that is a monster. Flag it.", "flag 2 2", "s;s;d;flag d"],
    clue: ["Flag the hidden tile to the right of the bottom 1.", "flag 2 2"],
  },
  sweep: {
    task: ["Sweep it to open them at once.", "sweep 1 1", "sweep 0 1"],
    clue: ["Stand on the 1 below the flag, and press Sweep, or C.", "s;d;sweep", "go 1 1;sweep"],
  },
  pair: {
    task: ["its third tile is safe. Open that, and take the chest.", "go 2 2;go 3 2"],
    clue: ["to the right of the bottom 1, then take the chest.", "go 2 2;go 3 2"],
  },
  round: {
    task: ["Take the chest without one.", "go 1 3;go 2 3;go 3 3;go 3 2;go 3 1;go 3 0"],
    clue: [
      "Open the bottom row from left to right, then go up the right side, a tile at a time.",
      "go 1 3;go 2 3;go 3 3;go 3 2;go 3 1;go 3 0",
      "s;s;s;d;d;d;w;w;w",
    ],
  },
  count: {
    task: ["two monsters are left. Take the chest.", "go 1 0;go 1 1"],
    clue: ["the tile between them is safe. Open it, then take the chest.", "go 1 0;go 1 1"],
  },
  draft: {
    task: ["Step into the room that must be safe.", "move 3"],
    clue: ["Step into room 3.", "move 3"],
  },
  stench: {
    task: ["Press Aim, pick its room, and Shoot.", "aim 12", "aim 10 11 12"],
    clue: ["Press Aim, pick 12, and press Shoot.", "aim 12"],
  },
  arrow: {
    task: ["Aim through both, and Shoot.", "aim 11 12", "aim 12 11"],
    clue: ["Press Aim, pick 11 and then 12, and press Shoot.", "aim 11 12"],
  },
  strike: {
    task: [
      "rat above you to strike it. The other then comes to you: strike it too, and take the amulet.",
      "w;d;dddddd",
    ],
  },
  wall: {
    task: [
      "Step left, so that the wall holds it up for a turn. " +
      "Then go round the wall, strike it, and take the amulet.",
      "a;wd;d;ddddds",
      "a;sd;d;dddddw",
    ],
  },
  fire: { task: ["shoots along the stripes. Take the amulet unhurt.", "sddddddw", "ddsddwdd"] },
  guard: {
    task: [
      "Press Guard, and that bite does nothing. Then strike it, and take the amulet.",
      "guard;d;dddddd",
    ],
  },
  leap: {
    task: ["Press Leap and then right, to jump over. Then take the amulet.", "leap d;dddds"],
  },
  shove: { task: ["take its place. Then take the amulet.", "shove d;dwdd", "shove d;wddd"] },
  throw: { task: ["from across the chasm. Then take the amulet.", "throw d;sdddddd"] },
  swap: { task: ["Then run for the amulet.", "swap d;dddw", "swap d;wddd"] },
  block: { task: ["the gap turns odd. Take the amulet.", "block d;a;w;d;d;d;ddddd"] },
};

/** The moves of a clue such as `From here, go left, right 7 times.` or `From here: leap up, left.` */
function keysIn(clue) {
  const [, way] = /From here(?:, go|:) (.*)\.$/.exec(clue);
  return way.split(", ").flatMap((stretch) => {
    const [, name, count = 1] = /^(.*?)(?: (\d+) times)?$/.exec(
      stretch.replace("twice", "2 times"),
    );
    return Array(Number(count)).fill(name.replace(/up|left|down|right/, (side) => KEYS[side]));
  });
}

/** Makes the moves one at a time, and insists that they end the lesson with no miss. */
async function obey(person, { game, mode }, reading) {
  const id = await person.start(game, mode);
  for (const move of reading.split(";")) {
    const [verb, ...rooms] = move.split(" ");
    const aimed = verb === "aim" && (await person.get(`/runs/${id}?aim=${rooms.join("-")}`)).text;
    await person.move(id, aimed ? /value="(shoot [\d ]+)"/.exec(aimed)[1] : move);
    assert.equal((await person.look(id)).view.miss, null, `${reading}, at ${move}`);
  }
  assert.equal((await person.look(id)).outcome?.won, true, reading);
}

for (const { rules } of CATALOG.lessons) {
  Deno.test(`${rules.mode}: doing what its task or its clue says solves it`, async () => {
    await using site = await openSite();
    const person = site.person();
    const id = await person.start(rules.game, rules.mode);
    const [, panel] = /<p class="task">(.*?)<\/p>/s.exec((await person.get(`/runs/${id}`)).text);
    const task = wordsOf(/<span class="say">(.*?)<\/span>/s.exec(panel)[1]);
    const [clue] = see(play(deal(rules.game, rules.mode, "lesson"), "hint")).messages;
    await person.move(id, "quit");

    const readings = READINGS[rules.mode.replace("lesson-", "")];
    const clueReadings = readings.clue ?? [clue, keysIn(clue).join(";")];
    for (const [words, [instruction, ...ways]] of [[task, readings.task], [clue, clueReadings]]) {
      assert.ok(words.endsWith(instruction), `"${words}" has no readings here`);
      for (const way of ways) await obey(person, rules, way);
    }
    const [, typed] = /Type "(\w+ \d \d)"/.exec(wordsOf(panel)) ?? [];
    if (typed) await obey(person, rules, typed);
  });
}

Deno.test("a descent lesson's clue leads to the amulet from wherever the player has got to", () => {
  for (
    const { rules } of CATALOG.lessons.filter(({ rules }) => /strike|wall|fire/.test(rules.mode))
  ) {
    let runs = [deal("amulet", rules.mode, "lesson")];
    let solved = 0;
    for (let depth = 0; depth < 4; depth++) {
      runs = runs.flatMap((run) => [..."wasd"].map((key) => send(run, key)))
        .filter(({ refusal, run }) => !refusal && !see(run).miss).map(({ run }) => run);
      for (const run of runs) {
        const [clue] = see(play(run, "hint")).messages;
        if (clue.includes("No unhurt way is left")) continue;
        assert.equal(play(run, ...keysIn(clue)).outcome?.won, true, clue);
        solved++;
      }
    }
    assert.ok(solved >= 4, rules.mode);
  }
});

Deno.test("a clue that is asked for after a miss is for the board that comes back", () => {
  const hinted = play(deal("amulet", "lesson-wall", "lesson"), "w", "d", "hint");
  const [clue] = see(hinted).messages;
  assert.match(clue, /^Press Try again first\./);
  assert.equal(play(hinted, "again", ...keysIn(clue)).outcome?.won, true);
});

Deno.test("once the flag of the lesson on sweeps is cleared, its words say so and offer it back", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("dungeon", "lesson-sweep");
  const { text } = await person.move(id, "flag 1 0");
  assert.match(wordsOf(text), /You cleared the flag.*Try again/);
  assert.doesNotMatch(wordsOf(text), /The flag accounts/);
  assert.match(text, /<button[^>]*value="again"/);
  await person.move(id, "hint");
  assert.match((await person.look(id)).view.messages[0], /You cleared the flag/);
  for (const move of ["again", "sweep 1 1"]) await person.move(id, move);
  assert.equal((await person.look(id)).outcome?.won, true);
});

for (const tool of TOOLS) {
  Deno.test(`the lesson on ${tool} needs it, and its clue wins from every position`, () => {
    const first = deal("amulet", `lesson-${tool}`, "lesson");
    const search = (position) => findUnhurtRoute(LESSON_FIGURES, position, 100_000);
    assert.equal(search({ ...positionIn(LESSON_FIGURES, see(first)), tools: [] }), "none");

    const nameOf = ({ rows, monsters, tools }) => JSON.stringify([rows, monsters, tools]);
    const reached = new Map([[nameOf(see(first)), first]]);
    for (const run of reached.values()) {
      const [clue] = see(play(run, "hint")).messages;
      assert.equal(play(run, ...keysIn(clue)).outcome?.won, true, clue);
      for (const move of see(run).legal) {
        const next = play(run, move);
        const view = see(next);
        if (view.miss && view.wounds === 0) {
          assert.equal(search(positionIn(LESSON_FIGURES, view)), "none");
        }
        if (!view.miss && !next.outcome && !reached.has(nameOf(view))) {
          reached.set(nameOf(view), next);
        }
      }
    }
    assert.ok(reached.size > 10, `${reached.size} positions`);
  });
}
