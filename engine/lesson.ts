/**
 * A lesson is a game's own rules on one set board, with a judge of every move. A wrong move is played,
 * so that the player sees what comes of it, and the move after it puts the board back.
 */
import type { Move, Rules, Step } from "./game.ts";
import { HINTS } from "./moves.ts";
import type { Chance } from "./rng.ts";

/** What a judge says of the move that ends a lesson. */
export const LEARNT = Symbol("learnt");

export interface Lesson<View> {
  /** Its mode is `lesson-NAME`. */
  readonly name: string;
  readonly title: string;
  /** The idea, and what to do with it. */
  readonly task: string;
  /** How to do it: with a script, which lets a tile take a tap, and without one. */
  readonly controls?: { readonly scripted: string; readonly plain: string };
  /** What a hint says. One that gives moves must give them from where the player is. */
  readonly clue: string | ((view: View) => string);
  /** What takes the place of the task and the clue, if a move that was not wrong has made them untrue. */
  readonly astray?: (view: View) => string | undefined;
  /** What to take away. */
  readonly moral: string;
  readonly setup: string;
  /** Moves that have been made before the player arrives. */
  readonly opening?: readonly string[];
  /** `LEARNT`, or why the move was wrong, or nothing if play goes on. A lost game must be one of the first two. */
  readonly judge: (move: string, before: View, after: View) => typeof LEARNT | string | undefined;
}

export interface LessonState<State> {
  readonly game: State;
  /** Why the last move was wrong. */
  readonly miss: string | null;
  readonly learnt: boolean;
}

export type LessonView<View> = View & { readonly miss: string | null };

/** A move of the lesson's game, or one that only the lesson knows. */
interface LessonMove<GameMove> extends Move {
  readonly game?: GameMove;
}

export const AGAIN = "again";

export function modeOf({ name }: { readonly name: string }): string {
  return `lesson-${name}`;
}

export function lessonRules<State, GameMove extends Move, View extends object>(
  rules: Rules<State, GameMove, View>,
  lesson: Lesson<View>,
): Rules<LessonState<State>, LessonMove<GameMove>, LessonView<View>> {
  function start(chance: Chance): LessonState<State> {
    const board = rules.setUp!(lesson.setup, chance);
    if ("problem" in board) throw new Error(board.problem);
    let game = board.state;
    for (const text of lesson.opening ?? []) {
      const step = rules.play(game, rules.parseMove(text)!, chance, 0);
      if ("refusal" in step) throw new Error(`The opening move "${text}" is refused.`);
      game = step.state;
    }
    return { game, miss: null, learnt: false };
  }

  function clueFor(state: LessonState<State>, chance: Chance): string {
    const { clue, astray } = lesson;
    // After a miss the next move puts the board back, so the clue is for that board.
    const view = rules.view((state.miss ? start(chance) : state).game);
    const words = astray?.(view) ?? (typeof clue === "string" ? clue : clue(view));
    return state.miss ? `Press Try again first. ${words}` : words;
  }

  function play(
    state: LessonState<State>,
    move: LessonMove<GameMove>,
    chance: Chance,
    turn: number,
  ): Step<LessonState<State>> {
    if (move.assist) return { state, messages: [clueFor(state, chance)], surprise: false };
    if (state.miss || !move.game) {
      return { state: start(chance), messages: ["Once more."], surprise: true };
    }
    const step = rules.play(state.game, move.game, chance, turn);
    if ("refusal" in step) return step;
    const verdict = lesson.judge(move.text, rules.view(state.game), rules.view(step.state));
    const miss = typeof verdict === "string" ? verdict : null;
    return {
      state: { game: step.state, miss, learnt: verdict === LEARNT },
      messages: verdict ? [] : step.messages,
      surprise: step.surprise || miss !== null,
    };
  }

  return {
    game: rules.game,
    mode: modeOf(lesson),
    version: rules.version,
    hasSecrets: false, // Its board is the same for everyone, and is published.
    refusals: rules.refusals,
    start,
    splitMoves: rules.splitMoves,
    parseMove(text) {
      const game = rules.parseMove(text);
      const own = text === AGAIN ? { text } : HINTS.get(text);
      return own ?? (game && { text: game.text, assist: game.assist, game });
    },
    play,
    view: ({ game, miss }) => ({ ...rules.view(game), miss }),
    outcome: ({ learnt }) => learnt ? { won: true, score: 1, cause: lesson.moral } : undefined,
    score: () => 0,
    facts: ({ game, miss, learnt }) => [rules.facts?.(game) ?? game, miss !== null, learnt],
  };
}
