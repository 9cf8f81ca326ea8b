/** The runtime's zlib, loaded on first use, since loading it takes half as long as starting Deno. */
import type * as Zlib from "node:zlib";

let zlib: typeof Zlib | undefined;

export function loadZlib(): typeof Zlib {
  // deno-lint-ignore no-process-global
  return zlib ??= process.getBuiltinModule("node:zlib");
}
