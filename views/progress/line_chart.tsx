/** A small line chart of one figure over time. A page that shows it lists `PROGRESS_ART` in its `arts`. */
import type { Child } from "hono/jsx";
import { Table } from "../components/tables.tsx";

const SIZE = { width: 600, height: 120, margin: 8 } as const;

export interface ChartPoint {
  /** When it was measured, such as a day. Points are evenly spaced, whatever this says. */
  readonly when: string;
  readonly value: number;
  /** A page that the point's row in the table links to. */
  readonly href?: string;
}

interface LineChartProps {
  /** What is measured, such as "Rating". It heads the table's column. */
  readonly measure: string;
  /** Oldest first. With none, nothing is drawn. */
  readonly points: readonly ChartPoint[];
  readonly format: (value: number) => string;
  /** A sentence that says what the chart shows. */
  readonly children: Child;
}

export function LineChart({ measure, points, format, children }: LineChartProps): Child {
  if (points.length === 0) return null;
  const { width, height, margin } = SIZE;
  const values = points.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const along = (share: number, length: number): number =>
    Math.round(margin + (Number.isNaN(share) ? 0.5 : share) * (length - 2 * margin));
  const places = values.map((value, at) =>
    `${along(at / (values.length - 1), width)} ${along((high - value) / (high - low), height)}`
  );
  const [first, last] = [points[0], points[points.length - 1]];
  // The labels are HTML, so that they keep their size and shape however the drawing is stretched.
  return (
    <figure class="line-chart">
      <figcaption>{children}</figcaption>
      <div class="scale" aria-hidden="true">
        <span>{format(high)}</span> {low < high && <span>{format(low)}</span>}
      </div>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`${measure}, from ${format(first.value)} to ${format(last.value)}`}
      >
        <path d={`M${places.join(" ")}`} />
        <path class="latest" d={`M${places.at(-1)}h0`} />
      </svg>
      <div class="span" aria-hidden="true">
        <span>{first.when}</span> {first.when !== last.when && <span>{last.when}</span>}
      </div>
      <details>
        <summary>The figures</summary>
        <Table columns={["When", measure]}>
          {points.toReversed().map(({ when, value, href }) => (
            <tr>
              <td>{href ? <a href={href}>{when}</a> : when}</td>
              <td class="figure">{format(value)}</td>
            </tr>
          ))}
        </Table>
      </details>
    </figure>
  );
}
