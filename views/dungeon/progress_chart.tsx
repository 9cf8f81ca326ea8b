/** A line chart of hp and score over a dungeon run, for its review. */
import type { Child } from "hono/jsx";
import type { Sample } from "../../engine/coach.ts";
import { counted } from "../../engine/text.ts";
import { grouped } from "../format.ts";

const SIZE = { width: 600, height: 150 } as const;

interface ChartProps {
  readonly samples: readonly Sample[];
  /** What the final score is multiplied by. */
  readonly multiplier: number;
  /** The range of turns to shade, and the turns to mark with a vertical line. */
  readonly span: { readonly from: number; readonly to: number };
  readonly ticks: readonly number[];
}

export function ProgressChart({ samples, multiplier, span, ticks }: ChartProps): Child {
  const turns = samples[samples.length - 1].turn;
  const xOf = (turn: number): number => Math.round(turn / turns * SIZE.width);
  const peak = (measure: "hp" | "score"): number =>
    Math.max(...samples.map((at) => at.figures[measure]));
  function line(measure: "hp" | "score"): string {
    const scale = (SIZE.height - 8) / Math.max(1, peak(measure));
    const points = samples.map((at) =>
      `${xOf(at.turn)} ${SIZE.height - 4 - Math.round(at.figures[measure] * scale)}`
    );
    return `M${[...new Set(points)].join(" ")}`;
  }
  return (
    <figure class="chart">
      <svg
        viewBox={`0 0 ${SIZE.width} ${SIZE.height}`}
        preserveAspectRatio="none"
        role="img"
        aria-label="Hp and score over the run"
      >
        <rect x={xOf(span.from)} width={xOf(span.to) - xOf(span.from)} height={SIZE.height} />
        <path class="tick" d={ticks.map((turn) => `M${xOf(turn + 1)} 0v${SIZE.height}`).join("")} />
        <path class="score" d={line("score")} />
        <path class="hp" d={line("hp")} />
      </svg>
      <figcaption>
        <b class="hp">Hp</b> (solid) peaked at {grouped(peak("hp"))}, <b class="score">score</b>
        {" "}
        (dashed) at {grouped(peak("score"))}
        {multiplier > 1 &&
          ` (${grouped(peak("score") * multiplier)} once multiplied by ${multiplier})`}, over{" "}
        {counted(turns, "turn")}. This floor is shaded, with a line at each needless risk or hasty
        guess.
      </figcaption>
    </figure>
  );
}
