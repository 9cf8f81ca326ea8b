/** The instructions for the dungeon's puzzles and its climb. */
import type { Child } from "hono/jsx";
import { Keys, ModeLines } from "../../components/instructions.tsx";
import type { ModeLine } from "../../screen.ts";

export function PuzzleHelp({ modes }: { modes: readonly ModeLine[] }): Child {
  return (
    <>
      <p>
        Choose one hidden tile that is <b>certainly</b>{" "}
        safe. A tile that might hold a monster is a miss, so a guess gains nothing.
      </p>
      <p>
        A number counts the monsters on the eight tiles around it. "Unfound" counts the monsters
        that are not shown, and some puzzles need it. After each answer, step through the proof.
      </p>
      <ModeLines modes={modes} />
      <Keys
        rows={[
          ["WASD", "Choose a tile, or step through the proof; or the arrow keys"],
          ["Enter", "Answer with that tile; or Space, or tap it"],
          ["N", "Next puzzle"],
          ["H", "Give up this puzzle as a miss, and see the proof"],
        ]}
      />
      <p>
        Commands: <code>go X Y</code>, <code>next</code>, <code>hint</code>,{" "}
        <code>quit</code>. X is a tile's column and Y its row, from 0. In letters, <code>?</code>
        {" "}
        is a hidden tile and <code>E</code> a monster.
      </p>
    </>
  );
}
