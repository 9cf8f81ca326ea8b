/**
 * Draws the review of one level of the descent: the player's route beside a shortest one, and the
 * mistake that led to each wound.
 */
import type { Child } from "hono/jsx";
import type { DescentFigures } from "../../../engine/amulet/descent/rules/figures.ts";
import type { DescentDecision } from "../../../engine/amulet/descent/coach/review.ts";
import { REVIEWED_MOVES, woundsOf } from "../../../engine/amulet/levels/mistakes.ts";
import { takeTurn } from "../../../engine/amulet/descent/rules/turn.ts";
import { readView } from "../../../engine/amulet/levels/view.ts";
import type { DescentView } from "../../../engine/amulet/descent/rules/view.ts";
import type { Direction, Point } from "../../../engine/grid.ts";
import { counted } from "../../../engine/text.ts";
import { StillBoard } from "../../components/tile_board.tsx";
import { StageTabs } from "../../components/review_links.tsx";
import type { ReviewProps } from "../../screen.ts";
import { Wound } from "../levels/wound.tsx";
import { tilesOf } from "./board.ts";
import { MoveNames } from "./move_names.tsx";

type Step = Pick<DescentDecision, "key" | "x" | "y" | "struck" | "wounds">;

/** Plays the moves of `way` from `view`, and returns where each one ends. */
function stepsOf(
  figures: DescentFigures,
  view: DescentView,
  way: readonly Direction[],
): Step[] {
  const { level, position } = readView(figures, view);
  let latest = position;
  return way.map((key) => {
    const turn = latest = takeTurn(level, latest, key)!;
    return { key, ...figures.grid.pointOf(turn.at), struck: Boolean(turn.struck), wounds: 0 };
  });
}

interface WayProps {
  readonly figures: DescentFigures;
  readonly from: DescentView;
  readonly steps: readonly Step[];
  readonly class: "taken" | "shortest";
}

/**
 * Draws a route as a line over the board. The line drifts across its tiles as it goes, so that a
 * route which doubles back does not cover itself.
 */
function RouteLine({ figures: { grid }, from, steps, class: className }: WayProps): Child {
  function placeOf({ x, y }: Point, index: number): string[] {
    const drift = 0.35 + 0.3 * index / Math.max(steps.length, 12);
    return [x, y].map((value) => (value + drift).toFixed(2));
  }
  const marks = steps.map((step, index) => {
    const [cx, cy] = placeOf(step, index + 1);
    return [
      step.wounds > 0 && <circle class="wounded" cx={cx} cy={cy} r=".3" />,
      step.struck && <circle cx={cx} cy={cy} r=".15" />,
    ];
  });
  return (
    <svg class={className} viewBox={`0 0 ${grid.width} ${grid.height}`} aria-hidden="true">
      <polyline points={[from, ...steps].map(placeOf).join(" ")} />
      {marks}
    </svg>
  );
}

function WayFigure({ children, ...props }: WayProps & { children: Child }): Child {
  const { figures, from, steps } = props;
  const tiles = tilesOf(figures, { ...from, last: null, hint: null });
  return (
    <figure class="way">
      <div>
        <StillBoard width={figures.grid.width} label={`Level ${from.level}`} tiles={tiles} />
        <RouteLine {...props} />
      </div>
      <figcaption>
        {children} <MoveNames keys={steps.map(({ key }) => key)} />.
      </figcaption>
    </figure>
  );
}

interface ComparisonProps {
  readonly figures: DescentFigures;
  /** Consecutive moves. The first must have its `view`. */
  readonly moves: readonly DescentDecision[];
  readonly sealed: boolean;
  readonly children: Child;
}

/**
 * Draws the player's moves from a position, beside a shortest unhurt route from the same position.
 */
function RouteComparison({ figures, moves, sealed, children }: ComparisonProps): Child {
  const [{ view, way }] = moves;
  const shared = { figures, from: view! };
  return (
    <div class="ways">
      <WayFigure {...shared} steps={moves} class="taken">{children}</WayFigure>
      {way && !sealed && (
        <WayFigure {...shared} steps={stepsOf(figures, view!, way)} class="shortest">
          A shortest unhurt way takes {counted(way.length, "move")}:
        </WayFigure>
      )}
    </div>
  );
}

export function DescentReview(figures: DescentFigures, props: ReviewProps<DescentDecision>): Child {
  const { runId, sealed, stage, stages, review: { decisions } } = props;
  const tabs = <StageTabs noun="Level" stage={stage} stages={stages} />;
  if (decisions.length === 0) return [tabs, <p class="quiet">You made no move on this level.</p>];

  const walked = decisions.slice(0, REVIEWED_MOVES);
  const wounds = woundsOf(decisions).map((moves) => (
    <Wound
      moves={moves}
      runId={runId}
      sealed={sealed}
      draw={() => (
        <RouteComparison figures={figures} moves={moves} sealed={sealed}>
          Your way from there cost {counted(moves.at(-1)!.wounds, "wound")}:
        </RouteComparison>
      )}
    />
  ));
  return (
    <>
      {tabs}
      <RouteComparison figures={figures} moves={walked} sealed={sealed}>
        Your {walked.length === REVIEWED_MOVES && "first "}
        {counted(walked.length, "move")}, where par is {walked[0].view!.par}:
      </RouteComparison>
      <p class="quiet">
        The monsters are drawn where they began. A dot is a blow, and a red ring a wound.
        {sealed && " Shortest ways are shown once the contest has closed."}
      </p>
      {wounds}
    </>
  );
}
