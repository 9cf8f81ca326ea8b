/** The panel that appears when a run ends: won or lost, the score or time, and what to do next. */
import type { Child } from "hono/jsx";
import { dailyDayOf, raceIdOf } from "../../engine/contest.ts";
import type { Outcome } from "../../engine/game.ts";
import { Start } from "../components/forms.tsx";
import { Picture } from "../components/picture.tsx";
import { grouped, stopwatch } from "../format.ts";
import type { Scene } from "../screen.ts";
import { leadsOn } from "../today/today.ts";

/**
 * Draws the main button. It never starts a daily. A race, and one of today's three, has its main
 * button in the result instead, since that depends on more than this run.
 */
function Next({ game, mode, contest, daily, next }: Scene): Child {
  if (daily?.only) {
    const request = { game, mode, day: dailyDayOf(contest), again: 1 };
    return <Start request={request} primary hotkey="n">Play again, as practice</Start>;
  }
  return (
    <Start request={{ game, mode, ...next?.fields }} primary hotkey="n">
      {next?.label ?? (contest ? `Play another ${daily?.noun}` : "Play again")}
    </Start>
  );
}

/** Shows the time for a win in a timed mode, and otherwise the score. */
function Figure(scene: Scene, { won, score }: Outcome): Child {
  const { ms, penaltyMs, scoreFirst, contest, daily } = scene;
  const time = (won || scoreFirst) && ms !== null &&
    (penaltyMs !== null || (contest && (contest.kind === "race" || daily?.isTimed))) &&
    stopwatch(ms);
  // The cause already says how many puzzles were solved.
  if (scene.screen.isPuzzles) {
    return time && (
      <p class="points say">
        in <b>{time}</b>
      </p>
    );
  }
  if (time && penaltyMs !== null && !scoreFirst) {
    return (
      <p class="points say">
        <b>{time}</b> {penaltyMs > 0 && `with ${stopwatch(penaltyMs, false)} of penalties`}
      </p>
    );
  }
  return (
    <p class="points" aria-hidden="true">
      <b>{grouped(score)}</b> {score === 1 ? "point" : "points"}
      {time && ` in ${time}`}
    </p>
  );
}

/** A racer who reaches the end may still have lost the race, so their verdict is left to the result. */
function headingOf({ screen, scoreFirst, contest }: Scene, { won }: Outcome): string {
  if (screen.isPuzzles) return `${scoreFirst ? "Climb" : "Set"} ${won ? "finished" : "over"}`;
  if (raceIdOf(contest)) return won ? "Finished" : "Run over";
  return won ? "Victory" : "Defeat";
}

interface EndingProps {
  readonly scene: Scene;
  readonly isPlayer: boolean;
  readonly result?: Child;
}

export function Ending({ scene, isPlayer, result }: EndingProps): Child {
  const { id, outcome, screen, contest } = scene;
  if (!outcome) return null;
  const [heading, isRaced] = [headingOf(scene, outcome), contest?.kind === "race"];
  const afterword = result ??
    (isPlayer
      ? <div data-load={`/runs/${id}/afterword`}></div>
      : <a href={`/runs/${id}/replay`}>Replay</a>);
  if (screen.End) {
    return screen.End({ outcome, isPlayer, verdict: isRaced ? afterword : undefined });
  }
  return (
    <div class="ending">
      <Picture name={outcome.won ? screen.prize ?? "trophy" : "skull"} art />
      <h2>{heading}</h2>
      <p class="say sr">
        {screen.isPuzzles || isRaced ? heading : outcome.won ? "Won" : "Lost"}. Score{" "}
        {grouped(outcome.score)}.
      </p>
      {Figure(scene, outcome)}
      <p class="say">{outcome.cause}</p>
      {isPlayer && !isRaced && !leadsOn(scene) && Next(scene)}
      {afterword}
    </div>
  );
}
