/** The page of today's dailies, with their leaders, and past days to practise. */
import type { Child } from "hono/jsx";
import { addDays, DAY, dayOf, lastClosedDay } from "../../engine/calendar.ts";
import type { Daily } from "../../engine/catalog.ts";
import { dailyDayOf } from "../../engine/contest.ts";
import { counted, listed } from "../../engine/text.ts";
import { capitalised, duration } from "../format.ts";
import { Copy, Post, Start } from "../components/forms.tsx";
import type { Page } from "../layout.tsx";
import {
  DAILY_RULES_NOTE,
  type LeaderboardInfo,
  leaderboardUrl,
  type ScoreRow,
  ScoreTable,
} from "../scores/score_table.tsx";
import { dailyName, type Offer, type Scene } from "../screen.ts";
import { type PlayerRank, PlayerRankLines, Share } from "../scores/player_rank.tsx";
import { CONTESTS_ART } from "../styles/arts.ts";
import { DAILY_IMAGE } from "../previews/link.ts";

const PAST_DAYS = 7;

/** One of today's dailies. */
export interface Today {
  readonly offer: Offer;
  readonly daily: Daily;
  readonly leaderboard: LeaderboardInfo;
  readonly rows: readonly ScoreRow[];
  /** The viewer's counted run, if they have started one, and its ranks once it has ended. */
  readonly own: Scene | null;
  readonly playerRank: PlayerRank;
  /** The id of the viewer's run of yesterday's daily, while it can still be finished. */
  readonly yesterday: string | null;
}

interface DailyProps {
  readonly now: number;
  readonly origin: string;
  readonly todays: readonly Today[];
  readonly streak: number;
}

function OwnTry(
  { today, isNext, origin }: { today: Today; isNext: boolean; origin: string },
): Child {
  const { offer: { rules: { game, mode } }, daily: { noun }, own, playerRank } = today;
  if (!own) {
    return <Start request={{ game, mode, daily: 1 }} primary={isNext}>Play today's {noun}</Start>;
  }
  if (!own.outcome) {
    return (
      <p>
        <a class="button primary" href={`/runs/${own.id}`}>Carry on with today's {noun}</a>
      </p>
    );
  }
  return (
    <>
      <PlayerRankLines scene={own} playerRank={{ ...playerRank, streak: undefined }} />
      <Share scene={own} playerRank={playerRank} origin={origin} />
      <div class="row">
        <Copy source={`share-${own.id}`}>Copy result</Copy>
        <a class="button" href={`/runs/${own.id}`}>Your run</a>{" "}
        <Start request={{ game, mode, day: dailyDayOf(own.contest), again: 1 }}>
          Play again, as practice
        </Start>
      </div>
    </>
  );
}

function DailyCard(props: { today: Today; isNext: boolean; origin: string }): Child {
  const { offer, daily, leaderboard, rows, yesterday } = props.today;
  return (
    <section class="card">
      <h2>{dailyName(daily)}</h2>
      <p>{offer.screen.line}</p>
      {yesterday && (
        <p>
          <a class="button" href={`/runs/${yesterday}`}>
            Carry on with yesterday's, until 01:00 UTC
          </a>
        </p>
      )}
      <OwnTry {...props} />
      {rows.length > 0 && <ScoreTable leaderboard={leaderboard} rows={rows} brief />}
      <p class="quiet">
        {rows.length === 0 && "Nobody has finished it yet. "}
        <a href={leaderboardUrl(leaderboard.id, {})}>The {daily.noun}'s whole board</a>
      </p>
    </section>
  );
}

function PracticeButtons({ todays }: { todays: readonly Today[] }): Child {
  const buttons = todays.map(({ offer: { rules }, daily }) => (
    <>
      <button type="submit" name="pick" value={`${rules.game} ${rules.mode}`}>
        {capitalised(daily.noun)}
      </button>
      {" "}
    </>
  ));
  return <span>{buttons}</span>;
}

export function dailyPage({ now, origin, todays, streak }: DailyProps): Page {
  const today = dayOf(now);
  const lastClosed = lastClosedDay(now);
  const next = todays.find(({ own }) => !own?.outcome);
  return {
    scripts: ["share"],
    arts: [CONTESTS_ART],
    title: `The dailies of ${today}`,
    image: DAILY_IMAGE,
    description: `Today's ${
      listed(todays.map(({ daily }) => daily.noun))
    }: one try at each, the same for everyone.`,
    body: (
      <div class="prose">
        <h1>
          The dailies of <span class="date">{today}</span>
        </h1>
        <p class="quiet">
          The next are in {duration(DAY - now % DAY)}, at 00:00 UTC. {streak > 0
            ? `Your streak: ${counted(streak, "day")}. Finishing any one keeps it.`
            : "Finish any one to start a streak."}
        </p>
        {todays.map((each) => <DailyCard today={each} isNext={each === next} origin={origin} />)}
        <p class="quiet">{DAILY_RULES_NOTE}</p>
        <h2>Practise a past day</h2>
        {Array.from({ length: PAST_DAYS }, (_, ago) => addDays(lastClosed, -ago)).map((day) => (
          <Post class="row past" action="/runs" fields={{ day }}>
            <a class="date" href={leaderboardUrl(todays[0].leaderboard.id, { day })}>{day}</a>{" "}
            <PracticeButtons todays={todays} />
          </Post>
        ))}
        <Post class="row past" action="/runs">
          <input name="day" type="date" aria-label="Another day" max={lastClosed} required />{" "}
          <PracticeButtons todays={todays} />
        </Post>
      </div>
    ),
  };
}
