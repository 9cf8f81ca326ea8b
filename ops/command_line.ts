/** The operator's command line. It works on the database that `GLOAM_KV` names, while it serves too. */
import { parseArgs } from "node:util";
import type { Catalog } from "../engine/catalog.ts";
import { reasonOf, SetupError } from "../setup/errors.ts";
import { Commands } from "./commands.ts";
import { reportProgress } from "./progress.ts";
import { DEFAULT_DAYS } from "./prune.ts";

const USAGE = `Usage: gloam [COMMAND]      (in a checkout: deno task COMMAND)

  serve                 Serve the games; the default (in a checkout: start)
  backup FILE           Write everything to FILE: a new one, or an earlier backup
  restore FILE          Check FILE, then load it into an empty database; - is standard input
  verify                Replay every ranked run, and check every board entry
  remove score RUN      Turn a run into practice; RUN is its id or its link
  remove name RUN       Give the player of that run a given name, for good
  remove player RUN     Delete the player of that run, with all their data
  prune [--days N] [--dry-run]
                        Delete practice and unfinished runs idle for N days (${DEFAULT_DAYS})

GLOAM_KV names the database. A hosted one also needs GLOAM_KV_TOKEN.`;

/** Gives what to print. */
function run(commands: Commands, args: string[]): Promise<string> | string {
  const { positionals: [command, ...rest], values } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      "days": { type: "string" },
      "dry-run": { type: "boolean" },
      "help": { type: "boolean", short: "h" },
    },
  });
  if (values.help || command === "help") return USAGE;
  // Ignoring --dry-run would be the worst way to read it.
  if (command !== "prune" && Object.keys(values).length > 0) {
    throw new SetupError("Only prune takes --days and --dry-run.");
  }

  switch (`${command}/${rest.length}`) {
    case "backup/1":
      return commands.backup(rest[0]);
    case "restore/1":
      return commands.restore(rest[0]);
    case "verify/0":
      return commands.verify();
    case "remove/2":
      if (rest[0] === "score") return commands.removeScore(rest[1]);
      if (rest[0] === "name") return commands.removeName(rest[1]);
      if (rest[0] === "player") return commands.removePlayer(rest[1]);
      throw new SetupError(`remove takes score or player or name, not ${rest[0]}.`);
    case "prune/0": {
      const { days = String(DEFAULT_DAYS), "dry-run": dryRun = false } = values;
      if (!/^\d+$/.test(days)) throw new SetupError(`--days must be a whole number, not ${days}.`);
      return commands.prune(Number(days), dryRun);
    }
    default:
      throw new SetupError(`Cannot read the command "${args.join(" ")}".\n\n${USAGE}`);
  }
}

/** Runs one command, prints what came of it, and gives the code to exit with. */
export async function runCommandLine(catalog: Catalog, args: string[]): Promise<number> {
  const commands = new Commands(catalog, Deno.env.get, reportProgress(console.error));
  try {
    console.log(await run(commands, args));
    return 0;
  } catch (error) {
    console.error(
      error instanceof SetupError ? error.message : `${args[0]} failed: ${reasonOf(error)}`,
    );
    return 1;
  } finally {
    // On standard error, so that standard output is the result alone.
    const used = commands.close();
    if (used) console.error(`Database: ${used}`);
  }
}
