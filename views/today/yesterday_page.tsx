/** The winners of the latest day that has closed, each with a link to their replay. */
import type { Child } from "hono/jsx";
import { dayNumberOf } from "../../engine/calendar.ts";
import { Picture } from "../components/picture.tsx";
import { capitalised } from "../format.ts";
import type { Page } from "../layout.tsx";
import { leaderboardUrl, type ScoreRow, TimedResult } from "../scores/score_table.tsx";
import type { Offer } from "../screen.ts";

export interface BestWay {
  readonly offer: Offer;
  /** The id of the daily's leaderboard. */
  readonly board: string;
  /** The first row of that day, if anybody finished. */
  readonly winner?: ScoreRow;
}

function Winner({ offer, board, winner }: BestWay, day: string): Child {
  const { noun } = offer.daily!;
  return (
    <li>
      <Picture name={offer.screen.picture ?? "lamp"} art />
      <div>
        <h2>{capitalised(noun)}</h2>
        {winner
          ? (
            <>
              <p>
                <bdi class="name">{winner.name}</bdi>{" "}
                <TimedResult finish={winner} byTime={offer.ranking?.by === "time"} />
              </p>
              <p class="row">
                <a class="button primary" href={`/runs/${winner.run}/replay`}>Watch the {noun}</a>
                {" "}
                <a href={leaderboardUrl(board, { day })}>The {noun}'s scores</a>
              </p>
            </>
          )
          : <p class="quiet">Nobody finished it.</p>}
      </div>
    </li>
  );
}

export function yesterdayPage(day: string, ways: readonly BestWay[]): Page {
  const number = dayNumberOf(day);
  const title = number > 0 ? `The best ways of #${number}` : "Yesterday's best ways";
  return {
    title,
    body: (
      <div class="prose">
        <h1>{title}</h1>
        <p class="quiet">
          The dailies of {day}. A day's replays open when it closes, at 01:00 UTC.
        </p>
        <ul class="pictured">{ways.map((way) => Winner(way, day))}</ul>
      </div>
    ),
  };
}
