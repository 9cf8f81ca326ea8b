/** A histogram of everybody's results in one daily, with the viewer's bar marked. */
import type { Child } from "hono/jsx";
import { type Finish, SLOWEST_BAND_MS } from "../../engine/result_order.ts";
import { grouped, points, stopwatch } from "../format.ts";

/**
 * A count of similar results, as the store keeps it. The score and time are the lower bounds of the
 * band, and `own` is set if the viewer's result is in it.
 */
export interface ResultBand extends Finish {
  readonly count: number;
  readonly own: boolean;
}

export interface Bar {
  readonly label: string;
  readonly count: number;
  readonly own: boolean;
}

/** The greatest number of bars for wins, and for losses. */
const MAX_BARS = { wins: 7, losses: 5 };

/**
 * The bars are made wide enough to cover this share of the results. Any beyond them join the last
 * bar.
 */
const SHARE_COVERED = 0.9;

/** The widths that a bar may have. Each is a multiple of the width of the store's bands. */
const WIDTHS = { ms: [15_000, 30_000, 60_000, 120_000, 180_000], score: [10, 20, 50, 100, 200] };

/** If no score is higher than this, as in a climb, each score has a bar of its own. */
const MAX_SMALL_SCORE = 12;

function barOf(label: string, bands: readonly ResultBand[]): Bar {
  const count = bands.reduce((sum, band) => sum + band.count, 0);
  return { label, count, own: bands.some(({ own }) => own) };
}

function barsByScore(bands: readonly ResultBand[]): Bar[] {
  return [...Map.groupBy(bands, ({ score }) => score)]
    .map(([score, group]) => barOf(points(score), group));
}

/** Groups bands into bars of equal width. The bands must be sorted, best first. */
function equalBars(bands: readonly ResultBand[], byTime: boolean, maxBars: number): Bar[] {
  const valueOf = ({ ms, score }: ResultBand): number => byTime ? ms ?? 0 : score;
  let left = barOf("", bands).count * SHARE_COVERED;
  const lastCovered = bands.find(({ count }) => (left -= count) <= 0) ?? bands[bands.length - 1];
  const stepsOf = (band: ResultBand, width: number): number =>
    Math.abs(Math.floor(valueOf(band) / width) - Math.floor(valueOf(bands[0]) / width));

  const widths = byTime ? WIDTHS.ms : WIDTHS.score;
  const width = widths.find((width) => stepsOf(lastCovered, width) < maxBars) ??
    widths[widths.length - 1];
  const steps = stepsOf(bands[bands.length - 1], width);
  const last = Math.min(steps, maxBars - 1);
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

/**
 * Groups losses by score. A mode that ranks by time has few possible scores, so each gets its own
 * bar.
 */
function barsOfLosses(losses: readonly ResultBand[], byTime: boolean): Bar[] {
  const byScore = barsByScore(losses);
  const bars = byTime && byScore.length <= MAX_BARS.losses
    ? byScore
    : equalBars(losses, false, MAX_BARS.losses);
  return bars.map((bar) => ({ ...bar, label: `Lost, ${bar.label.toLowerCase()}` }));
}

/** Returns the histogram's bars, best first: the wins, and then the losses. */
export function barsOf(bands: readonly ResultBand[], byTime: boolean): Bar[] {
  const { wins = [], losses = [] } = Object.groupBy(bands, ({ won }) => won ? "wins" : "losses");
  wins.sort((a, b) => b.score - a.score || (byTime ? (a.ms ?? 0) - (b.ms ?? 0) : 0));
  losses.sort((a, b) => b.score - a.score);
  const barsOfWins = byTime || wins[0]?.score > MAX_SMALL_SCORE ? undefined : barsByScore(wins);
  return [
    ...wins.length > 0 ? barsOfWins ?? equalBars(wins, byTime, MAX_BARS.wins) : [],
    ...losses.length > 0 ? barsOfLosses(losses, byTime) : [],
  ];
}

export function Histogram(
  { bands, byTime }: { bands: readonly ResultBand[]; byTime: boolean },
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
