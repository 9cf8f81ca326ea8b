/** The runner, which starts runs, plays moves and batches, and ends runs for every game. */
import type { Accepted, Move, Outcome, Refused, Rules, Ruleset, Setup } from "./game.ts";
import { QUIT } from "./moves.ts";
import { chanceOf } from "./rng.ts";
import { finish, type Steps } from "./steps.ts";

/** A run ends by itself after this many turns. */
export const MAX_TURNS = 100_000;

/** How many recent messages a run keeps. */
export const KEPT_MESSAGES = 3;

/** Everything that determines a game before its first move. */
export interface Deal extends Ruleset {
  readonly seed: string;
  /** A diagram to start from. The seed still decides every later random event. */
  readonly setup?: string;
}

/** A message for the player, with the run's turn just after the move that caused the message. */
export type Message = readonly [turn: number, text: string];

/** A run at one turn. Its deal and its moves determine it completely. */
export interface Run<State = unknown> extends Deal {
  readonly turn: number;
  readonly state: State;
  readonly messages: readonly Message[];
  /** Whether the player has used a hint or a test command. */
  readonly assisted: boolean;
  readonly outcome: Outcome | null;
}

/** A game's view, with the messages of the latest move. */
export type Seen<View> = View & { readonly messages: readonly string[] };

/** How to treat hints and test commands. `warn` refuses only a hint that is not confirmed. */
export type AssistPolicy = "allow" | "warn" | "refuse";

/** The result of playing a batch of moves. */
export interface Batch {
  /** The run after each accepted move. */
  readonly steps: readonly Run[];
  readonly surprise: boolean;
  /** The code of the refusal that stopped the batch, if one did. */
  readonly refusal: string | null;
}

const REFUSALS: Readonly<Record<string, string>> = {
  sealed: "Hints and test commands are off in a daily or a race until it has closed.",
  unconfirmed: "A hint turns this ranked run into practice.",
};

/** Returns the sentence for a refusal code, or undefined if the code is unknown to these rules. */
export function explainRefusal(rules: Rules, code: string): string | undefined {
  return [REFUSALS, rules.refusals].find((table) => Object.hasOwn(table, code))?.[code];
}

/** Returns the state that a deal starts in, or the problem with the deal's diagram. */
export function firstState(
  rules: Rules,
  { seed, setup }: Pick<Deal, "seed" | "setup">,
): Setup<unknown> {
  if (setup === undefined) return { state: rules.start(chanceOf(seed)) };
  return rules.setUp?.(setup, chanceOf(seed)) ?? { problem: "This game takes no diagram." };
}

/** Returns the run before its first move. Throws if the deal has an invalid diagram. */
export function startRun(rules: Rules, { seed, setup }: Pick<Deal, "seed" | "setup">): Run {
  const first = firstState(rules, { seed, setup });
  if ("problem" in first) throw new Error(first.problem);
  const { game, mode, version } = rules;
  const deal: Deal = { game, mode, version, seed, ...setup === undefined ? {} : { setup } };
  return { ...deal, turn: 0, state: first.state, messages: [], assisted: false, outcome: null };
}

/** Returns the floor or level that a run is on, counted from 1. */
export function stageOf(rules: Rules, run: Run): number {
  return rules.stage?.(run.state) ?? 1;
}

/**
 * Returns whether the run ended by `quit` or at the turn limit, rather than by the game's rules.
 */
export function wasGivenUp(rules: Rules, run: Run): boolean {
  return run.outcome !== null && rules.outcome(run.state) === undefined;
}

/** Appends a turn's messages, and drops older messages beyond `KEPT_MESSAGES`. */
export function withMessages(
  old: readonly Message[],
  turn: number,
  texts: readonly string[],
): Message[] {
  const said = texts.map((text): Message => [turn, text]);
  return [...old, ...said].slice(-Math.max(KEPT_MESSAGES, said.length));
}

/** An accepted move's run, and whether the move was a surprise. */
interface Played {
  readonly run: Run;
  readonly surprise: boolean;
}

/** Returns the run after a move that the rules have accepted. */
function advance(rules: Rules, run: Run, move: Move, step: Accepted<unknown>): Played {
  const turn = run.turn + 1;
  let outcome = rules.outcome(step.state) ?? null;
  if (!outcome && (move === QUIT || turn >= MAX_TURNS)) {
    const cause = move === QUIT ? "Gave up." : `Reached the limit of ${MAX_TURNS} turns.`;
    outcome = { won: false, score: rules.score(step.state), cause };
  }
  const messages = withMessages(run.messages, turn, step.messages);
  const assisted = run.assisted || move.assist !== undefined;
  return {
    run: { ...run, turn, state: step.state, messages, assisted, outcome },
    surprise: step.surprise || outcome !== null,
  };
}

/** Plays one move, and returns the new run or the refusal. It pauses only to deal a new stage. */
export function* playMoveInSteps(rules: Rules, run: Run, move: Move): Steps<Played | Refused> {
  if (run.outcome) throw new Error("A run that has ended takes no move.");
  if (move === QUIT) {
    return advance(rules, run, move, { state: run.state, messages: [], surprise: true });
  }
  const step = rules.play(run.state, move, chanceOf(run.seed), run.turn);
  if ("refusal" in step) return step;
  const dealt = step.dealNext ? { ...step, state: yield* step.dealNext() } : step;
  return advance(rules, run, move, dealt);
}

/** The same, without pausing. */
export function playMove(rules: Rules, run: Run, move: Move): Played | Refused {
  return finish(playMoveInSteps(rules, run, move));
}

/**
 * Plays a move only to show what it would do. It never deals the next stage and never ends the run,
 * so a move that would do either leaves the player on the present stage. Never store the result.
 */
export function previewMove(rules: Rules, run: Run, move: Move): Played | Refused {
  const step = rules.play(run.state, move, chanceOf(run.seed), run.turn);
  if ("refusal" in step) return step;
  const played = advance(rules, run, move, step);
  return { ...played, run: { ...played.run, outcome: null } };
}

function refuseAssist(move: Move, policy: AssistPolicy): Refused | undefined {
  if (move.assist && policy === "refuse") return { refusal: "sealed" };
  const unconfirmed = move.assist === "hint" && policy === "warn" && !move.confirmed;
  return unconfirmed ? { refusal: "unconfirmed" } : undefined;
}

/** Plays moves up to the first refusal or surprise, and drops the rest. */
export function* playBatchInSteps(
  rules: Rules,
  run: Run,
  moves: readonly Move[],
  policy: AssistPolicy,
): Steps<Batch> {
  const steps: Run[] = [];
  for (const move of moves) {
    const played = refuseAssist(move, policy) ??
      (yield* playMoveInSteps(rules, steps.at(-1) ?? run, move));
    if ("refusal" in played) return { steps, surprise: false, refusal: played.refusal };
    steps.push(played.run);
    if (played.surprise) return { steps, surprise: true, refusal: null };
  }
  return { steps, surprise: false, refusal: null };
}

/** The same, without pausing. */
export function playBatch(
  rules: Rules,
  run: Run,
  moves: readonly Move[],
  policy: AssistPolicy = "allow",
): Batch {
  return finish(playBatchInSteps(rules, run, moves, policy));
}

/**
 * Returns what the player may see. `reveal` shows hidden things, but only if the run has ended.
 * `isSealed` says that the run is in a contest which is still open.
 */
export function viewOf(rules: Rules, run: Run, reveal: boolean, isSealed = false): Seen<object> {
  const whole = rules.view(run.state, reveal && run.outcome ? chanceOf(run.seed) : undefined);
  const view = isSealed && rules.whileSealed ? rules.whileSealed(whole) : whole;
  const messages = run.messages.filter(([turn]) => turn === run.turn).map(([, text]) => text);
  return Object.assign(view, { messages });
}
