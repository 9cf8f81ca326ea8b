/**
 * Draws where a vault's time went: the time to each chest, and the board at each long pause. It uses
 * only views that the player had during play.
 */
import type { Child } from "hono/jsx";
import type { Split, Timeline } from "../../../engine/coach.ts";
import type { PauseStudy } from "../../../engine/dungeon/vault/coach/review.ts";
import { TryAgain } from "../../components/forms.tsx";
import { TurnLink } from "../../components/review_links.tsx";
import { Table } from "../../components/tables.tsx";
import { stopwatch } from "../../format.ts";
import type { FloorPainter } from "../board.tsx";
import { advisedView } from "./advised_view.ts";

interface TimelineProps {
  readonly runId: string;
  readonly sealed: boolean;
  readonly painter: FloorPainter;
  readonly timeline?: Timeline<PauseStudy>;
}

function Chests({ runId, splits }: { runId: string; splits: readonly Split[] }): Child {
  if (splits.length === 0) return <p class="quiet">You took none.</p>;
  return (
    <Table columns={["Chest", "Clock", "Took"]}>
      {splits.map(({ progress, turn, ms }, at) => (
        <tr>
          <td>
            <a href={`/runs/${runId}/replay?turn=${turn}`}>Chest {progress}</a>
          </td>
          <td class="figure">{stopwatch(ms)}</td>
          <td class="figure">{stopwatch(ms - (splits[at - 1]?.ms ?? 0))}</td>
        </tr>
      ))}
    </Table>
  );
}

export function VaultTimeline({ runId, sealed, painter, timeline }: TimelineProps): Child {
  if (!timeline) return <p class="quiet">The times of this run's moves were not kept.</p>;
  const { splits, pauses } = timeline;
  return (
    <>
      <h2>The time to each chest</h2>
      <Chests runId={runId} splits={splits} />
      <p class="quiet">
        These times leave out penalties.{" "}
        <a href={`/runs/${runId}/replay?turn=0&play=real`}>Watch it at its real pace</a>
      </p>
      {pauses.length > 0 && <h2>The longest pauses</h2>}
      <div class="slip-list">
        {pauses.map(({ turn, ms, study: { view, advice } }) => (
          <figure class="slip pause">
            {painter.still(advisedView(view, advice), `The pause at turn ${turn}`, new Map())}
            <figcaption>
              <TurnLink runId={runId} turn={turn} />: you paused for <b>{stopwatch(ms)}</b>.{" "}
              {advice.words}
              <TryAgain runId={runId} sealed={sealed} turn={turn} />
            </figcaption>
          </figure>
        ))}
      </div>
    </>
  );
}
