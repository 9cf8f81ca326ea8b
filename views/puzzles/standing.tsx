/** How a player stands in one game's puzzles, and the small parts that show it on several pages. */
import type { Child } from "hono/jsx";
import { counted } from "../../engine/text.ts";
import { Start } from "../components/forms.tsx";
import type { Offer } from "../screen.ts";
import type { Theme } from "./puzzle_screen.ts";

/** A rating in whole points. */
export interface ShownRating {
  readonly rating: number;
  readonly deviation: number;
  readonly provisional: boolean;
  readonly sets: number;
}

/** A theme, with how the player has done at it in rated sets. */
export interface ThemeStanding extends Theme {
  readonly tried: number;
  readonly solved: number;
}

export interface PuzzleStanding {
  readonly offer: Offer;
  readonly task: string;
  /** Null before the player's first rated set. */
  readonly rating: ShownRating | null;
  /** The grade at which their next rated set starts. */
  readonly grade: number;
  /** Whether they have a rated set to resume. */
  readonly isInPlay: boolean;
  /** How many misses they could play again. */
  readonly misses: number;
  /** Their rating after each of their latest sets, oldest first. */
  readonly history: readonly { readonly run: string; readonly at: number; readonly to: number }[];
  readonly themes: readonly ThemeStanding[];
}

/**
 * Pages show no rating below this. A first set with nothing solved gives a negative one, which says
 * no more than "under the easiest puzzle". The API gives the true figure.
 */
export const LOWEST_SHOWN = 400;

export function ratingText(rating: number): string {
  return rating < LOWEST_SHOWN ? `under ${LOWEST_SHOWN}` : String(rating);
}

export function RatingFigure({ rating }: { rating: ShownRating | null }): Child {
  if (!rating) return <p class="rating quiet">Your first set gives you a rating.</p>;
  return (
    <p class="rating">
      Rating <b>{ratingText(rating.rating)}</b>{" "}
      <span class="quiet">
        {rating.provisional && "provisional, "}after {counted(rating.sets, "set")}
      </span>
    </p>
  );
}

/** The buttons for a rated set, and for the player's misses if they have any. */
export function SetButtons({ offer, isInPlay, misses }: PuzzleStanding): Child {
  const { game, mode } = offer.rules;
  return (
    <div class="row">
      <Start request={{ game, mode }} primary>{isInPlay ? "Resume your set" : "Play a set"}</Start>
      {misses > 0 && (
        <Start request={{ game, mode, misses: 1 }}>
          Retry {misses === 1 ? "1 miss" : `${misses} misses`}
        </Start>
      )}
    </div>
  );
}
