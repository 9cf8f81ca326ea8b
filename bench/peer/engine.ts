/** What the peer needs of Gloam's engine. The benchmark bundles this, so that Node can run it. */
import { dungeonRules } from "../../engine/dungeon/rules/mod.ts";
import { DUNGEON_1 } from "../../engine/dungeon/rules/figures.ts";

export { readMoves } from "../../engine/moves.ts";
export { playBatch, startRun, viewOf } from "../../engine/run.ts";
export const rules = dungeonRules("classic", 1, DUNGEON_1);
