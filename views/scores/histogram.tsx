/** How everybody did on one day, with the viewer marked. */
import type { Child } from "hono/jsx";
import { type Finish, SLOWEST_BAND_MS } from "../../engine/merit.ts";
import { grouped, points, stopwatch } from "../format.ts";

/** How many results were about this one, or up to a band's width slower or higher. */
export interface FieldBand extends Finish {
  readonly count: number;
  readonly own: boolean;
}

export interface Bar {
  readonly label: string;
  readonly count: number;
  readonly own: boolean;
}

/** The most bars that wins are spread over, and losses. */
const MOST_BARS = { wins: 7, losses: 5 };

/** The share of wins, or of losses, that the bars tell apart. The worst of the rest share the last bar. */
const SHARE_SPREAD = 0.9;

/** The widths that a bar may have. Each is a whole number of the census's bands. */
const WIDTHS = { ms: [15_000, 30_000, 60_000, 120_000, 180_000], score: [10, 20, 50, 100, 200] };

function barOf(label: string, bands: readonly FieldBand[]): Bar {
  const count = bands.reduce((sum, band) => sum + band.count, 0);
  return { label, count, own: bands.some(({ own }) => own) };
}

/** Bars of equal width over these bands, which are in order, best first. */
function spread(bands: readonly FieldBand[], byTime: boolean, mostBars: number): Bar[] {
  const valueOf = ({ ms, score }: FieldBand): number => byTime ? ms ?? 0 : score;
  let left = barOf("", bands).count * SHARE_SPREAD;
  const lastSpread = bands.find(({ count }) => (left -= count) <= 0) ?? bands[bands.length - 1];
  const stepsOf = (band: FieldBand, width: number): number =>
    Math.abs(Math.floor(valueOf(band) / width) - Math.floor(valueOf(bands[0]) / width));

  const widths = byTime ? WIDTHS.ms : WIDTHS.score;
  const width = widths.find((width) => stepsOf(lastSpread, width) < mostBars) ??
    widths[widths.length - 1];
  const steps = stepsOf(bands[bands.length - 1], width);
  const last = Math.min(steps, mostBars - 1);
  const text = (value: number): string => byTime ? stopwatch(value, false) : grouped(value);
  return Array.from({ length: last + 1 }, (_, bar) => {
    const from = (Math.floor(valueOf(bands[0]) / width) + (byTime ? bar : -bar)) * width;
    const range = `${text(from)} to ${text(from + width - 1)}`;
    const rest = byTime ? `${text(from)} or more` : `Under ${text(from + width)}`;
    const isOpenEnded = bar === last &&
      (steps > last || (byTime && from + width > SLOWEST_BAND_MS));
    return barOf(
      isOpenEnded ? rest : range,
      bands.filter((band) => Math.min(stepsOf(band, width), last) === bar),
    );
  });
}

/** Losses go by score. A mode that ranks by time has only a few scores, and each gets its own bar. */
function barsOfLosses(losses: readonly FieldBand[], byTime: boolean): Bar[] {
  const byScore = Map.groupBy(losses, ({ score }) => score);
  const bars = byTime && byScore.size <= MOST_BARS.losses
    ? [...byScore].map(([score, bands]) => barOf(points(score), bands))
    : spread(losses, false, MOST_BARS.losses);
  return bars.map((bar) => ({ ...bar, label: `Lost, ${bar.label.toLowerCase()}` }));
}

/** Best first. */
export function barsOf(bands: readonly FieldBand[], byTime: boolean): Bar[] {
  const { wins = [], losses = [] } = Object.groupBy(bands, ({ won }) => won ? "wins" : "losses");
  wins.sort((a, b) => b.score - a.score || (byTime ? (a.ms ?? 0) - (b.ms ?? 0) : 0));
  losses.sort((a, b) => b.score - a.score);
  return [
    ...wins.length > 0 ? spread(wins, byTime, MOST_BARS.wins) : [],
    ...losses.length > 0 ? barsOfLosses(losses, byTime) : [],
  ];
}

export function Histogram(
  { bands, byTime }: { bands: readonly FieldBand[]; byTime: boolean },
): Child {
  const bars = barsOf(bands, byTime);
  const most = Math.max(...bars.map(({ count }) => count));
  return (
    <table class="histogram">
      <caption class="sr">How many players had each {byTime ? "time" : "score"}</caption>
      {bars.map(({ label, count, own }) => (
        <tr class={own ? "own" : undefined}>
          <th scope="row">{label}</th>
          <td aria-hidden="true">
            <progress value={count} max={most}></progress>
          </td>
          <td>{grouped(count)}{own && " (you)"}</td>
        </tr>
      ))}
    </table>
  );
}
