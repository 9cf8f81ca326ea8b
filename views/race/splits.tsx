/** Two racers' times at each chest, level or puzzle, side by side. */
import type { Child } from "hono/jsx";
import { capitalised, stopwatch } from "../format.ts";
import type { Racer, RaceScene } from "./scene.ts";

interface Row {
  readonly label: string;
  /** The viewer's time, and the rival's. Either is missing if they did not get so far. */
  readonly times: readonly (number | null | undefined)[];
}

function timeAt({ stage, splits }: Racer, at: number): number | undefined {
  return splits[splits.length - 1 - (stage - at)];
}

function rowsOf({ screen }: RaceScene, pair: readonly Racer[]): Row[] {
  const stages = pair.flatMap(({ stage, splits }) => splits.map((_, back) => stage - back));
  const rows: Row[] = [...new Set(stages)].sort((a, b) => a - b).map((stage) => ({
    label: capitalised(screen.progress?.(stage) ?? `stage ${stage}`),
    times: pair.map((racer) => timeAt(racer, stage)),
  }));
  // A vault ends with its last chest, but a delve ends only once its last level has been crossed.
  const finishes = pair.map(({ end }) => end?.won ? end.ms : null);
  const isNew = finishes.some((ms, at) => ms !== null && ms !== pair[at].splits.at(-1));
  return isNew && rows.length > 0 ? [...rows, { label: "Finish", times: finishes }] : rows;
}

export function Splits({ race, own, rival }: { race: RaceScene; own: Racer; rival: Racer }): Child {
  const rows = rowsOf(race, [own, rival]);
  return rows.length > 0 && (
    <table class="splits">
      <tr>
        <th scope="col">Time to</th>
        <th scope="col">You</th>
        <th scope="col">
          <bdi>{rival.name}</bdi>
        </th>
      </tr>
      {rows.map(({ label, times }) => (
        <tr>
          <th scope="row">{label}</th>
          {times.map((ms, at) => (
            <td class={(ms ?? Infinity) < (times[1 - at] ?? Infinity) ? "ahead" : undefined}>
              {typeof ms === "number" ? stopwatch(ms) : "–"}
            </td>
          ))}
        </tr>
      ))}
    </table>
  );
}
