/** The operator's commands. They work on the database that `GLOAM_KV` names, while it serves too. */
import { parseArgs } from "node:util";
import { counted } from "../engine/text.ts";
import { openDatabase } from "../open_database.ts";
import { describeLocation, readLocation, reasonOf, SetupError } from "../settings.ts";
import type { Database } from "../store/database.ts";
import { deletePlayer, removeScore } from "../store/removal.ts";
import { getRun } from "../store/runs.ts";
import { backup } from "./backup.ts";
import { openHosted } from "./hosted.ts";
import { reportProgress } from "./progress.ts";
import { DEFAULT_DAYS, prune } from "./prune.ts";
import { checkBackup, fileSource } from "./backup_reader.ts";
import { restore } from "./restore.ts";
import { verify } from "./verify.ts";

const USAGE = `Usage: gloam [COMMAND]      (in a checkout: deno task COMMAND)

  serve                 Serve the games; the default (in a checkout: start)
  backup FILE           Write everything to FILE
  restore FILE          Check FILE, then load it into an empty database
  verify                Replay every ranked run, and check every board entry
  remove score RUN      Turn a run into practice; RUN is its id or its link
  remove player RUN     Delete the player of that run, with all their data
  prune [--days N] [--dry-run]
                        Delete practice and unfinished runs idle for N days (${DEFAULT_DAYS})

GLOAM_KV names the database. A hosted one also needs DENO_KV_ACCESS_TOKEN.`;

const progress = reportProgress(console.error);

/** Only a restore may make a new file: for the rest, a missing one is a mistyped name. */
async function open(purpose: "use" | "fill"): Promise<Database> {
  const location = readLocation(Deno.env.get);
  if (!location || location.kind === "memory") {
    throw new SetupError("GLOAM_KV names no lasting database.");
  }
  if (
    location.kind === "file" && purpose === "use" &&
    !await Deno.stat(location.path!).catch(() => false)
  ) {
    throw new SetupError(`There is no database at ${describeLocation(location)}.`);
  }
  const openKv = location.kind === "hosted" ? openHosted : undefined;
  return openDatabase(location, { openKv, restoring: purpose === "fill" });
}

async function remove(kind: string, run: string): Promise<string> {
  if (kind !== "score" && kind !== "player") {
    throw new SetupError(`remove takes score or player, not ${kind}.`);
  }
  const db = await open("use");
  const record = await getRun(db, /(?:^|\/runs\/)(\w+)(?:$|[/?#])/.exec(run.trim())?.[1] ?? "");
  if (!record) throw new SetupError(`There is no run ${run}.`);
  if (kind === "score") await removeScore(db, record.id);
  else await deletePlayer(db, record.owner);
  return kind === "score"
    ? `Run ${record.id} is now practice.`
    : "The player and all their runs are deleted.";
}

async function run(args: string[]): Promise<string> {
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
      await backup(await open("use"), rest[0], progress);
      return `Wrote ${rest[0]}.`;
    case "restore/1": {
      const source = fileSource(rest[0]);
      const checksum = await checkBackup(source, progress);
      await restore(await open("fill"), source, checksum, progress);
      return `Restored ${rest[0]}.`;
    }
    case "verify/0": {
      const { runs, entries, faults } = await verify(await open("use"), progress);
      const summary =
        `Ranked runs replayed: ${runs}. Board entries checked: ${entries}. Faults: ${faults.length}.`;
      if (faults.length > 0) throw new SetupError([...faults, summary].join("\n"));
      return summary;
    }
    case "remove/2":
      return remove(rest[0], rest[1]);
    case "prune/0": {
      const { days = String(DEFAULT_DAYS), "dry-run": dryRun = false } = values;
      if (!/^\d+$/.test(days)) throw new SetupError(`--days must be a whole number, not ${days}.`);
      const pruned = await prune(
        await open("use"),
        { now: Date.now(), days: +days, dryRun },
        progress,
      );
      return `${dryRun ? "Would delete" : "Deleted"} ${counted(pruned, "run")}.`;
    }
    default:
      throw new SetupError(`Cannot read the command "${args.join(" ")}".\n\n${USAGE}`);
  }
}

try {
  console.log(await run(Deno.args));
  Deno.exit(0);
} catch (error) {
  console.error(
    error instanceof SetupError ? error.message : `${Deno.args[0]} failed: ${reasonOf(error)}`,
  );
  Deno.exit(1);
}
