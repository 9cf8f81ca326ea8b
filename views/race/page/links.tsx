/** The links from a race's page to its other pages, and to its results as files. */
import type { Child } from "hono/jsx";
import type { RaceScene } from "../scene.ts";

export function Downloads({ race: { id, isRematch, next, live } }: { race: RaceScene }): Child {
  return (
    <>
      <a href={`/races/${id}/results.csv`}>Results for a spreadsheet</a>
      {(live || isRematch || next) && [
        ", or ",
        <a href={`/races/${id}/rounds.csv`}>every round's results</a>,
      ]}
    </>
  );
}

/**
 * The pages that show boards. A maker is also offered the last round's mistakes, since the next
 * round takes them from its page. The wall opens in another tab, so that the projector keeps this one.
 */
export function BoardLinks({ race }: { race: RaceScene }): Child {
  const { id, phase, isHost, isOwn, latest, hasMistakes, lastMistakes } = race;
  const mayOpen = hasMistakes && (phase === "closed" || (isHost && phase === "running"));
  const [last, hasWall] = [isOwn && lastMistakes, isHost && !latest];
  return (mayOpen || last || hasWall) && (
    <p id="board-links" class="row">
      {mayOpen && <a class="button" href={`/races/${id}/mistakes`}>Where most went wrong</a>}
      {hasWall && (
        <a class="button" href={`/races/${id}/wall`} target="_blank">
          The wall <small>(not for the projector)</small>
        </a>
      )}
      {last && <a href={`/races/${last}/mistakes`}>The last round's mistakes</a>}
    </p>
  );
}
