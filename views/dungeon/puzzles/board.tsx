/**
 * A puzzle's board. It is a table, and its hidden tiles are buttons while it waits for an answer, so
 * that a screen reader, a text browser and a page with no script can all read it and answer.
 */
import type { Child } from "hono/jsx";
import type { PuzzleView } from "../../../engine/dungeon/puzzles/position.ts";

function Tile(glyph: string, x: number, y: number, takesAnswer: boolean): Child {
  if (glyph === "E") return <td class="p-monster" aria-label="monster">E</td>;
  if (glyph !== "?") return <td class={`n${glyph}`}>{glyph}</td>;
  if (!takesAnswer) return <td>?</td>;
  return (
    <td>
      <button type="submit" name="moves" value={`go ${x} ${y}`} aria-label={`Hidden ${x},${y}`}>
        ?
      </button>
    </td>
  );
}

export function PuzzleBoard({ rows }: PuzzleView, takesAnswer: boolean): Child {
  return (
    <table class="tiles" aria-label="The board" translate="no">
      <tr>
        <td></td>
        {[...rows[0]].map((_, x) => <th>{x}</th>)}
      </tr>
      {rows.map((row, y) => (
        <tr>
          <th scope="row">{y}</th>
          {[...row].map((glyph, x) => Tile(glyph, x, y, takesAnswer))}
        </tr>
      ))}
    </table>
  );
}
