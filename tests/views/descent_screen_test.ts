/** The descent by ear: what is spoken is enough to rebuild the level, and so to cross it. */
import assert from "node:assert/strict";
import { DESCENT_1 } from "../../engine/amulet/descent/rules/figures.ts";
import { describeNewKinds } from "../../views/amulet/levels/words.ts";
import { levelsOf } from "../support/games/descent.ts";
import { deal, editionOf, see } from "../support/games/runs.ts";

const { screen } = editionOf({ game: "amulet", mode: "descent", version: 1 });

/** Draws a level from its words alone, given where the player stands. */
function drawFromWords({ x, y }, words) {
  const rows = Array.from({ length: 5 }, () => Array(16).fill("."));
  const stepsOf = (text, back, on) =>
    Number(new RegExp(`(\\d+) (?:rows? )?${on}`).exec(text)?.[1] ?? 0) -
    Number(new RegExp(`(\\d+) (?:rows? )?${back}`).exec(text)?.[1] ?? 0);
  const glyphs = {
    rat: "r",
    orc: "o",
    jackal: "d",
    kobold: "k",
    ghost: "G",
    Stairs: ">",
    Amulet: '"',
  };
  for (const [, name, offset] of words.matchAll(/(\w+) (\d[^.;]*)/g)) {
    if (!glyphs[name]) continue;
    rows[y + stepsOf(offset, "north", "south")][x + stepsOf(offset, "west", "east")] = glyphs[name];
  }
  for (const [, row, walls] of words.matchAll(/(Your row|\d rows? \w+): walls ([^.]*)/g)) {
    for (const steps of walls.match(/\d+/g)) {
      rows[y + stepsOf(row, "north", "south")][x + +steps] = "#";
    }
  }
  rows[y][x] = "@";
  return rows.map((row) => row.join(""));
}

Deno.test("what is read out on arrival places every wall, monster and way out", () => {
  for (const view of [0, 1, 2].flatMap(levelsOf)) {
    assert.deepEqual(
      drawFromWords(view, `${screen.nearby(view, {})} ${screen.surroundings(view)}`),
      view.rows,
    );
  }
});

Deno.test("each move speaks the sides, the keys that hurt, and who is awake", () => {
  const view = see(deal("amulet", "descent", "", { setup: "@o.> / ..k. / awake" }));
  assert.equal(
    screen.nearby(view, {}),
    "North wall. West wall. South floor, hurts. East orc. " +
      "Awake: orc 1 east; kobold 2 east and 1 south. Stairs 3 east.",
  );
});

Deno.test("each kind is introduced on the level where it is first met", () => {
  const introduced = levelsOf(0).map((view) =>
    /^The (\w+)/.exec(describeNewKinds(DESCENT_1, view))?.[1]
  );
  assert.deepEqual(introduced.filter(Boolean), ["rat", "orc", "kobold", "jackal", "ghost"]);
});
