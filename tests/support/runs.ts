/** Plays runs in the engine alone. */
import assert from "node:assert/strict";
import { gameOf } from "../../engine/games.ts";
import { readMoves } from "../../engine/moves.ts";
import { playBatch, retell, startRun, viewOf } from "../../engine/run.ts";
import { finish } from "../../engine/steps.ts";
import { chooseMoves } from "../../examples/strategy.ts";

export const EVERY_MODE = [
  ["amulet", "classic"],
  ["wumpus", "classic"],
  ["wumpus", "shuffled"],
  ["wumpus", "lettered"],
  ["dungeon", "classic"],
  ["dungeon", "doom"],
  ["dungeon", "fair"],
  ["dungeon", "daily"],
];

export function deal(game, mode, seed) {
  return startRun({ game, mode, version: 1, seed: String(seed) });
}

/** Sends one batch, and gives the run after it beside what the runner said. */
export function send(run, text, policy) {
  const reading = readMoves(gameOf(run), run.mode, [text].flat());
  assert.ok(reading.moves, `"${text}" cannot be read`);
  const batch = playBatch(run, reading.moves, policy);
  const texts = reading.moves.slice(0, batch.steps.length).map((move) => move.text);
  const told = texts.includes("hint") ? finish(retell(run, texts)) : batch.steps;
  return { ...batch, texts, run: told.at(-1) ?? run };
}

/** Plays moves one at a time, and insists that each is accepted. */
export function play(run, ...texts) {
  for (const text of texts) {
    const sent = send(run, text);
    assert.equal(sent.refusal, null, `"${text}" was refused`);
    run = sent.run;
  }
  return run;
}

export function see(run) {
  return viewOf(run, false);
}

/** Any move that the game can read, accepted or not. */
export function randomMove({ game, mode }, view, rng) {
  const key = () => rng.pick([..."wasd"]);
  if (game === "amulet") return key();
  if (game === "wumpus") {
    const place = () => mode === "lettered" ? rng.pick(view.exits) : rng.int(1, 20);
    const roll = rng.int(1, 10);
    if (roll <= 7) return `move ${rng.pick(view.exits)}`;
    return roll === 8 ? `shoot ${place()} ${place()}` : `mark ${place()} pit`;
  }
  const tile = () => `${rng.int(0, 19)} ${rng.int(0, 9)}`;
  return rng.pick([
    key(),
    key(),
    key(),
    `go ${tile()}`,
    `flag ${key()}`,
    `fight ${key()}`,
    "explore",
  ]);
}

/** A sensible next batch in any game. */
export function goodMoves({ game }, view, rng) {
  if (game === "dungeon") return chooseMoves(view);
  if (game === "wumpus") {
    const shoots = view.warnings.includes("stench") && rng.int(0, 1) === 0;
    return [`${shoots ? "shoot" : "move"} ${rng.pick(view.exits)}`];
  }
  const [from, to] = ["@", '"'].map((glyph) => view.rows.join("").indexOf(glyph));
  const [dx, dy] = [to % 16 - from % 16, (to >> 4) - (from >> 4)];
  return [
    ...(dx < 0 ? "a" : "d").repeat(Math.abs(dx)),
    ...(dy < 0 ? "w" : "s").repeat(Math.abs(dy)),
  ];
}

/** Plays until the end or `limit` batches, and gives the last run and the accepted moves. */
export function playOut(run, choose, limit = Infinity) {
  const log = [];
  for (let batches = 0; !run.outcome && batches < limit; batches++) {
    const sent = send(run, choose(run, see(run)));
    log.push(...sent.texts);
    run = sent.run;
  }
  return { run, log };
}

/** Asserts that a count is within four standard deviations of what the odds give. */
export function assertOdds(count, trials, chance, label = "") {
  const slack = 4 * Math.sqrt(trials * chance * (1 - chance));
  const expected = trials * chance;
  assert.ok(Math.abs(count - expected) <= slack, `${label}: ${count}, expected about ${expected}`);
}

export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}
