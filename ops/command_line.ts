/**
 * Parses the operator's command line. Commands use the database in `GLOAM_KV`, even while a server
 * is running.
 */
import { parseArgs } from "node:util";
import type { Catalog } from "../engine/catalog.ts";
import { reasonOf, SetupError } from "../setup/errors.ts";
import { Commands } from "./commands.ts";
import { reportProgress } from "./progress.ts";
import { DEFAULT_DAYS } from "./prune.ts";
import { DEFAULT_STATS_DAYS, MAX_STATS_DAYS } from "./stats.ts";

const USAGE = `Usage: gloam [COMMAND]      (in a checkout: deno task COMMAND)

  serve                 Serve the games; the default (in a checkout: start)
  backup FILE           Write everything to FILE: a new one, or an earlier backup
  restore FILE          Check FILE, then load it into an empty database; - is standard input
  verify [--repair]     Replay every ranked run, and check every board against the runs
  stats [--days N] [--json]
                        Count players, runs and races on each of the last N days (${DEFAULT_STATS_DAYS})
  remove score RUN      Turn a run into practice
  remove race RACE      Delete a race, and turn its runs into practice
  remove name RUN|RACE  Give that run's player, or that race's maker, a given name for good
  remove player RUN|RACE
                        Delete that player, with all their data
  prune [--days N] [--dry-run]
                        Delete practice, unfinished runs, races and empty players that have been
                        idle for N days (${DEFAULT_DAYS})

RUN and RACE are an id or a link.
GLOAM_KV names the database. A hosted one also needs GLOAM_KV_TOKEN.`;

/**
 * The commands that accept each option. Others reject it, since ignoring --dry-run would delete
 * data.
 */
const COMMANDS_BY_OPTION: Readonly<Record<string, readonly string[]>> = {
  "days": ["prune", "stats"],
  "dry-run": ["prune"],
  "json": ["stats"],
  "repair": ["verify"],
};

function readDays(text: string | undefined, byDefault: number): number {
  if (text === undefined) return byDefault;
  if (/^\d+$/.test(text)) return Number(text);
  throw new SetupError(`--days must be a whole number, not ${text}.`);
}

/** Runs the command that `args` names, and returns the text to print. */
function run(commands: Commands, args: string[]): Promise<string> | string {
  const { positionals: [command, ...rest], values } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      "days": { type: "string" },
      "dry-run": { type: "boolean" },
      "json": { type: "boolean" },
      "repair": { type: "boolean" },
      "help": { type: "boolean", short: "h" },
    },
  });
  if (values.help || command === "help") return USAGE;
  for (const option of Object.keys(values)) {
    const accepting = COMMANDS_BY_OPTION[option];
    if (accepting.includes(command)) continue;
    throw new SetupError(`Only ${accepting.join(" or ")} takes --${option}.`);
  }

  switch (`${command}/${rest.length}`) {
    case "backup/1":
      return commands.backup(rest[0]);
    case "restore/1":
      return commands.restore(rest[0]);
    case "verify/0":
      return commands.verify(values.repair ?? false);
    case "stats/0": {
      const days = readDays(values.days, DEFAULT_STATS_DAYS);
      if (days >= 1 && days <= MAX_STATS_DAYS) return commands.stats(days, values.json ?? false);
      throw new SetupError(`--days must be from 1 to ${MAX_STATS_DAYS}, not ${days}.`);
    }
    case "remove/2":
      if (rest[0] === "score") return commands.removeScore(rest[1]);
      if (rest[0] === "name") return commands.removeName(rest[1]);
      if (rest[0] === "player") return commands.removePlayer(rest[1]);
      if (rest[0] === "race") return commands.removeRace(rest[1]);
      throw new SetupError(`remove takes score or player or name or race, not ${rest[0]}.`);
    case "prune/0":
      return commands.prune(readDays(values.days, DEFAULT_DAYS), values["dry-run"] ?? false);
    default:
      throw new SetupError(`Cannot read the command "${args.join(" ")}".\n\n${USAGE}`);
  }
}

/** Runs one command, prints its result or its error, and returns the exit code. */
export async function runCommandLine(catalog: Catalog, args: string[]): Promise<number> {
  await catalog.loadAll();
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
