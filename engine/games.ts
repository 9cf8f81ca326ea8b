/** The list of games. */
import { amulet } from "./amulet/mod.ts";
import { dungeon } from "./dungeon/mod.ts";
import type { Game } from "./game.ts";
import { wumpus } from "./wumpus/mod.ts";

/** Every version of every game. A new version goes after the old one, which stays playable. */
export const GAMES: readonly Game[] = [dungeon, wumpus, amulet];

/** The rules that a new run of this game gets. */
export function latestGame(id: string): Game | undefined {
  return GAMES.findLast((game) => game.id === id);
}

/** The rules that a run was dealt under. */
export function gameOf(run: { readonly game: string; readonly version: number }): Game {
  const game = GAMES.find(({ id, version }) => id === run.game && version === run.version);
  if (!game) throw new Error(`This Gloam has no version ${run.version} of ${run.game}.`);
  return game;
}
