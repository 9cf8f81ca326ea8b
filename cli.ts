/**
 * The operator's commands, for the games that this site has.
 *
 * The `gloam` task runs this with a small young generation for V8. A command holds little at once,
 * but V8 would otherwise let garbage fill some 100 MB more in a long one, and save no time by it.
 */
import { CATALOG } from "./editions/mod.ts";
import { runCommandLine } from "./ops/command_line.ts";

Deno.exit(await runCommandLine(CATALOG, Deno.args));
