/** The runner: turns, batches, replay and the end of a run, for every game. */
import type { Game, Move, Outcome, Refused } from "./game.ts";
import { gameOf } from "./games.ts";
import { parseMove, QUIT } from "./moves.ts";
import { chanceOf } from "./rng.ts";
import type { Steps } from "./steps.ts";

/** A run ends by itself after this many turns. */
export const MAX_TURNS = 100_000;

/** How many of the latest messages a run keeps. */
const KEPT_MESSAGES = 3;

/** What fixes a game before the first move. */
export interface Deal {
  readonly game: string;
  readonly mode: string;
  readonly version: number;
  readonly seed: string;
}

/** A message and the turn count just after the move that caused it. */
export type Message = readonly [turn: number, text: string];

/** A run at one turn. It follows from its deal and its moves alone. */
export interface Run<State = unknown> extends Deal {
  readonly turn: number;
  readonly state: State;
  readonly messages: readonly Message[];
  /** A hint or a test command has been used. */
  readonly assisted: boolean;
  readonly outcome: Outcome | null;
}

/** What to do with a hint or a test command. `warn` refuses only a hint that is not confirmed. */
export type AssistPolicy = "allow" | "warn" | "refuse";

/** What came of a batch. */
export interface Batch {
  /** The run after each accepted move. */
  readonly steps: readonly Run[];
  readonly surprise: boolean;
  /** The code of the refusal that stopped the batch, if one did. */
  readonly refusal: string | null;
}

const REFUSALS: Readonly<Record<string, string>> = {
  sealed: "Hints and test commands are off in a daily until its day has closed.",
  unconfirmed: "A hint turns this ranked run into practice.",
};

/** The sentence for a refusal code, if the game has one. */
export function explainRefusal(game: Game, code: string): string | undefined {
  return [REFUSALS, game.refusals].find((table) => Object.hasOwn(table, code))?.[code];
}

/** The run before its first move. */
export function startRun({ game, mode, version, seed }: Deal): Run {
  const state = gameOf({ game, version }).start(mode, chanceOf(seed));
  return {
    game,
    mode,
    version,
    seed,
    turn: 0,
    state,
    messages: [],
    assisted: false,
    outcome: null,
  };
}

/** Which level a run is on, counted from 1. */
export function stageOf(run: Run): number {
  return gameOf(run).stage?.(run.state) ?? 1;
}

function withMessages(old: readonly Message[], turn: number, texts: readonly string[]): Message[] {
  const said = texts.map((text): Message => [turn, text]);
  return [...old, ...said].slice(-Math.max(KEPT_MESSAGES, said.length));
}

function playMove(run: Run, move: Move): { run: Run; surprise: boolean } | Refused {
  if (run.outcome) throw new Error("A run that has ended takes no move.");
  const game = gameOf(run);
  const step = move === QUIT
    ? { state: run.state, messages: [], surprise: true }
    : game.play(run.state, move, chanceOf(run.seed), run.turn);
  if ("refusal" in step) return step;

  const turn = run.turn + 1;
  let outcome = game.outcome(step.state) ?? null;
  if (!outcome && (move === QUIT || turn >= MAX_TURNS)) {
    const cause = move === QUIT ? "Gave up." : `Reached the limit of ${MAX_TURNS} turns.`;
    outcome = { won: false, score: game.score(step.state), cause };
  }
  const messages = withMessages(run.messages, turn, step.messages);
  const assisted = run.assisted || move.assist !== undefined;
  return {
    run: { ...run, turn, state: step.state, messages, assisted, outcome },
    surprise: step.surprise || outcome !== null,
  };
}

function refuseAssist(move: Move, policy: AssistPolicy): Refused | undefined {
  if (move.assist && policy === "refuse") return { refusal: "sealed" };
  if (move.assist === "hint" && policy === "warn" && !move.confirmed) {
    return { refusal: "unconfirmed" };
  }
}

/** Plays moves up to the first refusal or surprise, and drops the rest. */
export function playBatch(run: Run, moves: readonly Move[], policy: AssistPolicy = "allow"): Batch {
  const steps: Run[] = [];
  for (const move of moves) {
    const played = refuseAssist(move, policy) ?? playMove(steps.at(-1) ?? run, move);
    if ("refusal" in played) return { steps, surprise: false, refusal: played.refusal };
    steps.push(played.run);
    if (played.surprise) return { steps, surprise: true, refusal: null };
  }
  return { steps, surprise: false, refusal: null };
}

/** Plays one logged move again. A log that does not replay is damaged, so this throws. */
export function replayMove(run: Run, text: string): Run {
  const move = parseMove(gameOf(run), run.mode, text);
  const played = move && playMove(run, move);
  if (!played || "refusal" in played) {
    throw new Error(`The logged move "${text}" cannot be played at turn ${run.turn}.`);
  }
  return played.run;
}

/** Plays logged moves again, from the start or from any checkpoint. */
export function replay(run: Run, texts: readonly string[]): Run {
  return texts.reduce(replayMove, run);
}

/** The same a move at a time, giving the run after each. */
export function* replaySteps(run: Run, texts: readonly string[]): Steps<Run[]> {
  const runs: Run[] = [];
  for (const text of texts) {
    yield;
    runs.push(run = replayMove(run, text));
  }
  return runs;
}

/**
 * Replays moves for somebody to look at, so with the advice of any hints. Only the last few hints
 * can still be on show at the end, and only those are worked out, however many there are.
 */
export function* retell(run: Run, texts: readonly string[]): Steps<Run[]> {
  const game = gameOf(run);
  const hints = [...texts.keys()].filter((at) =>
    parseMove(game, run.mode, texts[at])?.assist === "hint"
  );
  const shown = hints.slice(-KEPT_MESSAGES);
  const runs: Run[] = [];
  for (const [at, text] of texts.entries()) {
    yield;
    run = replayMove(run, text);
    if (shown.includes(at) && game.advise) {
      const { state, message } = game.advise(run.state);
      run = { ...run, state, messages: withMessages(run.messages, run.turn, [message]) };
    }
    runs.push(run);
  }
  return runs;
}

/** What a replay must reproduce of a run: everything but words and advice. */
export function factsOf(run: Run): unknown {
  const { turn, assisted, state, outcome } = run;
  const facts = gameOf(run).facts?.(state) ?? state;
  return { turn, assisted, facts, won: outcome?.won, score: outcome?.score };
}

/** What the player may see, with the latest move's messages. `reveal` counts once it has ended. */
export function viewOf(run: Run, reveal: boolean): { readonly messages: readonly string[] } {
  const view = gameOf(run).view(run.state, reveal && run.outcome ? chanceOf(run.seed) : undefined);
  const messages = run.messages.filter(([turn]) => turn === run.turn).map(([, text]) => text);
  return Object.assign(view, { messages });
}
