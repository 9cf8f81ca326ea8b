/**
 * Draws the review of a vault: the board at the fatal step and at each slip, where the time went,
 * and a table of every tile revealed. It uses only views that the player had during play.
 */
import type { Child } from "hono/jsx";
import type {
  PauseStudy,
  Slip,
  VaultDecision,
} from "../../../engine/dungeon/vault/coach/review.ts";
import type { VaultFigures } from "../../../engine/dungeon/vault/rules/figures.ts";
import { percent } from "../../../engine/text.ts";
import { TryAgain } from "../../components/forms.tsx";
import { TurnLink } from "../../components/review_links.tsx";
import { Status } from "../../components/status.tsx";
import { Table } from "../../components/tables.tsx";
import type { ReviewProps } from "../../screen.ts";
import { FloorPainter } from "../board.tsx";
import { describeFatalBoard, withWrongFlags } from "../shared.tsx";
import { advisedView } from "./advised_view.ts";
import { VaultTimeline } from "./timeline.tsx";

function describeRisk({ risk, exact }: Slip): string {
  if (risk === 1) return "was certainly a monster";
  return `was ${exact ? "" : "about "}${percent(risk)} likely to be a monster`;
}

interface SlipProps {
  readonly id?: string;
  readonly runId: string;
  readonly sealed: boolean;
  readonly figures: VaultFigures;
  readonly painter: FloorPainter;
  readonly decision: VaultDecision;
  readonly slip: Slip;
}

function SlipFigure(
  { id, runId, sealed, figures: { grid }, painter, decision, slip }: SlipProps,
): Child {
  const { turn, x, y, monster } = decision;
  const { words } = slip.instead;
  const taken = withWrongFlags(new Map([[grid.cellOf(decision), "crossed"]]), decision, sealed);
  return (
    <figure class="slip" id={id}>
      {painter.still(
        advisedView(slip.view, slip.instead),
        `The vault at turn ${turn}`,
        taken,
      )}
      <figcaption>
        <TurnLink runId={runId} turn={turn} />: the crossed tile, {x},{y}, {describeRisk(slip)}.
        {" "}
        {monster ? "You were ambushed." : "It was empty."} {words}{" "}
        {describeFatalBoard(decision, sealed)}
        <TryAgain runId={runId} sealed={sealed} turn={turn} />
      </figcaption>
    </figure>
  );
}

export function VaultReview(
  figures: VaultFigures,
  { runId, sealed, review: { decisions }, ending: { shown }, timeline }: ReviewProps<
    VaultDecision,
    PauseStudy
  >,
): Child {
  const shared = { runId, sealed, figures, painter: new FloorPainter(figures.tiles) };
  const slips = decisions.flatMap((decision) =>
    decision.slip ? [<SlipFigure {...shared} decision={decision} slip={decision.slip} />] : []
  );
  const counts = {
    Certain: decisions.length - slips.length,
    Slips: slips.length,
    Ambushes: decisions.filter(({ monster }) => monster).length,
    Penalty: `${slips.length * figures.slipSeconds} s`,
  };
  return (
    <>
      {shown?.slip && (
        <div class="slip-list">
          <SlipFigure {...shared} id="verdict" decision={shown} slip={shown.slip} />
        </div>
      )}
      <Status figures={counts} />
      <h2>The slips</h2>
      {slips.length === 0 ? <p class="quiet">None.</p> : <div class="slip-list">{slips}</div>}
      <VaultTimeline {...shared} timeline={timeline} />
      <details>
        <summary>Every tile that you revealed</summary>
        <Table columns={["When", "Tile", "Verdict"]}>
          {decisions.map(({ turn, x, y, slip, monster }) => (
            <tr>
              <td>
                <TurnLink runId={runId} turn={turn} />
              </td>
              <td>{x},{y}</td>
              <td>{!slip ? "Certain" : monster ? "Slip, and an ambush" : "Slip"}</td>
            </tr>
          ))}
        </Table>
      </details>
    </>
  );
}
