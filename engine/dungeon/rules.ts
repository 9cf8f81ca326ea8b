/**
 * The constants of the dungeon's rules, for bots. Programs outside this repository import this
 * path, so the path and its names must keep working. The server imports `rules/figures.ts`
 * directly.
 */
export { diceOn, DUNGEON_1, FLOOR, MODES } from "./rules/figures.ts";
