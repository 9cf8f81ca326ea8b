/** The operator's commands, for the games that this site has. */
import { CATALOG } from "./editions/mod.ts";
import { runCommandLine } from "./ops/command_line.ts";

Deno.exit(await runCommandLine(CATALOG, Deno.args));
