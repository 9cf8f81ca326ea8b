/** The runner: turns, batches, replay and the end of a run, for every game. */
import type { Game, Move, Outcome, Refused } from "./game.ts";
import { gameOf } from "./games.ts";
import { parseMove, QUIT } from "./moves.ts";
import { chanceOf } from "./rng.ts";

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
  const said = step.messages.map((text): Message => [turn, text]);
  const messages = [...run.messages, ...said].slice(-Math.max(KEPT_MESSAGES, said.length));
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

/** What the player may see, with the latest move's messages. `reveal` counts once it has ended. */
export function viewOf(run: Run, reveal: boolean): { readonly messages: readonly string[] } {
  const view = gameOf(run).view(run.state, reveal && run.outcome ? chanceOf(run.seed) : undefined);
  const messages = run.messages.filter(([turn]) => turn === run.turn).map(([, text]) => text);
  return Object.assign(view, { messages });
}
