/** The part of a review, of the descent or the delve, that is about one wound. */
import type { Child } from "hono/jsx";
import type { LevelDecision } from "../../../engine/amulet/levels/mistakes.ts";
import { counted } from "../../../engine/text.ts";
import { TryAgain } from "../../components/forms.tsx";
import { TurnLink } from "../../components/review_links.tsx";

interface WoundProps {
  /** The moves that led to the wound, as `woundsOf` returns them. */
  readonly moves: readonly LevelDecision[];
  readonly runId: string;
  readonly sealed: boolean;
  /** Draws the mistake. It is called only if one was found. */
  readonly draw: () => Child;
}

/** Draws one wound. It is headed by the turn of the mistake behind it, or else by its own turn. */
export function Wound({ moves, runId, sealed, draw }: WoundProps): Child {
  const [first, last] = [moves[0], moves.at(-1)!];
  if (first.verdict !== "mistake") {
    return (
      <>
        <h3>
          <TurnLink runId={runId} turn={last.turn} />: {counted(last.wounds, "wound")}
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
      {draw()}
      <TryAgain runId={runId} sealed={sealed} turn={first.turn} />
      {!sealed && <p class="quiet">Press Hint there to have the unhurt way drawn on the level.</p>}
    </>
  );
}
