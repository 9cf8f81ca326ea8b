/** What each of the operator's commands does. Each gives the sentence that reports it. */
import type { Catalog } from "../engine/catalog.ts";
import { counted } from "../engine/text.ts";
import { type Environment, readPath } from "../setup/environment.ts";
import { SetupError } from "../setup/errors.ts";
import { describeLocation, readLocation } from "../setup/location.ts";
import { openDatabase, type Purpose } from "../setup/open_database.ts";
import type { Database } from "../store/database.ts";
import { isAnotherPrograms } from "../store/dump.ts";
import { withNameRemoved } from "../store/names.ts";
import { getPlayer, updatePlayer } from "../store/players.ts";
import type { RunRecord } from "../store/records.ts";
import { beginDeletion, finishDeletion, finishDeletions, removeScore } from "../store/removal.ts";
import { getRun } from "../store/runs.ts";
import { completeCensus } from "../store/scores.ts";
import { backup } from "./backup.ts";
import { checkBackup, type Contents } from "./backup_reader.ts";
import { openBackup, sourceOf } from "./backup_source.ts";
import { checkReplaceable, findTarget } from "./backup_target.ts";
import type { Progress } from "./progress.ts";
import { prune } from "./prune.ts";
import { restore } from "./restore.ts";
import { verify } from "./verify.ts";

function describeContents({ players, runs }: Contents): string {
  return `It holds ${counted(players, "player")} and ${counted(runs, "run")}.`;
}

function describeFinished(deletions: number): string {
  return `Finished deleting ${counted(deletions, "player")} whose deletion had been cut off.`;
}

/** The id in what the operator pasted: an id, or any link to a run. */
function runIdOf(typed: string): string {
  return /(?:^|\/runs\/)(\w+)(?:$|[/?#])/.exec(typed.trim().toLowerCase())?.[1] ?? "";
}

async function findRun(db: Database, typed: string): Promise<RunRecord> {
  const record = await getRun(db, runIdOf(typed));
  if (!record) throw new SetupError(`There is no run ${typed}.`);
  return record;
}

export class Commands {
  #opened?: { readonly db: Database; readonly name: string };

  constructor(
    private readonly catalog: Catalog,
    private readonly env: Environment,
    private readonly progress: Progress,
  ) {}

  async #open(purpose: Purpose): Promise<Database> {
    const location = readLocation(this.env);
    if (location.kind === "memory") throw new SetupError("GLOAM_KV names no lasting database.");
    const db = await openDatabase(location, purpose);
    this.#opened = { db, name: describeLocation(location) };
    if (purpose !== "restore" && await isAnotherPrograms(db)) {
      throw new SetupError("This database holds another program's data, and none of Gloam's.");
    }
    return db;
  }

  /** Closes the database, which leaves a file whole, and gives its name if one was opened. */
  close(): string | undefined {
    this.#opened?.db.close();
    return this.#opened?.name;
  }

  async backup(typed: string): Promise<string> {
    const path = readPath(this.env, "FILE", typed);
    const target = findTarget(path, readLocation(this.env));
    const db = await this.#open("read");
    await checkReplaceable(db, target);
    return `Wrote ${path}.\n${describeContents(await backup(db, target, this.progress))}`;
  }

  async restore(typed: string): Promise<string> {
    const path = readPath(this.env, "FILE", typed);
    using file = await openBackup(path);
    const contents = await checkBackup(sourceOf(file), this.progress);
    const unknown = contents.rulesets.find((ruleset) => !this.catalog.find(ruleset));
    if (unknown) {
      const { game, mode, version } = unknown;
      throw new SetupError(
        `This backup has version ${version} of ${game}, ${mode}, which needs a newer Gloam.`,
      );
    }
    await restore(
      await this.#open("restore"),
      this.catalog,
      sourceOf(file),
      contents.checksum,
      this.progress,
    );
    return `Restored ${path}.\n${describeContents(contents)}`;
  }

  async verify(): Promise<string> {
    const { runs, entries, faults } = await verify(
      await this.#open("read"),
      this.catalog,
      this.progress,
    );
    const summary =
      `Ranked runs replayed: ${runs}. Board entries checked: ${entries}. Faults: ${faults.length}.`;
    if (faults.length > 0) throw new SetupError([...faults, summary].join("\n"));
    return summary;
  }

  async removeScore(run: string): Promise<string> {
    const db = await this.#open("change");
    const { id, ranked, seat } = await findRun(db, run);
    // Also for a practice run, since this may be a second try after one that was cut off.
    await removeScore(db, this.catalog, id);
    return ranked || seat ? `Run ${id} is now practice.` : `Run ${id} was practice already.`;
  }

  async removeName(run: string): Promise<string> {
    const db = await this.#open("change");
    const player = await getPlayer(db, (await findRun(db, run)).owner);
    if (!player) throw new SetupError(`The player of run ${run} has been deleted.`);
    const { name } = await updatePlayer(db, { player, isNew: false }, withNameRemoved);
    return `The player is now ${name}, and cannot type another name.`;
  }

  async removePlayer(run: string): Promise<string> {
    const db = await this.#open("change");
    // If this is a second try, the first may have got as far as deleting the run that names them.
    const finished = await getRun(db, runIdOf(run)) ? 0 : await finishDeletions(db);
    if (finished > 0) throw new SetupError(`There is no run ${run}. ${describeFinished(finished)}`);
    const { owner } = await findRun(db, run);
    await beginDeletion(db, owner);
    const runs = await finishDeletion(db, owner);
    return `The player and all their runs are deleted.\nThey had ${counted(runs, "run")}.`;
  }

  async prune(days: number, dryRun: boolean): Promise<string> {
    const db = await this.#open(dryRun ? "read" : "change");
    const finished = dryRun ? 0 : await finishDeletions(db);
    if (!dryRun) await completeCensus(db);
    const { runs, races } = await prune(db, { now: Date.now(), days, dryRun }, this.progress);
    const summary = `${dryRun ? "Would delete" : "Deleted"} ${counted(runs, "run")}${
      races > 0 ? ` and ${counted(races, "race")}` : ""
    }.`;
    return finished > 0 ? `${summary}\n${describeFinished(finished)}` : summary;
  }
}
