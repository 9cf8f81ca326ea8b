/** The card of squares that a player pastes once all of today's dailies are done, and the way to it. */
import type { Child } from "hono/jsx";
import { DAY, dayNumberOf, dayOf } from "../../engine/calendar.ts";
import { Start } from "../components/forms.tsx";
import { capitalised, duration } from "../format.ts";
import type { Offer } from "../screen.ts";
import { nextOf, resultOf, type Today } from "./today.ts";

/** Returns the card's text, which gives away nothing about any board. */
function cardText({ now, dailies, streak }: Today, origin: string): string {
  const results = dailies.map(({ offer, own }) => {
    const squares = own!.screen.squares?.(own!.view, own!.outcome!);
    return [capitalised(offer.daily!.noun), squares, resultOf(offer, own!)].filter(Boolean).join(
      " ",
    );
  });
  const title = `Gloam #${dayNumberOf(dayOf(now))}${streak > 1 ? `, ${streak} days in a row` : ""}`;
  return [title, ...results, `${origin}/`].join("\n");
}

/** Draws the card and its button. Its page needs `share.js`. */
export function DayCard({ today, origin }: { today: Today; origin: string }): Child {
  return (
    <div class="day-card">
      <button type="button" class="primary scripted" data-copy="day-card" data-key="n">
        Copy today's card
      </button>
      <pre class="share" id="day-card" translate="no">{cardText(today, origin)}</pre>
      <p class="quiet">New dailies in {duration(DAY - today.now % DAY)}.</p>
    </div>
  );
}

/** Draws the main button of a daily's ending: the next daily, or after the last the day's card. */
export function Onward(
  { today, puzzles, origin }: { today: Today; puzzles?: Offer; origin: string },
): Child {
  const next = nextOf(today);
  if (!next) {
    return (
      <>
        <DayCard today={today} origin={origin} />
        {puzzles && (
          <Start request={{ game: puzzles.rules.game, mode: puzzles.rules.mode }}>
            Play puzzles
          </Start>
        )}
      </>
    );
  }
  const { rules: { game, mode }, daily } = next.offer;
  return (
    <Start request={{ game, mode, daily: 1 }} primary hotkey="n">
      {next.own ? "Carry on with" : "Next:"} today's {daily!.noun}
    </Start>
  );
}
