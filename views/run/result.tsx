/**
 * The section under a finished run's outcome: the player's rank and name, links onward, and the
 * seed.
 */
import type { Child } from "hono/jsx";
import { dayNumberOf } from "../../engine/calendar.ts";
import { dailyDayOf, isLiveRace, raceIdOf } from "../../engine/contest.ts";
import { Copy, NameForm, type OwnName, RaceButton, Start } from "../components/forms.tsx";
import { moment } from "../format.ts";
import { type PlayerRank, PlayerRankLines, Share } from "../scores/player_rank.tsx";
import { LOWEST_SHOWN, ratingText } from "../puzzles/standing.tsx";
import { leaderboardUrl } from "../scores/score_table.tsx";
import type { Offer, Scene } from "../screen.ts";

/**
 * A button that replays a finished run's deal as practice. Nothing is drawn while the seed is
 * secret.
 */
export function PlaySeed({ scene }: { scene: Scene }): Child {
  const { game, mode, version, seed, setup, contest } = scene;
  const deal = contest?.kind === "daily" ? { day: contest.day } : { seed, version, setup };
  return seed !== null && <Start request={{ game, mode, ...deal }}>Play this seed</Start>;
}

/** Gives the size of a change only if the ratings before and after are both shown as numbers. */
function changeOf(from: number, to: number): string {
  if (to === from) return "unchanged";
  const way = to > from ? "up" : "down";
  if (Math.max(from, to) < LOWEST_SHOWN) return "as before";
  if (Math.min(from, to) < LOWEST_SHOWN) return `${way} from ${ratingText(from)}`;
  return `${way} ${Math.abs(to - from)}`;
}

function RatingLine({ from, to, provisional }: NonNullable<PlayerRank["rating"]>): Child {
  const change = changeOf(from, to);
  return (
    <p class="standing">
      Your rating is <b>{ratingText(to)}</b>, {change}.{provisional && " It is still provisional."}
      {" "}
      <a href="/me#ratings">Your progress</a>
    </p>
  );
}

interface ResultProps {
  readonly scene: Scene;
  /** The id of the run's leaderboard. */
  readonly leaderboard?: string;
  /** Set only when the viewer is the run's player. */
  readonly own?: { readonly playerRank: PlayerRank; readonly name: OwnName };
  /** The edition in which "Race a friend" creates a race. */
  readonly raceable: Offer;
  readonly isPuzzles: boolean;
  /** The main button, for a daily that leads on to the next. */
  readonly onward?: Child;
  /** How a race went, with its main button. Only the run's player is shown this. */
  readonly verdict?: Child;
  readonly origin: string;
}

export function Result(
  { scene, leaderboard, own, raceable, isPuzzles, onward, verdict, origin }: ResultProps,
): Child {
  const { id, game, mode, seed, contest, daily } = scene;
  const [day, race] = [dailyDayOf(contest), raceIdOf(contest)];
  if (scene.screen.End) return <div id="result">{verdict}</div>;
  const share = own && day && (
    <>
      <Share scene={scene} playerRank={own.playerRank} origin={origin} />
      <Copy source={`share-${id}`}>Copy result</Copy>
    </>
  );
  return (
    <div id="result">
      {onward}
      {verdict}
      {own?.playerRank.rating && RatingLine(own.playerRank.rating)}
      {own && <PlayerRankLines scene={scene} playerRank={own.playerRank} />}
      {!onward && share}
      <div class="row lesser">
        {onward && <Start request={{ game, mode }}>Play another {daily!.noun}</Start>}
        {onward && dayNumberOf(day!) > 1 && (
          <a class="button" href={`/yesterday/${daily!.series}`}>Yesterday's best way</a>
        )} {!verdict && <RaceButton rules={raceable.rules} />}
        {scene.hasReview && <a class="button" href={`/runs/${id}/analysis`}>Analysis</a>}{" "}
        <a class="button" href={`/runs/${id}/replay`}>Replay</a> <PlaySeed scene={scene} />
        {isPuzzles && <a class="button" href="/puzzles">All puzzles</a>} {race
          ? !own && <a class="button" href={`/races/${race}`}>Standings</a>
          : leaderboard && !own?.playerRank.best && (
            <a class="button" href={leaderboardUrl(leaderboard, { day })}>Scores</a>
          )}
      </div>
      {onward && (
        <details class="quiet">
          <summary>Share this {daily!.noun} alone</summary>
          {share}
        </details>
      )}
      {own && (
        <details class="quiet" open={Boolean((race && !isLiveRace(contest)) || own.name.notice)}>
          <summary>
            Playing as <bdi>{own.name.shown}</bdi>
          </summary>
          <NameForm name={own.name} run={id} />
        </details>
      )}
      {seed === null
        ? contest && (
          <p class="quiet">
            What you did not see stays hidden until the {race ? "race" : "day"} closes, on{" "}
            {moment(contest.closesAt)}.
          </p>
        )
        : (
          <details class="quiet">
            <summary>Seed</summary>
            <bdi class="seed" translate="no">{seed}</bdi>
          </details>
        )}
    </div>
  );
}
