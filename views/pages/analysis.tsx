/** The coach's review of a dungeon run, a floor at a time. */
import type { Child } from "hono/jsx";
import { type Decision, type Verdict, worstOf } from "../../engine/dungeon/analysis.ts";
import { nameCell } from "../../engine/dungeon/board.ts";
import { FLOOR } from "../../engine/dungeon/rules.ts";
import { percent } from "../../engine/text.ts";
import { RiskFloor } from "../dungeon/board.tsx";
import { Chart, type ChartProps } from "../dungeon/chart.tsx";
import { type Page, Tab } from "../layout.tsx";
import { Status, Table } from "../parts.tsx";
import type { Scene } from "../screen.ts";
import { summarise } from "./run.tsx";

const VERDICTS: Readonly<Record<Verdict, string>> = {
  "certain": "Certain",
  "best-guess": "Best guess",
  "fight": "Chosen fight",
  "needless": "Needless risk",
};

const WORST_SHOWN = 3;
/** How many floors either side of this one get a tab, besides the first and the last. */
const TAB_REACH = 12;

interface AnalysisProps {
  readonly scene: Scene;
  readonly name: string;
  readonly ending: string;
  readonly floor: number;
  readonly floors: number;
  readonly review: ChartProps["span"] & { readonly decisions: readonly Decision[] };
  readonly readings: ChartProps["readings"];
}

function chance(risk: number, exact: boolean): string {
  return `${exact ? "" : "about "}${percent(risk)}`;
}

function Blunder({ id, decision }: { id: string; decision: Decision }): Child {
  const { turn, x, y, risk, bestRisk, bestCell, exact, monster, view, risks } = decision;
  return (
    <figure class="dungeon">
      <RiskFloor view={view} risks={risks} chosen={FLOOR.cellOf(decision)} best={bestCell} />
      <figcaption>
        <a href={`/runs/${id}/replay?turn=${turn}`}>Turn {turn}</a>: you stepped into {x},{y} at
        {" "}
        {chance(risk, exact)} (solid ring), when {nameCell(bestCell)} was {chance(bestRisk, exact)}
        {" "}
        (dashed ring). {monster ? "It was a monster." : "You got away with it."}
      </figcaption>
    </figure>
  );
}

export function analysisPage(props: AnalysisProps): Page {
  const { scene, name, ending, floor, floors, review, readings } = props;
  const { title, description } = summarise(scene, name);
  const { decisions } = review;
  const worst = worstOf(decisions);
  const near = Array.from({ length: 2 * TAB_REACH + 1 }, (_, index) => floor - TAB_REACH + index);
  const tabs = [...new Set([1, ...near, floors])].filter((tab) => tab >= 1 && tab <= floors);
  const counts = Object.entries(VERDICTS).map(([verdict, label]) => [
    label,
    decisions.filter((decision) => decision.verdict === verdict).length,
  ]);
  return {
    title: `Analysis: ${title}`,
    description,
    body: (
      <div class="prose">
        <h1>Analysis</h1>
        <p class="quiet">
          <a href={`/runs/${scene.id}`}>{title}</a>, by <bdi>{name}</bdi>. {scene.outcome?.cause}
        </p>
        <p class="banner">{ending}</p>
        <Chart readings={readings} span={review} ticks={worst.map(({ turn }) => turn)} />
        <h2>Floor {floor} of {floors}</h2>
        <nav class="tabs" aria-label="Floors">
          {tabs.map((tab) => <Tab href={`?floor=${tab}`} current={tab === floor}>{tab}</Tab>)}
        </nav>
        <Status figures={Object.fromEntries(counts)} />
        <h2>The worst decisions</h2>
        <p class="quiet">
          {worst.length === 0
            ? "None: you took no needless risk on this floor."
            : "Each hidden tile shows its chance of a monster in per cent; ! is certain."}
        </p>
        {worst.slice(0, WORST_SHOWN).map((decision) => (
          <Blunder
            id={scene.id}
            decision={decision}
          />
        ))}
        <details>
          <summary>Every tile revealed on this floor</summary>
          <Table columns={["Turn", "Tile", "Risk", "Best", "Verdict"]}>
            {decisions.map(({ turn, x, y, risk, bestRisk, exact, verdict }) => (
              <tr>
                <td>
                  <a href={`/runs/${scene.id}/replay?turn=${turn}`}>{turn}</a>
                </td>
                <td>{x},{y}</td>
                <td>{chance(risk, exact)}</td>
                <td>{chance(bestRisk, exact)}</td>
                <td>{VERDICTS[verdict]}</td>
              </tr>
            ))}
          </Table>
        </details>
      </div>
    ),
  };
}
