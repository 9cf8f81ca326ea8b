import assert from "node:assert/strict";
import { chanceOf } from "../../engine/rng.ts";
import { exitsOf, follow, ROOMS } from "../../engine/wumpus/rules/cave.ts";
import { WUMPUS_1 } from "../../engine/wumpus/rules/figures.ts";
import { chartOf } from "../../views/wumpus/layout/chart.ts";
import { menuOf } from "../../views/wumpus/actions/menu.ts";
import { deal, play, see, send } from "../support/games/runs.ts";

function menuIn(run, focus) {
  const figures = { ...WUMPUS_1, naming: run.mode === "classic" ? "yob" : run.mode };
  return menuOf(figures, see(run), chartOf(figures, see(run)), focus);
}

const tool = (menu, wanted) => menu.tools.find(({ name }) => name === wanted);

function inRoom(hunter) {
  const run = deal("wumpus", "classic", "a1");
  return { ...run, state: { ...run.state, hunter } };
}

Deno.test("from room 10, picking 8 fills in the way through 9", () => {
  const menu = menuIn(inRoom(10), { aim: "8" });
  assert.deepEqual([tool(menu, "shoot").action, menu.warning], ["shoot 9 8", undefined]);
  assert.deepEqual([tool(menu, "undo").action, tool(menu, "cancel").action], ["?aim=9", "?"]);
});

Deno.test("in the classic cave one pick reaches any room, by a shortest path", () => {
  for (const hunter of ROOMS) {
    const lengths = ROOMS.filter((room) => room !== hunter).map((room) => {
      const { path, warning } = menuIn(inRoom(hunter), { aim: `${room}` });
      assert.deepEqual([path.at(-1), warning], [`${room}`, undefined]);
      return path.length;
    });
    assert.equal(lengths.sort().join(""), "1112222223333334445");
  }
});

Deno.test("picking a room on the path again cuts the path back to it", () => {
  assert.deepEqual(menuIn(inRoom(1), { aim: "2-3-4-3" }).path, ["2", "3"]);
  assert.deepEqual(menuIn(inRoom(1), { aim: "2-2" }).path, ["2"]);
});

Deno.test("a path that leaves the known passages, or comes home, is warned of", () => {
  assert.match(menuIn(inRoom(1), { aim: "2-3-4-5-20" }).warning, /5 to 20.* will stray/);
  assert.match(menuIn(inRoom(1), { aim: "2-3-4-5-1" }).warning, /your own room/);
  const run = deal("wumpus", "lettered", "a1");
  assert.match(menuIn(run, { aim: "A-B-A-B-C" }).warning, /your own room/);
  assert.equal(menuIn(run, { aim: "A-B-A-B-A" }).warning, undefined);
});

Deno.test("a shuffled cave fills in no passage that the hunter has not seen", () => {
  const run = play(deal("wumpus", "shuffled", "a1"), "18", "20", "18");
  assert.equal(tool(menuIn(run, { aim: "4" }), "shoot").action, "shoot 20 4");
  const [other] = see(run).exits.filter((exit) => exit !== "20");
  const { path, warning } = menuIn(run, { aim: `4-${other}` });
  assert.deepEqual(path, ["20", "4", other]);
  assert.match(warning, /stray/);
});

Deno.test("whatever is picked, the shot is accepted, and without a warning it flies true", () => {
  const rng = chanceOf("aim")("picks");
  const seen = { warned: 0, unwarned: 0 };
  for (let seed = 0; seed < 1500; seed++) {
    const mode = ["classic", "shuffled", "lettered"][seed % 3];
    let run = deal("wumpus", mode, seed);
    for (let step = 0; step < 6 && !run.outcome; step++) run = play(run, rng.pick(see(run).exits));
    const places = mode === "lettered" ? [..."ABCd1"] : [...ROOMS, 0, 21, "x", ""];
    const aim = Array.from({ length: rng.int(1, 14) }, () => rng.pick(places)).join("-");
    const menu = menuIn(run, { aim });
    if (run.outcome || menu.path.length === 0) continue;

    assert.equal(send(run, tool(menu, "shoot").action).refusal, null, aim);
    assert.deepEqual(menuIn(run, { aim: menu.path.join("-") }).path, menu.path);
    seen[menu.warning ? "warned" : "unwarned"]++;
    if (menu.warning) continue;
    const { hunter, labels = ROOMS, lettering } = run.state;
    menu.path.reduce((from, place) => {
      const to = lettering
        ? follow(lettering, from, place.toLowerCase())
        : labels.indexOf(Number(place)) + 1;
      assert.ok(exitsOf(from).includes(to) && to !== hunter, `${mode} ${seed} ${aim}`);
      return to;
    }, hunter);
  }
  assert.ok(seen.warned > 100 && seen.unwarned > 100);
});

Deno.test("Aim and Shoot are on every menu, and F aims and then shoots", () => {
  for (const [focus, key] of [[{}, "?aim="], [{ mark: "3" }, "?aim="], [{ aim: "2" }, "shoot 2"]]) {
    const { tools } = menuIn(inRoom(1), focus);
    assert.deepEqual(tools.slice(0, 2).map(({ name }) => name), ["aim", "shoot"]);
    assert.deepEqual(tools.filter(({ keys }) => keys === "f").map(({ action }) => action), [key]);
  }
});
