/** The list of screens, one for each game, in the menu's order. */
import { amuletScreen } from "./amulet.tsx";
import { dungeonScreen } from "./dungeon/screen.tsx";
import type { Screen } from "./screen.ts";
import { wumpusScreen } from "./wumpus/screen.tsx";

export const SCREENS: readonly Screen[] = [dungeonScreen, wumpusScreen, amuletScreen];

export function screenOf(run: { readonly game: string }): Screen {
  const screen = SCREENS.find(({ game }) => game === run.game);
  if (!screen) throw new Error(`No screen draws ${run.game}.`);
  return screen;
}

/** `Hunt the Wumpus, lettered`. */
export function titleOf(run: { game: string; mode: string; day?: string | null }): string {
  const { title, modes } = screenOf(run);
  if (run.day) return `${title}, daily of ${run.day}`;
  return Object.keys(modes).length > 1 ? `${title}, ${run.mode}` : title;
}
