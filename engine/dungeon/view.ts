/**
 * The player's view of the dungeon, for bots. Programs outside this repository import this path, so
 * the path and its names must keep working. The server imports `rules/view.ts` directly.
 */
export { type DungeonView, type Foe, viewDungeon, viewFloor } from "./rules/view.ts";
