import assert from "node:assert/strict";
import { assertShows, dungeonOf } from "../../support/games/diagram.ts";
import { play, see, send } from "../../support/games/runs.ts";

Deno.test("flag marks and unmarks a hidden tile, by place or by side, in one turn", () => {
  const start = dungeonOf("@ ? ?E");
  assertShows(play(start, "flag 2 0", "flag d"), "@ F F");
  const cleared = play(start, "FLAG 1,0", "flag d");
  assertShows(cleared, "@ ? ?");
  assert.equal(cleared.turn, 2);
});

Deno.test("an aid that would do nothing is refused", () => {
  const start = dungeonOf("@ F ? \n . . ? ? \n . . ? ?", { fill: "?" });
  const refusals = {
    "flag s": "not-hidden",
    "flag w": "off-map",
    "flag 20 0": "off-map",
    "go 0 -1": "off-map",
    "go 0 0": "here",
    "go 1 0": "flagged",
    "go 3 1": "no-way",
    "fight 2 1": "not-flagged",
  };
  for (const [move, code] of Object.entries(refusals)) {
    assert.equal(send(start, move).refusal, code, move);
  }
});

Deno.test("go walks round whatever is not a number, then acts as a key would", () => {
  const run = play(dungeonOf("@ t . ?E \n . . . ?"), "go 3 0");
  assertShows(run, "0 t @ E \n 0 0 1 ?");
  assert.equal(run.turn, 1);
  assertShows(play(dungeonOf("@ . ? ?"), "go 2 0"), "0 0 @ ?");
});

Deno.test("of two ways equally short, go takes the first in the order w, a, s, d", () => {
  assertShows(play(dungeonOf("@ . \n . ?t"), "go 1 1"), "0 0 \n @ t");
  assertShows(play(dungeonOf("?t . \n . @"), "go 0 0"), "t @ \n 0 0");
});

Deno.test("fight walks up to a flag, clears it and takes the ambush", () => {
  const { run, surprise } = send(dungeonOf("@ . FE"), "fight 2 0");
  assertShows(run, "0 @ E");
  assert.ok(surprise && see(run).hp < 30);
  assertShows(play(dungeonOf("@ F"), "fight d"), "0 @");
});

Deno.test("fight attacks a monster in sight as go does, and nothing else that is revealed", () => {
  const start = dungeonOf("@ . E7 t");
  const fought = play(start, "fight 2 0");
  assertShows(fought, "0 0 @ t");
  assert.deepEqual(fought.state, play(start, "go 2 0").state);
  for (const move of ["fight d", "fight 3 0"]) {
    assert.equal(send(start, move).refusal, "not-flagged");
  }
  assert.equal(send(dungeonOf("@ ?E"), "fight d").refusal, "not-flagged");
  assert.equal(send(dungeonOf("@ ? E", { fill: "?" }), "fight 2 0").refusal, "no-way");
});

Deno.test("explore reveals what is safe, takes gems and chests, and leaves potions and stairs", () => {
  const start = dungeonOf(`
    @  ?  ?g ?T ?p
    ?  ?  ?  ?  ?U`);
  const { run, surprise } = send(start, "explore; w");
  const { rows, maxHp, score, messages } = see(run);
  assert.deepEqual(rows.slice(0, 2).map((row) => row.slice(0, 5).replace("@", "0")), [
    "0000p",
    "0000U",
  ]);
  assert.deepEqual([maxHp, score, surprise, run.turn], [33, 59, true, 1]);
  assert.match(messages[0], /^You reveal 9 tiles and take 2 items/);
});

Deno.test("explore with too few flags reveals nothing", () => {
  const start = dungeonOf("@ ?E \n ? ?", { fill: "?E" });
  assert.equal(send(start, "explore").refusal, "explored");
  assert.equal(send(play(start, "flag 1 0", "flag 0 1"), "explore").refusal, "overflagged");
});

Deno.test("explore counts seen and flagged monsters alike", () => {
  assertShows(play(dungeonOf("@ FE \n ? E", { fill: "?E" }), "explore"), "2 F \n @ E");
});

Deno.test("explore trusts a wrong flag, and stops at the ambush", () => {
  const run = play(dungeonOf("@ ? \n ?E F", { fill: "?E" }), "explore");
  assertShows(run, "@ ? \n E F");
  assert.match(see(run).messages[1], /^Ambush!/);
});

Deno.test("in doom, explore never uses a 3", () => {
  const diagram = "FE @ FE \n FE ? ?";
  assert.equal(
    send(dungeonOf(diagram, { mode: "doom", fill: "?E" }), "explore").refusal,
    "explored",
  );
  assert.equal(send(dungeonOf(diagram, { fill: "?E" }), "explore").refusal, null);
});
