/**
 * Turns a game's rules into a lesson: one fixed board, and a judge that checks every move. A wrong
 * move is still played, so that the player sees its result, and the next move resets the board.
 */
import type { Move, Rules, Step } from "./game.ts";
import { HINTS } from "./moves.ts";
import type { Chance } from "./rng.ts";

/** The judge's verdict on a move that completes the lesson. */
export const LEARNT = Symbol("learnt");

export interface Lesson<View> {
  /** Identifies the lesson. Its mode is `lesson-NAME`. */
  readonly name: string;
  /** Explains the idea, and says what the player must do. */
  readonly task: string;
  /**
   * Text that tells the player which controls to use. The page shows `scripted` if JavaScript is
   * running, which makes tiles tappable, and `plain` if it is not.
   */
  readonly controls?: { readonly scripted: string; readonly plain: string };
  /**
   * The text of the hint. A clue that lists moves must start from the player's current position.
   */
  readonly clue: string | ((view: View) => string);
  /**
   * A move that the judge allows can still change the board so that the task and the clue no longer
   * apply. Returns the text to show in their place, or undefined while they do apply.
   */
  readonly astray?: (view: View) => string | undefined;
  /** The point to remember, shown when the lesson is complete. */
  readonly moral: string;
  /** The diagram of the board. */
  readonly setup: string;
  /** Moves that are played on the board before the lesson starts. */
  readonly opening?: readonly string[];
  /**
   * Returns `LEARNT`, or a sentence that says why the move was wrong, or undefined to play on. A
   * move that loses the game must not get undefined.
   */
  readonly judge: (move: string, before: View, after: View) => typeof LEARNT | string | undefined;
}

export interface LessonState<State> {
  readonly game: State;
  /** Why the last move was wrong, or null if it was not. */
  readonly miss: string | null;
  readonly learnt: boolean;
}

export type LessonView<View> = View & { readonly miss: string | null };

/** A move of the underlying game, held in `game`, or the lesson's own `again` or `hint`. */
interface LessonMove<GameMove> extends Move {
  readonly game?: GameMove;
}

/** The move that resets the board. */
export const AGAIN = "again";

/** Returns the name of a lesson's mode. */
export function modeOf({ name }: { readonly name: string }): string {
  return `lesson-${name}`;
}

/** Returns the rules of a lesson, which wrap the rules of its game. */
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
    // After a wrong move the board is about to be reset, so the clue is for the starting board.
    const view = rules.view((state.miss ? start(chance) : state).game);
    const text = astray?.(view) ?? (typeof clue === "string" ? clue : clue(view));
    return state.miss ? `Press Try again first. ${text}` : text;
  }

  function play(
    state: LessonState<State>,
    move: LessonMove<GameMove>,
    chance: Chance,
    turn: number,
  ): Step<LessonState<State>> {
    // A hint or a test command gets the clue, and leaves the board as it is.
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
    hasSecrets: false, // A lesson's board is the same for everyone, and is published.
    refusals: rules.refusals,
    start,
    splitMoves: rules.splitMoves,
    parseMove(text) {
      const game = rules.parseMove(text);
      const lessonMove = text === AGAIN ? { text } : HINTS.get(text);
      return lessonMove ?? (game && { text: game.text, assist: game.assist, game });
    },
    play,
    view: ({ game, miss }) => ({ ...rules.view(game), miss }),
    outcome: ({ learnt }) => learnt ? { won: true, score: 1, cause: lesson.moral } : undefined,
    score: () => 0,
    facts: ({ game, miss, learnt }) => [rules.facts?.(game) ?? game, miss !== null, learnt],
  };
}
