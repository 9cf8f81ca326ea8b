/**
 * The modules in `scripts/`, and what each needs. A page preloads every module that its scripts import,
 * so that the browser fetches them all at once. `tests/views/script_list_test.ts` checks this list
 * against the files.
 */

/** Each module's direct imports. */
export const IMPORTS = {
  clock: ["dom"],
  compass: ["dom"],
  controls: ["dom", "queue"],
  dom: [],
  drag: ["dom", "queue"],
  hash: ["dom"],
  keyboard: ["controls", "dom", "queue", "tiles"],
  page: ["dom"],
  pan: ["dom", "pointer", "tiles"],
  pointer: ["controls", "dom", "queue", "tiles"],
  queue: ["dom", "requests"],
  replay: ["dom", "queue"],
  requests: ["dom"],
  rivals: ["dom"],
  rooms: ["dom", "queue"],
  route: ["dom", "queue"],
  share: ["dom"],
  sides: ["compass", "controls", "dom", "pointer", "queue", "route"],
  tiles: ["controls", "dom", "queue"],
  walk: ["dom", "queue", "tiles"],
  watch: ["dom"],
} as const;

export type Script = keyof typeof IMPORTS;

/** The modules that call htmx. A page with none of them does not load it. */
export const HTMX_CALLERS: readonly Script[] = ["requests", "watch"];

/** These modules, followed by all that they import, directly or not. */
export function withImports(scripts: readonly Script[]): Script[] {
  const modules = new Set(scripts);
  // A set's loop also visits what is added during it.
  for (const name of modules) for (const imported of IMPORTS[name]) modules.add(imported);
  return [...modules];
}
