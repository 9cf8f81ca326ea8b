/** The links from a race's page to its other pages, and to its results as files. */
import type { Child } from "hono/jsx";
import type { RaceScene } from "../scene.ts";

export function Downloads({ race: { id, isRematch, next, live } }: { race: RaceScene }): Child {
  return (
    <>
      <a href={`/races/${id}/results.csv`}>Results for a spreadsheet</a>
      {(live || isRematch || next) && [
        " or ",
        <a href={`/races/${id}/rounds.csv`}>those of every round</a>,
      ]}
    </>
  );
}

/** A maker is also offered the last round's mistakes, since the next round takes them from its page. */
export function MistakeLinks({ race }: { race: RaceScene }): Child {
  const { id, phase, isHost, isOwn, hasMistakes, lastMistakes } = race;
  const mayOpen = hasMistakes && (phase === "closed" || (isHost && phase === "running"));
  const last = isOwn && lastMistakes;
  return (mayOpen || last) && (
    <p id="mistakes" class="row">
      {mayOpen && <a class="button" href={`/races/${id}/mistakes`}>Where most went wrong</a>}
      {last && <a href={`/races/${last}/mistakes`}>The last round's mistakes</a>}
    </p>
  );
}
