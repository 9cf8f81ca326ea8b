/** What the peer needs of Gloam's engine. The benchmark bundles this, so that Node can run it. */
export { gameOf } from "../../engine/games.ts";
export { readMoves } from "../../engine/moves.ts";
export { playBatch, startRun, viewOf } from "../../engine/run.ts";
