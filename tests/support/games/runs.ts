/** Plays runs in the engine alone. */
import assert from "node:assert/strict";
import { CATALOG } from "./editions.ts";
import { readMoves } from "../../../engine/moves.ts";
import * as replaying from "../../../engine/replay.ts";
import { playBatch, startRun, viewOf } from "../../../engine/run.ts";
import { finish } from "../../../engine/steps.ts";
import { chooseMoves } from "../../../examples/strategy.ts";
import { delveMoves } from "./delve.ts";
import { moveIn } from "./delve_puzzles.ts";
import { answerTo } from "./dungeon_puzzles.ts";
import { wayFrom } from "./descent.ts";
import { isVault, robMoves } from "./robber.ts";
import { WITH_DUNGEON_2 } from "./second_dungeon.ts";

/** The game and mode of each edition that a new run gets. */
export const EVERY_MODE = CATALOG.current.map(({ rules }) => [rules.game, rules.mode]);

export function editionOf(ruleset) {
  return WITH_DUNGEON_2.of(ruleset);
}

/** Every coach is loaded here, so that a test can play and judge moves without awaiting. */
const COACHES = new Map(
  await Promise.all(
    WITH_DUNGEON_2.editions.map(async (
      edition,
    ) => [edition, {
      hint: await edition.coach?.hint?.(),
      review: await edition.coach?.review?.(),
    }]),
  ),
);

/** The loaded hinter and review of a run's edition. */
export function coachOf(ruleset) {
  return COACHES.get(editionOf(ruleset));
}

export function rulesOf(ruleset) {
  return editionOf(ruleset).rules;
}

export function deal(game, mode, seed, { version = 1, setup } = {}) {
  return startRun(rulesOf({ game, mode, version }), { seed: String(seed), setup });
}

/** Plays a log from the deal of a run or a recording. */
export function replay(recording, texts) {
  const rules = rulesOf(recording);
  return replaying.replay(rules, startRun(rules, recording), texts);
}

/** Sends one batch, and gives the run after it beside what the runner said. */
export function send(run, text, policy) {
  const { moves } = readMoves(rulesOf(run), [text].flat());
  assert.ok(moves, `"${text}" cannot be read`);
  const batch = playBatch(rulesOf(run), run, moves, policy);
  const texts = moves.slice(0, batch.steps.length).map((move) => move.text);
  const told = texts.includes("hint")
    ? finish(replaying.retell(rulesOf(run), run, texts, coachOf(run).hint))
    : batch.steps;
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

export function see(run, reveal = false) {
  return viewOf(rulesOf(run), run, reveal);
}

/** Every decision in these moves, as the run's coach judges it. */
export function judge(run, texts) {
  return finish(replaying.judgeMoves(rulesOf(run), coachOf(run).review, run, texts));
}

/** The moves that an edition's own screen offers: its buttons, and its example of a command. */
export function offeredMoves(ruleset, view) {
  const { screen } = editionOf(ruleset);
  const scene = { ...ruleset, id: "run", turn: 0, view, screen };
  const html = `${screen.Controls?.()}${screen.MoreControls?.()}${
    screen.Board({ scene, focus: {}, playing: true })
  }`;
  return [
    ...[...html.matchAll(/name="moves" value="([^"]+)"/g)].map(([, move]) => move),
    screen.example,
  ];
}

/** Whether a run is a set of puzzles or a climb. */
export function hasPuzzles({ mode }) {
  return mode === "puzzles" || mode === "climb";
}

/** The next move in a set of puzzles, as the checkers would play it: rightly, or so as to miss. */
export function puzzleMove({ game }, view, isRight = true) {
  return view.answer ? "next" : (game === "dungeon" ? answerTo : moveIn)(view, isRight);
}

/** Any move that the game can read, accepted or not. */
export function randomMove(run, view, rng) {
  const key = () => rng.pick([..."wasd"]);
  if (hasPuzzles(run)) {
    const offered = rng.pick([...offeredMoves(run, view), "next"]);
    return rng.int(0, 1) === 0 ? offered : puzzleMove(run, view);
  }
  if (run.game === "wumpus") {
    const place = () => view.room === null ? rng.pick(view.exits) : rng.int(1, 20);
    const roll = rng.int(1, 10);
    if (roll <= 7) return `move ${rng.pick(view.exits)}`;
    return roll === 8 ? `shoot ${place()} ${place()}` : `mark ${place()} pit`;
  }
  if (run.game !== "dungeon") return rng.pick(offeredMoves(run, view));
  const tile = () => `${rng.int(0, view.rows[0].length - 1)} ${rng.int(0, view.rows.length - 1)}`;
  // A vault refuses `fight` and `explore`, so there they come up less.
  return rng.pick([
    key(),
    key(),
    key(),
    `go ${tile()}`,
    `flag ${key()}`,
    isVault(run) ? `sweep ${tile()}` : `fight ${key()}`,
    "sweep",
    isVault(run) ? rng.pick([`fight ${key()}`, "explore", `flag ${tile()}`]) : "explore",
  ]);
}

/** A sensible next batch in any game that has one here, and otherwise a random move. */
export function goodMoves(run, view, rng) {
  if (hasPuzzles(run)) return [puzzleMove(run, view)];
  if (run.game === "dungeon") return isVault(run) ? robMoves(view) : chooseMoves(view);
  if (run.game === "wumpus") {
    const shoots = view.warnings.includes("stench") && rng.int(0, 1) === 0;
    return [`${shoots ? "shoot" : "move"} ${rng.pick(view.exits)}`];
  }
  if (run.game !== "amulet") return [randomMove(run, view, rng)];
  if (run.mode === "delve") return delveMoves(view, rng);
  if (run.mode === "descent") return wayFrom(view)?.slice(0, 64) ?? [rng.pick([..."wasd"])];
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
