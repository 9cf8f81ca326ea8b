import assert from "node:assert/strict";
import { coachOf, editionOf, judge, play, see } from "../support/games/runs.ts";
import { ONE_CERTAIN, vaultOf } from "../support/games/vault_diagram.ts";

const START = vaultOf(ONE_CERTAIN);
const { screen } = editionOf(START);
const coach = coachOf(START);

function tilesOf(run) {
  const scene = { view: see(run, true), outcome: run.outcome };
  return screen.Board({ scene, focus: {}, playing: true })[1].tiles;
}

Deno.test("a chest, a slip, a wound and the win are moments, and a step is none", () => {
  const momentAfter = (run, move) => screen.moment(see(play(run, move)));
  assert.deepEqual(
    ["go 0 3", "go 2 2", "go 1 3", "go 1 1"].map((move) => momentAfter(START, move)),
    ["chest", "slip", "wound", undefined],
  );
  assert.equal(momentAfter(vaultOf("@ T"), "d"), "win");
});

Deno.test("only a chest in reach is ringed, and the read-out places every chest", () => {
  const tiles = tilesOf(START);
  assert.deepEqual([27, 40].map((cell) => tiles[cell].includes("ready")), [true, false]);
  assert.match(
    screen.surroundings(see(START)),
    /Chest at 0,3, 3 down, in reach\. Chest at 4,4, 4 right and 4 down\.$/,
  );
  assert.equal(screen.status(see(START)), "HP 3, 0 of 2 chests, 2 monsters unfound, 0 slips.");
});

Deno.test("the tile that was certain stays marked when the slip ends the run", () => {
  assert.match(tilesOf(play(START, "@hp 1", "go 1 3"))[10], /hinted safe/);
});

Deno.test("the review shows a slip on the board as the player saw it, and nothing that was hidden", () => {
  const review = { from: 0, to: 1, decisions: judge(START, ["go 2 2"]) };
  const html = `${coach.review.Draw({ runId: "run", sealed: true, review, ending: {} })}`;
  const tiles = [...html.matchAll(/<i(?: class="([^"]*)")?[^>]*> (.) <\/i>/g)];
  const shown = (glyphs) => glyphs.replace(/[@\d]/g, ".");
  assert.equal(shown(tiles.map((tile) => tile[2]).join("")), shown(see(START).rows.join("")));
  assert.deepEqual([tiles[20][1], tiles[10][1]], ["crossed", "hinted safe look"]);
  assert.match(html, /It was empty\. The marked tile, 1,1, was safe/);
});

Deno.test("the share line tells the chests and slips, and no place", () => {
  const run = play(START, "go 2 2", "go 0 3", "quit");
  assert.equal(screen.share(see(run), run.outcome, true), "Gave up: 1 of 2 chests, 1 slip");
  assert.equal(screen.progress(2), "2 chests");
});
