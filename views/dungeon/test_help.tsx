/** Describes the dungeon's test commands, for the unlisted page at which they are documented. */
import type { Child } from "hono/jsx";
import { type Setting, SETTINGS, testRangesOf } from "../../engine/dungeon/rules/refusals.ts";
import type { Figures } from "../../engine/dungeon/rules/state.ts";
import { Start } from "../components/forms.tsx";
import { Table } from "../components/tables.tsx";
import { grouped } from "../format.ts";

const EFFECTS: Readonly<Record<Setting, string>> = {
  hp: "Sets hp, raising max hp if needed. 0 ends the run.",
  max_hp: "Sets max hp, lowering hp if needed.",
  x: "Moves you to that column. The tile becomes empty, with no effect or score.",
  y: "Moves you to that row, in the same way.",
  floor: "Sets the floor number. This level and its dice stay; the next is N + 1.",
  score: "Sets the score.",
};

export function TestHelp({ figures }: { figures: Figures }): Child {
  const ranges = testRangesOf(figures);
  return (
    <>
      <p>
        Type these on the command line of a dungeon run. Any of them makes the run practice, and a
        daily refuses them until its day has closed. A vault takes only <code>@reveal</code> and
        {" "}
        <code>@hp</code>.
      </p>
      <Table columns={["Command", "N", "Effect"]}>
        <tr>
          <td>
            <code>@reveal</code>
          </td>
          <td></td>
          <td>Reveals the whole floor, with no ambush and no score.</td>
        </tr>
        {SETTINGS.map((name) => (
          <tr>
            <td class="figure">
              <code>@{name} N</code>
            </td>
            <td>{ranges[name][0]} to {grouped(ranges[name][1])}</td>
            <td>{EFFECTS[name]}</td>
          </tr>
        ))}
      </Table>
      <div class="row">
        <Start request={{ game: "dungeon", seed: "test" }} primary>Start a practice run</Start>
      </div>
    </>
  );
}
