/** What a racer is told when their run has ended: who won and by how much, and the times on the way. */
import type { Child } from "hono/jsx";
import { MINUTE } from "../../engine/calendar.ts";
import { earnsWin } from "../../engine/contest.ts";
import { rankedTimeOf, untimedRankOf } from "../../engine/result_order.ts";
import { ordinal, points, stopwatch } from "../format.ts";
import { streamOf, whyNotCounted } from "./rivals.tsx";
import { isMember, type Racer, type RaceScene } from "./scene.ts";
import { Splits } from "./splits.tsx";
import { Onward, Rematch } from "./standings.tsx";

type End = NonNullable<Racer["end"]>;

function gapText(ms: number): string {
  if (ms < 100) return "less than 0.1 s";
  return ms < MINUTE ? `${(Math.floor(ms / 100) / 10).toFixed(1)} s` : stopwatch(ms);
}

/** What puts one result ahead of another, as it would follow "won by". */
function marginOf({ isLesson }: RaceScene, ahead: End, behind: End): string {
  const isTied = isLesson || untimedRankOf(ahead) === untimedRankOf(behind);
  if (!isTied) {
    return ahead.score > behind.score ? points(ahead.score - behind.score) : "reaching the end";
  }
  if (behind.gaveUp && !ahead.gaveUp) return "playing to the end";
  if (isLesson) return gapText(behind.at - ahead.at);
  const gap = (rankedTimeOf(behind) ?? 0) - (rankedTimeOf(ahead) ?? Infinity);
  return gap > 0 ? gapText(gap) : "finishing first";
}

/** `rival` is the leader or, for the leader, whoever is second. */
function Headline({ race, own, rival }: { race: RaceScene; own: Racer; rival?: Racer }): Child {
  const { racers, isOpen } = race;
  const [first, second] = racers[0] === own ? [own, rival] : [rival!, own];
  const isOver = !isOpen || racers.every(({ end }) => end);
  if (!earnsWin(first.end!)) return isOver && rival ? "Nobody won." : "Nobody leads yet.";
  if (!second?.end) {
    return isOpen ? "You are the first to finish." : rival ? "You won." : "Nobody else entered.";
  }
  const verb = isOver ? "won" : first.own ? "lead" : "leads";
  return (
    <>
      <bdi>{first.own ? "You" : first.name}</bdi> {verb} by{" "}
      <b>{marginOf(race, first.end!, second.end)}</b>.
    </>
  );
}

export function Verdict({ race }: { race: RaceScene }): Child {
  const { id, racers, live, latest, isOwn, isOpen, isSettled } = race;
  const own = racers.find(({ own, end }) => own && end);
  const rival = racers.find((racer) => racer !== own);
  const playing = isOpen ? racers.filter(({ end }) => !end).length : 0;
  const isIn = !live || isMember(race);
  return (
    <div id="verdict" data-stream={streamOf(race, "verdict")}>
      <p class="standing" role="status">
        {own ? <Headline race={race} own={own} rival={rival} /> : whyNotCounted(race)}
      </p>
      {own && (
        <p class="quiet">
          You are {ordinal(racers.indexOf(own) + 1)} of {racers.length} in the race
          {playing > 0 && `, with ${playing} still playing`}.
          {live && !isOwn && !isSettled && " Stay here for the next round."}
        </p>
      )}
      <div class="row">
        {latest && isIn
          ? <Onward race={race} />
          : <a class="button primary" href={`/races/${id}`} data-key="n">Standings</a>}{" "}
        <Rematch race={race} />
      </div>
      {own && rival && !race.isLesson && <Splits race={race} own={own} rival={rival} />}
    </div>
  );
}
