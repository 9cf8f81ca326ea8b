/**
 * The clock of a timed run in play. `scripts/clock.js` makes it tick. Without JavaScript it is
 * updated at each move.
 */
import type { Child } from "hono/jsx";
import { stopwatch } from "../format.ts";
import { Post } from "../components/forms.tsx";

interface ClockProps {
  readonly run: string;
  /** The time since the first move, or null before the first move. */
  readonly elapsedMs: number | null;
  readonly penaltyMs: number;
  readonly hidden: boolean;
}

/** Draws the clock as a button, which hides the time or shows it again. */
export function Clock({ run, elapsedMs, penaltyMs, hidden }: ClockProps): Child {
  return (
    <Post action="/look" class="clock" fields={{ run, noclock: hidden ? 0 : 1 }}>
      <button type="submit">
        {hidden ? "Show clock" : (
          <>
            Hide clock{" "}
            <b id="clock" data-elapsed={elapsedMs ?? undefined}>
              {stopwatch((elapsedMs ?? 0) + penaltyMs, false)}
            </b>
          </>
        )}
      </button>
    </Post>
  );
}
