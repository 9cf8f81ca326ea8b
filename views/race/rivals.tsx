/** The line above a racer's board, with the result to beat and their nearest rivals. */
import type { Child } from "hono/jsx";
import { progressOf, type Racer, type RaceScene, toBeat } from "./scene.ts";

/**
 * Returns the two unfinished racers whose progress is nearest the viewer's, the further on first.
 */
function nearestOf({ racers }: RaceScene): Racer[] {
  const own = racers.find(({ own }) => own)?.stage ?? 0;
  // Subtracting a quarter breaks a tie in favour of the racer who is ahead.
  const gapOf = ({ stage }: Racer): number => Math.abs(stage - own - 0.25);
  return racers.filter(({ own, end }) => !own && !end)
    .sort((a, b) => gapOf(a) - gapOf(b)).slice(0, 2).sort((a, b) => b.stage - a.stage);
}

export function Rivals({ race }: { race: RaceScene }): Child {
  const [best, nearest] = [toBeat(race), nearestOf(race)];
  return (
    <p id="rivals" data-stream={`/races/${race.id}/events?rivals`}>
      {!race.isOpen ? <span>The race has closed, so this is now practice.</span> : (
        <>
          {best && (
            <span>
              To beat: <b>{best}</b>
              {" "}
            </span>
          )}
          {nearest.map((racer) => (
            <span class="rival">
              <bdi>{racer.name}</bdi> <b>{progressOf(race, racer)}</b>
              {" "}
            </span>
          ))}
          {!best && nearest.length === 0 && <span>You are the first. Set the result to beat.</span>}
        </>
      )}
    </p>
  );
}
