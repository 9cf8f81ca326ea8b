/**
 * Draws the review of one dungeon floor: the fatal step, a chart of the run, the worst decisions,
 * and a table of every tile revealed.
 */
import type { Child } from "hono/jsx";
import { type Decision, type Verdict, worstOf } from "../../engine/dungeon/coach/review.ts";
import type { Figures } from "../../engine/dungeon/rules/state.ts";
import { describeGuessAlternative } from "../../engine/dungeon/coach/guess_alternatives.ts";
import { percent } from "../../engine/text.ts";
import { TryAgain } from "../components/forms.tsx";
import { StageTabs, TurnLink } from "../components/review_links.tsx";
import { Status } from "../components/status.tsx";
import { Table } from "../components/tables.tsx";
import type { ReviewProps } from "../screen.ts";
import { FloorPainter, type Marks } from "./board.tsx";
import { ProgressChart } from "./progress_chart.tsx";
import { describeFatalBoard, withWrongFlags } from "./shared.tsx";

const VERDICTS: Readonly<Record<Verdict, string>> = {
  "certain": "Certain",
  "best-guess": "Best guess",
  "fight": "Chosen fight",
  "needless": "Needless risk",
};

const HASTY = "Hasty guess";

const WORST_SHOWN = 3;

const RISKS_KEY = "Each hidden tile shows its chance of a monster in per cent; ! is certain.";

function chance(risk: number, exact: boolean): string {
  return `${exact ? "" : "about "}${percent(risk)}`;
}

function labelOf(decision: Decision): string {
  return decision.hasty ? HASTY : VERDICTS[decision.verdict];
}

interface DecisionProps {
  readonly runId: string;
  readonly sealed: boolean;
  readonly figures: Figures;
  readonly painter: FloorPainter;
  readonly decision: Decision;
}

/**
 * Marks the tile that the player chose, and the better move that they had, or else the safest tile.
 */
function marksOf({ grid }: Figures, decision: Decision): Marks {
  const { wayOut, bestCell } = decision;
  const better = wayOut ? [...wayOut.steps, wayOut.cell] : [bestCell];
  return new Map(better.map((cell) => [cell, "hinted"])).set(grid.cellOf(decision), "chosen");
}

function Death({ runId, sealed, figures, painter, decision }: DecisionProps): Child {
  const { turn, x, y, view, risks, wayOut } = decision;
  const marks = withWrongFlags(marksOf(figures, decision), decision, sealed);
  return (
    <figure class="dungeon" id="verdict">
      {painter.risks(view, risks, marks)}
      <figcaption>
        <TurnLink runId={runId} turn={turn} />, on floor {view.floor} with {view.hp}{" "}
        hp: the fatal step was at {x},{y} (solid ring). {wayOut && "The way out is dashed. "}
        {RISKS_KEY} {describeFatalBoard(decision, sealed)}
        <TryAgain runId={runId} sealed={sealed} turn={turn} />
      </figcaption>
    </figure>
  );
}

function Blunder({ runId, sealed, figures, painter, decision }: DecisionProps): Child {
  const { turn, x, y, risk, bestRisk, bestCell, exact, monster, view, risks, wayOut } = decision;
  const better = wayOut
    ? describeGuessAlternative(figures, view, wayOut)
    : `${figures.grid.nameOf(bestCell)} was ${chance(bestRisk, exact)}`;
  return (
    <figure class="dungeon">
      {painter.risks(view, risks, marksOf(figures, decision))}
      <figcaption>
        <TurnLink runId={runId} turn={turn} />: you stepped into {x},{y} at {chance(risk, exact)}
        {" "}
        (solid ring), when {better} (dashed ring).{" "}
        {monster ? "It was a monster." : "You got away with it."}
        <TryAgain runId={runId} sealed={sealed} turn={turn} />
      </figcaption>
    </figure>
  );
}

/** Whether a decision was a mistake, by the coach's verdict or by the rules of a fair floor. */
function isMistake({ fair }: Figures, decision: Decision): boolean {
  const { verdict, monster } = decision;
  return verdict === "needless" || decision.hasty ||
    (fair !== null && monster !== (verdict === "fight"));
}

function Row({ runId, sealed, figures, decision }: DecisionProps): Child {
  const { turn, x, y, risk, bestRisk, exact, view, wayOut } = decision;
  return (
    <tr>
      <td>
        <a href={`/runs/${runId}/replay?turn=${turn}`}>{turn}</a>
      </td>
      <td>{x},{y}</td>
      <td>{chance(risk, exact)}</td>
      <td>{chance(bestRisk, exact)}</td>
      <td>
        {labelOf(decision)}
        {wayOut && `: ${describeGuessAlternative(figures, view, wayOut)}`}
        {isMistake(figures, decision) && <TryAgain runId={runId} sealed={sealed} turn={turn} />}
      </td>
    </tr>
  );
}

export function DungeonReview(
  figures: Figures,
  { runId, sealed, stage, stages, review, samples, ending }: ReviewProps<Decision>,
): Child {
  const { decisions } = review;
  const shared = { runId, sealed, figures, painter: new FloorPainter(figures.tiles) };
  const worst = worstOf(decisions);
  const counts = [...Object.values(VERDICTS), HASTY].map((label) => [
    label,
    decisions.filter((decision) => labelOf(decision) === label).length,
  ]);
  return (
    <>
      {ending.shown && <Death {...shared} decision={ending.shown} />}
      <ProgressChart
        multiplier={figures.multiplier}
        samples={samples}
        span={review}
        ticks={worst.map(({ turn }) => turn)}
      />
      <StageTabs noun="Floor" stage={stage} stages={stages} />
      <Status figures={Object.fromEntries(counts)} />
      <h2>The worst decisions</h2>
      <p class="quiet">
        {worst.length === 0 ? "None: you took no needless risk on this floor." : RISKS_KEY}
      </p>
      {worst.slice(0, WORST_SHOWN).map((decision) => <Blunder {...shared} decision={decision} />)}
      <details>
        <summary>Every tile revealed on this floor</summary>
        <Table columns={["Turn", "Tile", "Risk", "Best", "Verdict"]}>
          {decisions.map((decision) => <Row {...shared} decision={decision} />)}
        </Table>
      </details>
    </>
  );
}
