/** Every edition, in the menu's order. A new version goes after the old one, which stays playable. */
import { DELVE_1 } from "../engine/amulet/delve/rules/figures.ts";
import { DESCENT_1 } from "../engine/amulet/descent/rules/figures.ts";
import { AMULET_1 } from "../engine/amulet/rules/figures.ts";
import { Catalog } from "../engine/catalog.ts";
import { DUNGEON_1 } from "../engine/dungeon/rules/figures.ts";
import { VAULTS_1 } from "../engine/dungeon/vault/rules/figures.ts";
import { FAIR_HUNT_1, WUMPUS_1 } from "../engine/wumpus/rules/figures.ts";
import {
  amuletEdition,
  amuletLessons,
  amuletPuzzleEdition,
  delveEdition,
  descentEdition,
} from "./amulet.ts";
import {
  dungeonEditions,
  dungeonLessons,
  dungeonPuzzleEditions,
  vaultEditions,
} from "./dungeon.ts";
import type { Edition, Listing, SiteCatalog } from "./edition.ts";
import { wumpusEditions, wumpusLessons } from "./wumpus.ts";

export const CATALOG: SiteCatalog = new Catalog<Listing, Edition>([
  ...dungeonEditions(1, DUNGEON_1),
  ...vaultEditions(1, VAULTS_1),
  ...dungeonPuzzleEditions(),
  ...wumpusEditions(1, WUMPUS_1, FAIR_HUNT_1),
  amuletEdition(1, AMULET_1),
  delveEdition(1, DELVE_1),
  descentEdition(1, DESCENT_1),
  amuletPuzzleEdition(DELVE_1),
  ...dungeonLessons(1, VAULTS_1.vault),
  ...wumpusLessons(1, WUMPUS_1),
  ...amuletLessons(1, DESCENT_1, DELVE_1),
]);
