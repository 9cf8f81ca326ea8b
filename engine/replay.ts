/** Plays logged moves again, from the deal or from any checkpoint. */
import type { Hinter, Reviewer } from "./coach.ts";
import type { Rules } from "./game.ts";
import { parseMove } from "./moves.ts";
import { KEPT_MESSAGES, playMove, type Run, withMessages } from "./run.ts";
import type { Steps } from "./steps.ts";

/** A log that does not replay is damaged, so this throws. */
export function replayMove(rules: Rules, run: Run, text: string): Run {
  const move = parseMove(rules, text);
  const played = move && playMove(rules, run, move);
  if (!played || "refusal" in played) {
    throw new Error(`The logged move "${text}" cannot be played at turn ${run.turn}.`);
  }
  return played.run;
}

/** The run after these moves, by the rules alone: no hint is worked out. */
export function replay(rules: Rules, run: Run, texts: readonly string[]): Run {
  return texts.reduce((run, text) => replayMove(rules, run, text), run);
}

/** What a replay must reproduce of a run: everything but words and advice. */
export function factsOf(rules: Rules, { turn, assisted, state, outcome }: Run): unknown {
  const facts = rules.facts?.(state) ?? state;
  return { turn, assisted, facts, won: outcome?.won, score: outcome?.score };
}

/**
 * The run after each of these moves, for somebody to look at, so with what the coach makes of any
 * hints. Only the last few can still be on show at the end, and only those are worked out.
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
    run = replayMove(rules, run, text);
    if (hinter && shown.includes(at)) {
      const { state, message } = hinter(run.state);
      run = { ...run, state, messages: withMessages(run.messages, run.turn, [message]) };
    }
    runs.push(run);
  }
  return runs;
}

/** Every decision in these moves. */
export function* judgeMoves<Decision>(
  rules: Rules,
  reviewer: Reviewer<unknown, Decision>,
  run: Run,
  texts: readonly string[],
): Steps<Decision[]> {
  const decisions: Decision[] = [];
  for (const [at, text] of texts.entries()) {
    yield;
    if (at > 0) run = replayMove(rules, run, texts[at - 1]);
    decisions.push(...yield* reviewer.judge(run, text));
  }
  return decisions;
}
