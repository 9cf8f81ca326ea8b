/** What a racer sees of their race while playing: the result to beat, and bars of progress. */
import type { Child } from "hono/jsx";
import { isMember, progressOf, type Racer, type RaceScene, toBeat } from "./scene.ts";
import { Onward, ProgressBar } from "./standings.tsx";

/** How many rivals get a bar. A phone has room for only the nearest. */
const MAX_BARS = 6;
const BARS_ON_A_PHONE = 2;

/** The viewer's rivals, the nearest first. Those who are still playing come before the rest. */
function nearestOf({ racers }: RaceScene, own: Racer): Racer[] {
  // Subtracting a quarter breaks a tie in favour of the racer who is ahead.
  const gapOf = ({ stage }: Racer): number => Math.abs(stage - own.stage - 0.25);
  const others = racers.filter((racer) => racer !== own);
  const playing = others.filter(({ end }) => !end).sort((a, b) => gapOf(a) - gapOf(b));
  return [...playing, ...others.filter(({ end }) => end)].slice(0, MAX_BARS);
}

function Bars({ race, own }: { race: RaceScene; own: Racer }): Child {
  const nearest = nearestOf(race, own);
  return race.racers.filter((racer) => racer.own || nearest.includes(racer)).map((racer) => {
    const { end } = racer;
    const kind = racer.own ? " you" : nearest.indexOf(racer) < BARS_ON_A_PHONE ? "" : " far";
    return (
      <span class={`rival${kind}`}>
        <bdi>{racer.own ? "You" : racer.name}</bdi>{" "}
        <b>{!end ? progressOf(race, racer) : end.won ? "done" : "out"}</b>{" "}
        <ProgressBar race={race} racer={racer} />
      </span>
    );
  });
}

/** Says why the viewer's run no longer counts, if it does not. */
export function whyNotCounted({ isOpen, racers }: RaceScene): string | undefined {
  const own = racers.find(({ own }) => own);
  if (!own) return "Your entry was removed, so this is now practice.";
  return isOpen || own.end ? undefined : "The race has closed, so this is now practice.";
}

/** The stream from which `rivals.js` updates one part of a racer's page, while it can still change. */
export function streamOf(race: RaceScene, part: "rivals" | "verdict"): string | undefined {
  const isIn = race.racers.some(({ own }) => own);
  return isIn && !race.isSettled ? `/races/${race.id}/events?${part}` : undefined;
}

function Field({ race }: { race: RaceScene }): Child {
  const [best, own] = [toBeat(race), race.racers.find(({ own }) => own)!];
  if (race.racers.length === 1) return <span>You are the first. Set the result to beat.</span>;
  return (
    <>
      {best && (
        <span class="to-beat">
          To beat: <b>{best}</b>
          {" "}
        </span>
      )}
      <Bars race={race} own={own} />
    </>
  );
}

export function Rivals({ race }: { race: RaceScene }): Child {
  const [notice, stream] = [whyNotCounted(race), streamOf(race, "rivals")];
  return (
    <p id="rivals" data-stream={stream}>
      <span id="race-notice" role="status">{notice}</span>
      {!notice && <Field race={race} />}
      {isMember(race) && <Onward race={race} />}
    </p>
  );
}
