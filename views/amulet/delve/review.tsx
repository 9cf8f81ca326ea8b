/**
 * Draws the review of one level of the delve: each mistake, and then the whole level, with the
 * player's line played out beside a better one.
 */
import type { Child } from "hono/jsx";
import type { DelveDecision, Way } from "../../../engine/amulet/delve/coach/review.ts";
import { describeMove } from "../../../engine/amulet/delve/rules/describe_moves.ts";
import type { DelveFigures } from "../../../engine/amulet/delve/rules/figures.ts";
import type { DelveView } from "../../../engine/amulet/delve/rules/view.ts";
import { woundsOf } from "../../../engine/amulet/levels/mistakes.ts";
import { counted } from "../../../engine/text.ts";
import { TryAgain } from "../../components/forms.tsx";
import { StageTabs } from "../../components/review_links.tsx";
import type { ReviewProps } from "../../screen.ts";
import { Wound } from "../levels/wound.tsx";
import { PlayedLine } from "./played_line.tsx";

/** Each move puts a board in the page, so no more of the player's line than this is played out. */
const MOST_MOVES_SHOWN = 60;

interface ComparisonProps {
  readonly figures: DelveFigures;
  readonly id: string;
  /** The player's moves. The first must have its `view`. */
  readonly moves: readonly DelveDecision[];
  /** The line to show beside the player's, if there is one. */
  readonly way: Way | undefined;
}

function LineComparison({ figures, id, moves, way }: ComparisonProps): Child {
  const [{ view, movesBefore }] = moves;
  // Late in a very long level the review leaves moves out, and a line cannot be played past a gap.
  const shown = moves.slice(0, MOST_MOVES_SHOWN)
    .filter((move, index) => move.movesBefore === movesBefore + index);
  const wounds = moves.reduce((sum, { wounds }) => sum + wounds, 0);
  const shared = { figures, from: view! };
  return (
    <>
      <div class="played-lines">
        <PlayedLine {...shared} id={`${id}-yours`} moves={shown.map(({ move }) => move)}>
          Yours: {wounds > 0 ? counted(wounds, "wound") : counted(moves.length, "move")}
        </PlayedLine>
        {way && (
          <PlayedLine {...shared} id={`${id}-better`} moves={way.moves} better>
            {way.isShortest ? "Shortest" : "Unhurt"}: {counted(way.moves.length, "move")}
          </PlayedLine>
        )}
      </div>
      {shown.length < moves.length && (
        <p class="quiet">
          Your line is cut after {counted(shown.length, "move")}. The replay has it all.
        </p>
      )}
    </>
  );
}

/** Draws the move that lost the level, and the lines that follow from it and from a better move. */
function Mistake(
  { figures, moves, sealed }: Pick<ComparisonProps, "figures" | "moves"> & { sealed: boolean },
): Child {
  const [{ turn, move, way }] = moves;
  const better = sealed ? undefined : way;
  const result = moves.length === 1 ? "were wounded at once" : "a wound followed";
  return (
    <>
      <p>
        You played <b>{describeMove(move)}</b>, and {result}.{" "}
        {better && ["The way out began with ", <b>{describeMove(better.moves[0])}</b>, "."]}
      </p>
      <LineComparison figures={figures} id={`turn-${turn}`} moves={moves} way={better} />
    </>
  );
}

/** Links to the earlier levels on which the player was wounded, since a review opens on the last. */
function EarlierWounds({ crossed }: DelveView): Child {
  const links = crossed.flatMap(({ wounds }, at) =>
    wounds > 0 ? <a href={`?floor=${at + 1}`}>{counted(wounds, "wound")} on level {at + 1}</a> : []
  );
  return links.length > 0 && <p>Earlier: {links.map((link, at) => [at > 0 && ", ", link])}.</p>;
}

export function DelveReview(figures: DelveFigures, props: ReviewProps<DelveDecision>): Child {
  const { runId, sealed, stage, stages, review: { decisions } } = props;
  const tabs = <StageTabs noun="Level" stage={stage} stages={stages} />;
  if (decisions.length === 0) return [tabs, <p class="quiet">You made no move on this level.</p>];

  const [{ view, way, turn }] = decisions;
  return (
    <>
      {tabs}
      {EarlierWounds(view!)}
      <p class="quiet">
        Step through a line with Next, or Tab to it and use the arrow keys.
        {sealed && " Better lines are shown once the contest has closed."}
      </p>
      {woundsOf(decisions).map((moves) => (
        <Wound
          moves={moves}
          runId={runId}
          sealed={sealed}
          draw={() => <Mistake figures={figures} moves={moves} sealed={sealed} />}
        />
      ))}
      <h3>The whole level, where par is {view!.par}</h3>
      <LineComparison
        figures={figures}
        id="level"
        moves={decisions}
        way={sealed ? undefined : way}
      />
      <TryAgain runId={runId} sealed={sealed} turn={turn} />
    </>
  );
}
