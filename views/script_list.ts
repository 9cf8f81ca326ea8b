/**
 * Lists the modules in `scripts/` and what each imports. A page preloads every module that its
 * scripts import, so that the browser fetches them all at once. `tests/views/script_list_test.ts`
 * checks this list against the files.
 */

/** Each module's direct imports. */
export const IMPORTS = {
  "arrivals": ["dom", "pointer"],
  "boards/cave_slides": ["dom"],
  "boards/compass": ["dom", "tiles"],
  "boards/cursor": ["dom"],
  "boards/pan": ["dom", "pointer", "taps"],
  "boards/preview": ["boards/sides", "dom", "keyboard", "pointer", "queue", "requests"],
  "boards/rooms": ["dom", "queue"],
  "boards/route": ["dom", "queue"],
  "boards/sides": ["controls", "dom", "pointer", "queue", "tiles"],
  "boards/walk": ["dom", "queue", "tiles"],
  "clock": ["dom"],
  "controls": ["dom", "queue"],
  "dom": [],
  "hash": ["dom"],
  "keyboard": ["controls", "dom", "queue", "tiles"],
  "page": ["dom"],
  "pointer": ["controls", "dom", "queue", "tiles"],
  "queue": ["dom", "requests"],
  "races/lobby": ["dom"],
  "races/rivals": ["dom"],
  "races/wall": ["dom"],
  "reading": ["dom", "queue"],
  "refocus": ["dom", "queue"],
  "replay": ["dom", "queue"],
  "requests": ["dom"],
  "share": ["dom"],
  "sound": ["dom"],
  "taps": ["controls", "dom", "pointer", "queue", "tiles"],
  "tiles": ["controls", "dom", "queue"],
  "watch": ["dom"],
} as const;

export type Script = keyof typeof IMPORTS;

/** The modules that call htmx. A page with none of them does not load it. */
export const HTMX_CALLERS: readonly Script[] = ["races/rivals", "races/wall", "requests", "watch"];

/** Returns `scripts`, followed by every module that they import, directly or not. */
export function withImports(scripts: readonly Script[]): Script[] {
  const modules = new Set(scripts);
  // Iterating over a Set also visits the items that are added meanwhile.
  for (const name of modules) for (const imported of IMPORTS[name]) modules.add(imported);
  return [...modules];
}
