/** The review of a level: the player's way beside a shortest one, and the move behind each wound. */
import type { Child } from "hono/jsx";
import type { DescentFigures } from "../../../engine/amulet/descent/rules/figures.ts";
import {
  type DescentDecision,
  REVIEWED_MOVES,
} from "../../../engine/amulet/descent/coach/review.ts";
import { takeTurn } from "../../../engine/amulet/descent/rules/turn.ts";
import { type DescentView, readView } from "../../../engine/amulet/descent/rules/view.ts";
import type { Direction, Point } from "../../../engine/grid.ts";
import { counted } from "../../../engine/text.ts";
import { TryAgain } from "../../components/forms.tsx";
import { StillBoard } from "../../components/tile_board.tsx";
import { StageTabs, TurnLink } from "../../components/review_links.tsx";
import type { ReviewProps } from "../../screen.ts";
import { tilesOf } from "./board.ts";
import { Moves } from "./move_names.tsx";

type Stride = Pick<DescentDecision, "key" | "x" | "y" | "struck" | "wounds">;

function stridesOf(
  figures: DescentFigures,
  view: DescentView,
  way: readonly Direction[],
): Stride[] {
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
  readonly strides: readonly Stride[];
  readonly class: "taken" | "shortest";
}

/** A line over the board. It drifts across its tiles, so that a way which doubles back can be followed. */
function Trail({ figures: { grid }, from, strides, class: className }: WayProps): Child {
  function placeOf({ x, y }: Point, index: number): string[] {
    const drift = 0.35 + 0.3 * index / Math.max(strides.length, 12);
    return [x, y].map((value) => (value + drift).toFixed(2));
  }
  const marks = strides.map((stride, index) => {
    const [cx, cy] = placeOf(stride, index + 1);
    return [
      stride.wounds > 0 && <circle class="wounded" cx={cx} cy={cy} r=".3" />,
      stride.struck && <circle cx={cx} cy={cy} r=".15" />,
    ];
  });
  return (
    <svg class={className} viewBox={`0 0 ${grid.width} ${grid.height}`} aria-hidden="true">
      <polyline points={[from, ...strides].map(placeOf).join(" ")} />
      {marks}
    </svg>
  );
}

function WayFigure({ children, ...props }: WayProps & { children: Child }): Child {
  const { figures, from, strides } = props;
  const tiles = tilesOf(figures, { ...from, last: null, hint: null });
  return (
    <figure class="way">
      <div>
        <StillBoard width={figures.grid.width} label={`Level ${from.level}`} tiles={tiles} />
        <Trail {...props} />
      </div>
      <figcaption>
        {children} <Moves keys={strides.map(({ key }) => key)} />.
      </figcaption>
    </figure>
  );
}

interface PairProps {
  readonly figures: DescentFigures;
  /** The moves from a position that the review kept. */
  readonly moves: readonly DescentDecision[];
  readonly sealed: boolean;
  readonly children: Child;
}

/** What the player did from a position, beside a shortest unhurt way from it. */
function Pair({ figures, moves, sealed, children }: PairProps): Child {
  const [{ view, way }] = moves;
  const shared = { figures, from: view! };
  return (
    <div class="ways">
      <WayFigure {...shared} strides={moves} class="taken">{children}</WayFigure>
      {way && !sealed && (
        <WayFigure {...shared} strides={stridesOf(figures, view!, way)} class="shortest">
          A shortest unhurt way takes {counted(way.length, "move")}:
        </WayFigure>
      )}
    </div>
  );
}

/** For each wound, the moves from its mistake on. One that followed from an earlier wound has none. */
function woundsOf(decisions: readonly DescentDecision[]): DescentDecision[][] {
  let first = 0;
  return decisions.flatMap(({ verdict, wounds }, at) => {
    if (verdict === "mistake") first = at;
    if (wounds === 0) return [];
    const moves = decisions.slice(first, at + 1);
    first = at + 1;
    return [moves];
  });
}

/** A wound has one number: the turn of the mistake behind it, or if there was none, of the move that took it. */
function Wound(
  { figures, moves, runId, sealed }: Omit<PairProps, "children"> & { runId: string },
): Child {
  const [first, last] = [moves[0], moves.at(-1)!];
  const wounds = counted(last.wounds, "wound");
  if (first.verdict !== "mistake") {
    return (
      <>
        <h3>
          <TurnLink runId={runId} turn={last.turn} />: {wounds}
        </h3>
        <p>No unhurt way was found since the last wound, or the level's start.</p>
      </>
    );
  }
  return (
    <>
      <h3>
        <TurnLink runId={runId} turn={first.turn} /> was your last {first.unproved && "known "}
        chance to get through unhurt
      </h3>
      <Pair figures={figures} moves={moves} sealed={sealed}>
        Your way from there cost {wounds}:
      </Pair>
      <TryAgain runId={runId} sealed={sealed} turn={first.turn} />
      {!sealed && <p class="quiet">Press Hint there to have the unhurt way drawn on the level.</p>}
    </>
  );
}

export function DescentReview(figures: DescentFigures, props: ReviewProps<DescentDecision>): Child {
  const { runId, sealed, stage, stages, review: { decisions } } = props;
  const tabs = <StageTabs noun="Level" stage={stage} stages={stages} />;
  if (decisions.length === 0) return [tabs, <p class="quiet">You made no move on this level.</p>];

  const walked = decisions.slice(0, REVIEWED_MOVES);
  const wounds = woundsOf(decisions).map((moves) => (
    <Wound figures={figures} moves={moves} runId={runId} sealed={sealed} />
  ));
  return (
    <>
      {tabs}
      <Pair figures={figures} moves={walked} sealed={sealed}>
        Your {walked.length === REVIEWED_MOVES && "first "}
        {counted(walked.length, "move")}, where par is {walked[0].view!.par}:
      </Pair>
      <p class="quiet">
        The monsters are drawn where they began. A dot is a blow, and a red ring a wound.
        {sealed && " Shortest ways are shown once the contest has closed."}
      </p>
      {wounds}
    </>
  );
}
