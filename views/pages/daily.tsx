/** Today's dungeon, its board, and past days to practise. */
import type { Child } from "hono/jsx";
import { addDays, DAY, dayOf, GRACE } from "../../engine/calendar.ts";
import { counted } from "../../engine/text.ts";
import { Share } from "../result.tsx";
import { duration } from "../format.ts";
import { Post, Start } from "../forms.tsx";
import type { Page } from "../layout.tsx";
import type { Offer, Scene } from "../screen.ts";
import {
  type LeaderboardInfo,
  leaderboardUrl,
  type ScoreRow,
  ScoreTable,
  SCOUTING_NOTE,
} from "./scores.tsx";

const PAST_DAYS = 7;

interface DailyProps {
  readonly offer: Offer;
  readonly now: number;
  readonly origin: string;
  readonly leaderboard: LeaderboardInfo;
  readonly rows: readonly ScoreRow[];
  /** The viewer's ranked run: today's, or yesterday's while it can still be finished. */
  readonly own: Scene | null;
  readonly streak: number;
}

function Today({ offer: { rules: { game, mode } }, own, origin }: DailyProps): Child {
  if (!own) return <Start request={{ game, mode }} primary>Play today's dungeon</Start>;
  if (!own.outcome) {
    return (
      <p>
        <a class="button primary" href={`/runs/${own.id}`}>Carry on with {own.contest?.day}</a>
      </p>
    );
  }
  return (
    <>
      <Share scene={own} origin={origin} />
      <div class="row">
        <button type="button" class="scripted" data-copy="share">Copy result</button>
        <a class="button" href={`/runs/${own.id}`}>Your run</a>{" "}
        <Start request={{ game, mode }}>Play again, as practice</Start>
      </div>
    </>
  );
}

export function dailyPage(props: DailyProps): Page {
  const { now, leaderboard, rows, streak } = props;
  const { rules: { game, mode }, screen } = props.offer;
  const today = dayOf(now);
  const lastClosed = addDays(dayOf(now - GRACE), -1);
  return {
    title: `Daily dungeon of ${today}`,
    description: screen.line,
    body: (
      <div class="prose">
        <h1>
          Daily dungeon of <span class="date">{today}</span>
        </h1>
        <section class="card">
          <p>{screen.line}</p>
          <Today {...props} />
          <p class="quiet">
            The next one is in {duration(DAY - now % DAY)}, at 00:00 UTC. Your streak:{" "}
            {counted(streak, "day")}.
          </p>
        </section>
        <h2>Today's board</h2>
        <ScoreTable leaderboard={leaderboard} rows={rows} />
        <p class="quiet">
          {SCOUTING_NOTE} <a href={leaderboardUrl(leaderboard.id, {})}>The whole board</a>
        </p>
        <h2>Past days</h2>
        {Array.from({ length: PAST_DAYS }, (_, ago) => addDays(lastClosed, -ago)).map((day) => (
          <div class="row past">
            <a class="date" href={leaderboardUrl(leaderboard.id, { day })}>{day}</a>{" "}
            <Start request={{ game, mode, day }}>Practise</Start>
          </div>
        ))}
        <Post class="row" action="/runs" fields={{ game, mode }}>
          <label for="day">Another day</label>{" "}
          <input id="day" name="day" type="date" max={lastClosed} required />{" "}
          <button type="submit">Practise</button>
        </Post>
      </div>
    ),
  };
}
