/**
 * The review of a robbery: each slip on the board as it stood, and every tile revealed. It is drawn
 * from views that the player had during play, so it is the same while a contest is sealed.
 */
import type { Child } from "hono/jsx";
import type { Slip, VaultDecision } from "../../../engine/dungeon/vault/analysis.ts";
import type { VaultFigures } from "../../../engine/dungeon/vault/figures.ts";
import { percent } from "../../../engine/text.ts";
import { Status, Table, TurnLink } from "../../parts.tsx";
import type { ReviewProps } from "../../screen.ts";
import { FloorPainter } from "../board.tsx";

function describeRisk({ risk, exact }: Slip): string {
  if (risk === 1) return "was certainly a monster";
  return `had ${exact ? "a" : "an estimated"} ${percent(risk)} chance of a monster`;
}

interface SlipProps {
  readonly runId: string;
  readonly figures: VaultFigures;
  readonly painter: FloorPainter;
  readonly decision: VaultDecision;
  readonly slip: Slip;
}

function SlipFigure({ runId, figures: { grid }, painter, decision, slip }: SlipProps): Child {
  const { turn, x, y, monster } = decision;
  const { hint, words } = slip.instead;
  const marked = hint && {
    ...grid.pointOf(hint.cell),
    risk: hint.risk,
    proof: hint.proof.map((cell) => grid.pointOf(cell)),
  };
  const taken = new Map([[grid.cellOf(decision), "crossed"]]);
  return (
    <figure class="slip">
      {painter.still(
        { ...slip.view, last: null, hint: marked },
        `The vault at turn ${turn}`,
        taken,
      )}
      <figcaption>
        <TurnLink runId={runId} turn={turn} />: the crossed tile, {x},{y}, {describeRisk(slip)}.
        {" "}
        {monster ? "You were ambushed." : "It was empty."} {words}
      </figcaption>
    </figure>
  );
}

export function VaultReview(
  figures: VaultFigures,
  { runId, review: { decisions } }: ReviewProps<VaultDecision>,
): Child {
  const shared = { runId, figures, painter: new FloorPainter(figures.tiles) };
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
      <Status figures={counts} />
      <h2>The slips</h2>
      {slips.length === 0 ? <p class="quiet">None.</p> : <div class="slip-list">{slips}</div>}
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
