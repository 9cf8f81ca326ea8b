/** A version 2 of the dungeon that only tests have: another grid, and one more kind of tile. */
import { dungeonEditions } from "../../../editions/dungeon.ts";
import { CATALOG } from "./editions.ts";
import { Catalog } from "../../../engine/catalog.ts";
import { DUNGEON_1 } from "../../../engine/dungeon/rules/figures.ts";
import { Grid } from "../../../engine/grid.ts";

const shrine = {
  glyph: "S",
  name: "shrine",
  effect: "heals you whole",
  item: "left",
  countOn: () => 2,
  walkInto({ state, messages }) {
    state.hp = state.maxHp;
    messages.push("You rest at the shrine.");
    return "step";
  },
};

const DUNGEON_2 = { ...DUNGEON_1, grid: Grid.of(16, 14), tiles: [...DUNGEON_1.tiles, shrine] };

const second = await new Catalog(dungeonEditions(2, DUNGEON_2)).loadAll();

export const WITH_DUNGEON_2 = new Catalog([...CATALOG.editions, ...second]);
