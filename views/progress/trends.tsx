/** A player's latest times in each timed mode, and their share of clean runs, for the You page. */
import type { Child } from "hono/jsx";
import type { Trend } from "../../engine/catalog.ts";
import { counted } from "../../engine/text.ts";
import { stopwatch } from "../format.ts";
import { LineChart } from "./line_chart.tsx";

const MEDIAN_RUNS = 5;

export interface ModeTrend extends Trend {
  readonly title: string;
  /** Oldest first, and never empty. `ms` is null for a run that was not won. */
  readonly runs: readonly {
    readonly id: string;
    readonly day: string;
    readonly ms: number | null;
    readonly isClean: boolean;
  }[];
}

export interface Trends {
  readonly modes: readonly ModeTrend[];
  /** False while some runs of an earlier release have yet to be looked through. */
  readonly isWhole: boolean;
}

function medianOf(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** Draws a square for each run, oldest first, which is filled if the run was clean. */
function CleanStrip({ runs }: Pick<ModeTrend, "runs">): Child {
  return (
    <svg class="clean-strip" width={runs.length * 10} height="10" aria-hidden="true">
      {runs.map(({ isClean }, at) => (
        <rect class={isClean ? "clean" : undefined} x={at * 10 + 1} y="1" width="7" height="7" />
      ))}
    </svg>
  );
}

function OneTrend({ title, noun, fault, runs }: ModeTrend): Child {
  const points = runs.flatMap(({ id, day, ms }) =>
    ms === null ? [] : [{ when: day, value: ms, href: `/runs/${id}/analysis` }]
  );
  const latest = points.slice(-MEDIAN_RUNS).map(({ value }) => value);
  const clean = runs.filter(({ isClean }) => isClean).length;
  return (
    <>
      <h3>{title}</h3>
      <p class="clean-share">
        {runs.length === 1
          ? `Your one ${noun} was ${
            clean ? "clean, with no" : "not clean: it had at least one"
          } ${fault}.`
          : (
            <>
              Clean, with no {fault}: <b>{Math.round(100 * clean / runs.length)}%</b>, or {clean}
              {" "}
              of your last {counted(runs.length, noun)}.
              <CleanStrip runs={runs} />
            </>
          )}
      </p>
      {points.length > 0 && (
        <LineChart measure="Time" points={points} format={stopwatch}>
          {latest.length === 1 ? "Your one win" : `The median of your last ${latest.length} wins`}:
          {" "}
          <b>{stopwatch(medianOf(latest))}</b>. The line is each win's time, so lower is better.
        </LineChart>
      )}
    </>
  );
}

export function TimeTrends({ modes, isWhole }: Trends): Child {
  if (modes.length === 0 && isWhole) return null;
  return (
    <>
      <h2 id="times">Your times</h2>
      <p class="quiet">
        Ranked runs and dailies count, with their penalties. Races and practice do not, and nor does
        a run that you gave up before any penalty.
      </p>
      {modes.map(OneTrend)}
      {!isWhole && (
        <p class="quiet">
          Some of your older runs are not counted yet. <a href="/me">Count more of them</a>
        </p>
      )}
    </>
  );
}
