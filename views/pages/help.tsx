/** The help for every game, and the hidden page of test commands. */
import { TEST_RANGES } from "../../engine/dungeon/refusals.ts";
import { grouped } from "../format.ts";
import { Start } from "../forms.tsx";
import type { Page } from "../layout.tsx";
import { Table } from "../parts.tsx";
import { SCREENS } from "../screens.ts";

export function helpPage(): Page {
  return {
    title: "Help",
    body: (
      <div class="prose">
        <h1>Help</h1>
        <p>
          Every move is saved as you make it, so you can close the page and carry on later. A run is
          ranked unless you chose its seed or took a hint. Commands can be chained with semicolons.
          When a run ends, <kbd>N</kbd> starts another.
        </p>
        {SCREENS.map((screen) => (
          <section>
            <h2>{screen.title}</h2>
            <screen.Help />
          </section>
        ))}
        <h2>Bots</h2>
        <p>
          Programs play through a <a href="/api/openapi.json">JSON API</a>, on boards of their own.
        </p>
        <h2>Credits</h2>
        <p>
          Gregory Yob invented Hunt the Wumpus in 1972. Minesweeper Dungeon is after the game by
          Jackson Leung and Fong Cheuk Ting. Amulet is after a code-golf challenge, in homage to
          NetHack and its DevTeam.
        </p>
      </div>
    ),
  };
}

const EFFECTS: Readonly<Record<keyof typeof TEST_RANGES, string>> = {
  hp: "Sets hp, raising max hp if needed. 0 ends the run.",
  max_hp: "Sets max hp, lowering hp if needed.",
  x: "Moves you to that column. The tile becomes empty, with no effect or score.",
  y: "Moves you to that row, in the same way.",
  floor: "Sets the floor number. This level and its dice stay; the next is N + 1.",
  score: "Sets the score.",
};

export function testModePage(): Page {
  return {
    title: "Test mode",
    body: (
      <div class="prose">
        <h1>Test mode</h1>
        <p>
          Type these on the command line of a dungeon run. Any of them makes the run practice, and a
          daily refuses them until its day has closed.
        </p>
        <Table columns={["Command", "N", "Effect"]}>
          <tr>
            <td>
              <code>@reveal</code>
            </td>
            <td></td>
            <td>Reveals the whole floor, with no ambush and no score.</td>
          </tr>
          {Object.entries(TEST_RANGES).map(([name, [min, max]]) => (
            <tr>
              <td>
                <code>@{name} N</code>
              </td>
              <td>{min} to {grouped(max)}</td>
              <td>{EFFECTS[name as keyof typeof EFFECTS]}</td>
            </tr>
          ))}
        </Table>
        <Start order={{ game: "dungeon", seed: "test" }} primary>Start a practice run</Start>
      </div>
    ),
  };
}
