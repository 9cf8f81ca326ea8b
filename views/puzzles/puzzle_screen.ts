/** What a game supplies in order to draw its puzzles. The rest of this folder knows no game. */
import type { Child } from "hono/jsx";
import type { Puzzle } from "../../engine/puzzles/bank.ts";
import type { SetView } from "../../engine/puzzles/view.ts";
import type { Screen } from "../screen.ts";

/** An idea that puzzles teach. Each has a short page. */
export interface Theme {
  /** As the bank spells it. No two games have a theme of the same name. */
  readonly name: string;
  readonly title: string;
  /** A few sentences on what to look for, and why it works. */
  readonly lesson: string;
  /** The id of the puzzle that its page shows, with the answer. */
  readonly example: string;
}

/** How one game's puzzles are shown outside a run. */
export interface Gallery {
  readonly themes: readonly Theme[];
  /** What a player must do in a puzzle, in one sentence. */
  readonly task: string;
  /** Draws a puzzle as it stands in the bank. It gives nothing away. */
  readonly Position: (puzzle: Puzzle) => Child;
  /** Draws a puzzle with its answer and the reason for it. */
  readonly Solution: (puzzle: Puzzle) => Child;
}

/**
 * A game's own part of a set's screen. `Board` draws the puzzle, and once it is answered the reason.
 * The set's status line goes before those parts, and its verdict after. Its `playing` is false after an answer.
 */
export type PuzzleScreen<View, Reason> =
  & Omit<Screen<View & SetView<Reason>>, "status" | "share" | "progress" | "End">
  & {
    /** Any figures for the status line besides the set's own, such as the monsters left. */
    readonly figures: (view: View) => Readonly<Record<string, string | number>>;
    /** Any classes for the status line besides `puzzle`, for the game's stylesheet. */
    readonly statusClasses?: (view: View) => string;
    /** Says in a few words how the answer went, such as "A monster could be there." */
    readonly verdict: (view: View & SetView<Reason>) => string;
  };
