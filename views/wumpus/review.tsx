/**
 * Draws the review of a hunt: the map at each mistake, and a table of every move that was judged.
 * It uses only what the hunter had seen. While the run's contest is open (`sealed`), it also leaves
 * out better moves and each room's chances.
 */
import type { Child } from "hono/jsx";
import { percent } from "../../engine/text.ts";
import { ROOMS } from "../../engine/wumpus/rules/cave.ts";
import { lairsOf } from "../../engine/wumpus/coach/chances.ts";
import { describeDangers, describeRoute, either } from "../../engine/wumpus/coach/hint.ts";
import { isCertain } from "../../engine/wumpus/coach/plans.ts";
import { describeGamble, type HuntDecision } from "../../engine/wumpus/coach/review.ts";
import { TryAgain } from "../components/forms.tsx";
import { TurnLink } from "../components/review_links.tsx";
import { Status } from "../components/status.tsx";
import { Table } from "../components/tables.tsx";
import type { ReviewProps } from "../screen.ts";
import { wholeCave } from "./layout/chart.ts";
import {
  Cave,
  CavePassages,
  Passages,
  Room,
  RouteStrokes,
  Strokes,
  strokesThrough,
} from "./maps/cave_map.tsx";

const VERDICTS: Readonly<Record<HuntDecision["verdict"], string>> = {
  "certain": "Certain",
  "best-guess": "Best guess",
  "needless": "Needless",
  "unknown": "Not judged",
};

interface GambleProps {
  readonly runId: string;
  readonly sealed: boolean;
  readonly decision: HuntDecision;
}

function describeBest({ best: plan, chances }: HuntDecision): string {
  const odds = plan.shot.length === 0
    ? isCertain(plan) ? "which was certainly empty" : `at a risk of ${percent(plan.risk)}`
    : isCertain(plan)
    ? `since the Wumpus could only be in ${either(lairsOf(chances))}`
    : `at ${percent(plan.hit)} to hit and ${percent(plan.risk)} to lose`;
  return `${describeRoute(plan)}, ${odds}`;
}

/**
 * Draws the map at one move. For a shot each room shows its chance of holding the Wumpus, and for a
 * step its risk.
 */
function GambleMap({ sealed, decision }: GambleProps): Child {
  const { turn, verdict, taken, best, chances } = decision;
  const { room: hunter, rooms } = decision.view!;
  const chart = wholeCave();
  const chosen = [...taken.way, ...taken.shot];
  const better = verdict === "needless" && !sealed ? best : undefined;
  const roomChances = taken.shot.length > 0 ? chances.wumpus : chances.risk;
  const passages = (
    <>
      <Passages chart={chart} />
      {better && <RouteStrokes chart={chart} from={hunter!} route={better} />}
      <Strokes kind="flight stray" of={strokesThrough(chart, [hunter!, ...chosen])} />
    </>
  );
  return (
    <Cave label={`The map at turn ${turn}`} kind="whole" passages={passages}>
      {ROOMS.map((room) => {
        const known = rooms.find((known) => known.room === room);
        return (
          <Room
            classes={[
              room === hunter ? "here" : chosen.includes(room) ? "peril" : known && "seen",
              (room === better?.way.at(-1) || better?.shot.includes(room)) && "picked",
            ]}
            label={room}
            holds={room === hunter ? ["hero"] : known?.bats ? ["bats"] : []}
            warnings={known?.warnings}
            tag={sealed || roomChances[room - 1] === 0 ? undefined : percent(roomChances[room - 1])}
          />
        );
      })}
    </Cave>
  );
}

function ChanceTable({ chances: { pit, bats, wumpus, risk } }: HuntDecision): Child {
  return (
    <details>
      <summary>The chances in each room that was not certainly empty</summary>
      <Table columns={["Room", "Pit", "Bats", "Wumpus", "Risk"]}>
        {ROOMS.filter((room) => risk[room - 1] > 0).map((room) => (
          <tr>
            <td>{room}</td>
            {[pit, bats, wumpus, risk].map((chances) => <td>{percent(chances[room - 1])}</td>)}
          </tr>
        ))}
      </Table>
    </details>
  );
}

function Gamble(props: GambleProps): Child {
  const { runId, sealed, decision } = props;
  const { turn, verdict, taken, chances, said } = decision;
  const isShot = taken.shot.length > 0;
  const sentences = [
    `in room ${decision.view!.room}, you ${describeGamble(taken)}` +
    (isShot || sealed ? "." : ` (${describeDangers(chances, taken.way[0])}).`),
    ...said.length > 0 ? said : ["It was empty."],
    !sealed && verdict === "needless" && `Better: ${describeBest(decision)}.`,
    !chances.exact && "These chances are estimates.",
  ];
  const key = [
    "Your move is in red",
    !sealed && verdict === "needless" && ", and the better one ringed in blue",
    !sealed &&
    `. A percentage is the chance ${isShot ? "that the Wumpus was there" : "of dying by entering"}`,
  ];
  return (
    <section>
      <figure class="hunt">
        <GambleMap {...props} />
        <figcaption>
          <p>
            <TurnLink runId={runId} turn={turn} />: {sentences.filter(Boolean).join(" ")}
          </p>
          <p class="quiet">{key.filter(Boolean).join("")}.</p>
        </figcaption>
      </figure>
      {!sealed && ChanceTable(decision)}
      <TryAgain runId={runId} sealed={sealed} turn={turn} />
    </section>
  );
}

export function HuntReview(
  { runId, sealed, review: { decisions }, ending: { shown } }: ReviewProps<HuntDecision>,
): Child {
  if (decisions.length === 0) return <p class="quiet">You took no step and no shot.</p>;
  const judged = (verdict: HuntDecision["verdict"]): HuntDecision[] =>
    decisions.filter((decision) => decision.verdict === verdict);
  const mistakes = judged("needless").filter(({ turn }) => turn !== shown?.turn);
  const counts = {
    "Certain": judged("certain").length,
    "Best guesses": judged("best-guess").length,
    "Needless": judged("needless").length,
  };
  return (
    <>
      <CavePassages />
      {shown && <Gamble runId={runId} sealed={sealed} decision={shown} />}
      <Status figures={counts} />
      {mistakes.length > 0 && <h2>{shown ? "Earlier needless risks" : "Needless risks"}</h2>}
      {mistakes.map((decision) => <Gamble runId={runId} sealed={sealed} decision={decision} />)}
      <h2>Your moves</h2>
      <Table columns={["When", "Move", "Risk", "Verdict"]}>
        {decisions.map(({ turn, move, risk, hit, verdict, taken }) => (
          <tr>
            <td>
              <TurnLink runId={runId} turn={turn} />
            </td>
            <td>{move}{taken.shot.length > 0 && ` (${percent(hit)} to hit)`}</td>
            <td>{percent(risk)}</td>
            <td>{VERDICTS[verdict]}</td>
          </tr>
        ))}
      </Table>
      <p class="quiet">
        Risk is the chance of losing by that move, from all that you had sensed. Safe steps that
        could tell you nothing are left out.
        {sealed && " Better moves and each room's chances are shown once the contest has closed."}
      </p>
    </>
  );
}
