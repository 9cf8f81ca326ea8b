/** Imports a module on first use, at no cost to the server's start. */

/**
 * Returns a function that imports the module at `url`. Before Deno runs a program, it reads every
 * file that a dynamic import of a literal path leads to, even if it never runs. It cannot follow a
 * URL that is worked out at run time, and nor can the type checker, so a caller gives the path
 * twice: as `typeof import(PATH)`, and as `import.meta.resolve(PATH)`. `tests/structure_test.ts`
 * checks that the two agree.
 */
export function lazyModule<Module>(url: string): () => Promise<Module> {
  // Even for a module that is loaded, an import goes through Deno's loader and waits its turn there.
  let loading: Promise<Module> | undefined;
  return () => loading ??= import(url);
}
