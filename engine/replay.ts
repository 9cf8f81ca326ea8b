/** Plays logged moves again, from the deal or from any checkpoint. */
import type { Hinter, Reviewer } from "./coach.ts";
import type { Rules } from "./game.ts";
import { parseMove } from "./moves.ts";
import { KEPT_MESSAGES, playMoveInSteps, type Run, withMessages } from "./run.ts";
import { finish, type Steps } from "./steps.ts";

/**
 * Returns the run after one logged move. Throws if the move is refused, since the log is then
 * damaged.
 */
export function* replayMove(rules: Rules, run: Run, text: string): Steps<Run> {
  const move = parseMove(rules, text);
  const played = move && (yield* playMoveInSteps(rules, run, move));
  if (!played || "refusal" in played) {
    throw new Error(`The logged move "${text}" cannot be played at turn ${run.turn}.`);
  }
  return played.run;
}

/** Returns the run after these moves. It uses only the rules, so hints give no advice. */
export function replay(rules: Rules, run: Run, texts: readonly string[]): Run {
  return texts.reduce((run, text) => finish(replayMove(rules, run, text)), run);
}

/** Returns the parts of a run that a replay must reproduce: everything but wording and advice. */
export function factsOf(rules: Rules, { turn, assisted, state, outcome }: Run): unknown {
  const facts = rules.facts?.(state) ?? state;
  return { turn, assisted, facts, won: outcome?.won, score: outcome?.score };
}

/**
 * Replays moves for display, and returns the run after each move. Given a `hinter`, it also adds
 * the advice of hints. A run keeps only its last few messages, so only the last few hints are
 * computed.
 */
export function* retell(
  rules: Rules,
  run: Run,
  texts: readonly string[],
  hinter?: Hinter<unknown>,
): Steps<Run[]> {
  const hints = [...texts.keys()].filter((at) => parseMove(rules, texts[at])?.assist === "hint");
  const shown = hints.slice(-KEPT_MESSAGES);
  const runs: Run[] = [];
  for (const [at, text] of texts.entries()) {
    yield;
    run = yield* replayMove(rules, run, text);
    if (hinter && shown.includes(at)) {
      const { state, message } = hinter(run.state);
      run = { ...run, state, messages: withMessages(run.messages, run.turn, [message]) };
    }
    runs.push(run);
  }
  return runs;
}

/** Replays the moves, and returns every decision that the reviewer finds in them. */
export function* judgeMoves<Decision>(
  rules: Rules,
  reviewer: Reviewer<unknown, Decision>,
  run: Run,
  texts: readonly string[],
): Steps<Decision[]> {
  const decisions: Decision[] = [];
  for (const [at, text] of texts.entries()) {
    yield;
    if (at > 0) run = yield* replayMove(rules, run, texts[at - 1]);
    decisions.push(...yield* reviewer.judge(run, text));
  }
  return decisions;
}
