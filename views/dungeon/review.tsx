/** The review of one floor: a chart of the run, the worst decisions, and every tile revealed. */
import type { Child } from "hono/jsx";
import { type Decision, type Verdict, worstOf } from "../../engine/dungeon/analysis.ts";
import type { Figures } from "../../engine/dungeon/state.ts";
import { Grid } from "../../engine/grid.ts";
import { percent } from "../../engine/text.ts";
import { StageTabs, Status, Table } from "../parts.tsx";
import type { ReviewProps } from "../screen.ts";
import { FloorPainter } from "./board.tsx";
import { Chart } from "./chart.tsx";

const VERDICTS: Readonly<Record<Verdict, string>> = {
  "certain": "Certain",
  "best-guess": "Best guess",
  "fight": "Chosen fight",
  "needless": "Needless risk",
};

const WORST_SHOWN = 3;

function chance(risk: number, exact: boolean): string {
  return `${exact ? "" : "about "}${percent(risk)}`;
}

function Blunder(
  { runId, painter, decision }: { runId: string; painter: FloorPainter; decision: Decision },
): Child {
  const { turn, x, y, risk, bestRisk, bestCell, exact, monster, view, risks } = decision;
  const grid = Grid.under(view);
  return (
    <figure class="dungeon">
      {painter.risks(view, risks, grid.cellOf(decision), bestCell)}
      <figcaption>
        <a href={`/runs/${runId}/replay?turn=${turn}`}>Turn {turn}</a>: you stepped into {x},{y} at
        {" "}
        {chance(risk, exact)} (solid ring), when {grid.nameOf(bestCell)} was{" "}
        {chance(bestRisk, exact)} (dashed ring).{" "}
        {monster ? "It was a monster." : "You got away with it."}
      </figcaption>
    </figure>
  );
}

export function DungeonReview(
  figures: Figures,
  { runId, stage, stages, review, samples }: ReviewProps<Decision>,
): Child {
  const { decisions } = review;
  const painter = new FloorPainter(figures.tiles);
  const worst = worstOf(decisions);
  const counts = Object.entries(VERDICTS).map(([verdict, label]) => [
    label,
    decisions.filter((decision) => decision.verdict === verdict).length,
  ]);
  return (
    <>
      <Chart
        multiplier={figures.multiplier}
        samples={samples}
        span={review}
        ticks={worst.map(({ turn }) => turn)}
      />
      <StageTabs noun="Floor" stage={stage} stages={stages} />
      <Status figures={Object.fromEntries(counts)} />
      <h2>The worst decisions</h2>
      <p class="quiet">
        {worst.length === 0
          ? "None: you took no needless risk on this floor."
          : "Each hidden tile shows its chance of a monster in per cent; ! is certain."}
      </p>
      {worst.slice(0, WORST_SHOWN).map((decision) => (
        <Blunder runId={runId} painter={painter} decision={decision} />
      ))}
      <details>
        <summary>Every tile revealed on this floor</summary>
        <Table columns={["Turn", "Tile", "Risk", "Best", "Verdict"]}>
          {decisions.map(({ turn, x, y, risk, bestRisk, exact, verdict }) => (
            <tr>
              <td>
                <a href={`/runs/${runId}/replay?turn=${turn}`}>{turn}</a>
              </td>
              <td>{x},{y}</td>
              <td>{chance(risk, exact)}</td>
              <td>{chance(bestRisk, exact)}</td>
              <td>{VERDICTS[verdict]}</td>
            </tr>
          ))}
        </Table>
      </details>
    </>
  );
}
