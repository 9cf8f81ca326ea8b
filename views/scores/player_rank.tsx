/** Tells a player how a finished run ranks, and draws a daily's result as text to share. */
import type { Child } from "hono/jsx";
import type { Ranking } from "../../engine/catalog.ts";
import { dailyDayOf } from "../../engine/contest.ts";
import type { Finish } from "../../engine/result_order.ts";
import { counted } from "../../engine/text.ts";
import { grouped, headline, ordinal, points, stopwatch } from "../format.ts";
import type { Scene } from "../screen.ts";
import { Histogram, type ResultBand } from "./histogram.tsx";
import { leaderboardUrl, type Rank, rankText } from "./score_table.tsx";

/**
 * A finished run's ranks, which only its player is shown. Fields that do not apply are left out.
 */
export interface PlayerRank {
  /** What a rated set of puzzles did to the player's rating. */
  readonly rating?: { readonly from: number; readonly to: number; readonly provisional: boolean };
  /** The leaderboard that the run belongs to. */
  readonly board?: {
    readonly id: string;
    readonly by: Ranking["by"];
    readonly day?: string;
    readonly bots: boolean;
  };
  /** The player's streak: days in a row for a daily, and otherwise wins in a row. */
  readonly streak?: number;
  /** The player's best on the leaderboard: that day's for a daily, and otherwise of all time. */
  readonly best?: Finish & { readonly rank: Rank; readonly isThisRun: boolean };
  /** The number of players on the day's leaderboard, and their results for the histogram. */
  readonly field?: { readonly size: number; readonly bands: readonly ResultBand[] };
}

/** Returns the rank of the player's best, as `3rd of 40` or `top 37% of 5,000`. */
function placeOf({ best, field }: PlayerRank): string | undefined {
  if (!best) return undefined;
  const place = "place" in best.rank ? ordinal(best.rank.place) : rankText(best.rank);
  return field ? `${place} of ${grouped(field.size)}` : place;
}

/** Draws a daily's result as text to paste. The text gives away nothing about the board. */
export function Share(
  { scene, playerRank, origin }: { scene: Scene; playerRank: PlayerRank; origin: string },
): Child {
  const { screen, view, outcome, gaveUp, ms, contest, daily, ranked, tooFast } = scene;
  const { best, streak = 0 } = playerRank;
  const facts = [
    (outcome?.won || scene.scoreFirst) && ms !== null && daily?.isTimed && stopwatch(ms),
    best?.isThisRun && `${placeOf(playerRank)}${tooFast ? " among the bots" : ""}`,
    ranked && streak > 1 && `${streak} days in a row`,
  ];
  const lines = [
    `Gloam ${daily?.shareName ?? daily?.noun} ${dailyDayOf(contest)}${ranked ? "" : " (practice)"}`,
    outcome && (screen.share?.(view, outcome, gaveUp) ?? points(outcome.score)),
    facts.filter(Boolean).join(", "),
    `${origin}/daily`,
  ];
  return (
    <pre
      class="share"
      id={`share-${scene.id}`}
      translate="no"
    >{lines.filter(Boolean).join("\n")}</pre>
  );
}

function LeaderboardLine({ playerRank }: { playerRank: PlayerRank }): Child {
  const { board, best } = playerRank;
  if (!board || !best) return undefined;
  const { id, by, day, bots } = board;
  const figure = `${headline(best, by === "time")}${by === "time" && !best.won ? " points" : ""}`;
  const opening = day
    ? best.isThisRun ? "You are" : `Your counted try, ${figure}, is`
    : best.isThisRun
    ? `Your best yet, ${figure}, is`
    : `Your best, ${figure}, is`;
  return (
    <p class="standing">
      {opening} <b>{placeOf(playerRank)}</b> on{" "}
      <a href={leaderboardUrl(id, { day, bots: bots ? "1" : undefined })}>
        the {bots ? "bots'" : day ? "day's" : "all-time"} board
      </a>.
    </p>
  );
}

/** Draws the player's place on the leaderboard, the histogram, and the streak. */
export function PlayerRankLines(
  { scene, playerRank }: { scene: Scene; playerRank: PlayerRank },
): Child {
  const { board, streak, field } = playerRank;
  return (
    <>
      {scene.tooFast && (scene.ranked || scene.racing) && (
        <p class="banner">
          This run was faster than any hand could play it, so it is ranked with the bots.
        </p>
      )}
      <LeaderboardLine playerRank={playerRank} />
      {field && <Histogram bands={field.bands} byTime={board?.by === "time"} />}
      {streak !== undefined && (
        <p class="quiet">Streak: {board?.day ? counted(streak, "day") : streak}.</p>
      )}
    </>
  );
}
