/**
 * The operator's commands. Each method runs one command, and returns the text that reports the
 * result.
 */
import { beginDeletion, finishDeletion, finishDeletions } from "../app/players/deletion.ts";
import { withNameRemoved } from "../app/players/names.ts";
import { announceToRaces } from "../app/players/profile.ts";
import { stakesOf } from "../app/purposes/mod.ts";
import { removeRace } from "../app/races/races.ts";
import { removeScore } from "../app/runs/removal.ts";
import type { Catalog } from "../engine/catalog.ts";
import { counted, listed } from "../engine/text.ts";
import { type Environment, readPath } from "../setup/environment.ts";
import { SetupError } from "../setup/errors.ts";
import { describeLocation, readLocation } from "../setup/location.ts";
import { type Intent, openDatabase } from "../setup/open_database.ts";
import { getRace } from "../store/contests/races.ts";
import { isAnotherPrograms } from "../store/dump.ts";
import type { Database } from "../store/kv/database.ts";
import { OBSOLETE_PREFIXES } from "../store/old_formats/upgrade.ts";
import { getPlayer, updatePlayer } from "../store/players/players.ts";
import { buildMissingSummaries } from "../store/ranking/summaries.ts";
import type { RunRecord } from "../store/records/runs.ts";
import { getRun } from "../store/runs/runs.ts";
import { openBackup, sourceOf } from "./backup/file.ts";
import { checkBackup, type Contents } from "./backup/reader.ts";
import { restore } from "./backup/restore.ts";
import { checkReplaceable, findTarget } from "./backup/target.ts";
import { backup } from "./backup/writer.ts";
import type { Progress } from "./progress.ts";
import { prune } from "./prune.ts";
import { readStats, statsTable } from "./stats.ts";
import { verify } from "./verify.ts";

function describeContents({ players, runs }: Contents): string {
  return `It holds ${counted(players, "player")} and ${counted(runs, "run")}.`;
}

function describeFinished(deletions: number): string {
  return `Finished deleting ${counted(deletions, "player")} whose deletion had been cut off.`;
}

/** The id in what the operator pasted: an id by itself, or any link under `/runs` or `/races`. */
function idIn(typed: string, section: "runs" | "races"): string {
  const text = typed.trim().toLowerCase().replace(/^[<"'(]|[>"').,]+$/g, "");
  return new RegExp(`(?:^|/${section}/)(\\w+)(?:$|[/?#])`).exec(text)?.[1] ?? "";
}

async function findRun(db: Database, typed: string): Promise<RunRecord> {
  const record = await getRun(db, idIn(typed, "runs"));
  if (!record) throw new SetupError(`There is no run ${typed}.`);
  return record;
}

/**
 * Returns the id of a run's player or of a race's maker. It is null if the maker has been deleted,
 * and undefined if there is no such run or race.
 */
async function findPlayerId(db: Database, typed: string): Promise<string | null | undefined> {
  return (await getRun(db, idIn(typed, "runs")))?.owner ??
    (await getRace(db, idIn(typed, "races")))?.maker;
}

function noSuchPlayer(typed: string, id: string | null | undefined): string {
  return id === undefined
    ? `There is no run or race ${typed}.`
    : `The player of ${typed} has been deleted.`;
}

export class Commands {
  #opened?: { readonly db: Database; readonly name: string };

  constructor(
    private readonly catalog: Catalog,
    private readonly env: Environment,
    private readonly progress: Progress,
  ) {}

  async #open(intent: Intent): Promise<Database> {
    const location = readLocation(this.env);
    if (location.kind === "memory") throw new SetupError("GLOAM_KV names no lasting database.");
    const db = await openDatabase(location, intent);
    this.#opened = { db, name: describeLocation(location) };
    if (intent !== "restore" && await isAnotherPrograms(db)) {
      throw new SetupError("This database holds another program's data, and none of Gloam's.");
    }
    return db;
  }

  /**
   * Closes the database, so that SQLite merges its `-wal` file. Returns the database's name, if one
   * was opened.
   */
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
    const summary = `Restored ${path}.\n${describeContents(contents)}`;
    if (contents.splitDailies.length === 0) return summary;
    throw new SetupError(
      `${summary}\nNothing is lost, but there are two different deals of ${
        listed(contents.splitDailies)
      }, as can happen while two releases share a database. Run verify for the runs affected.`,
    );
  }

  async verify(repair: boolean): Promise<string> {
    const db = await this.#open(repair ? "change" : "read");
    const { runs, entries, faults, repaired } = await verify(db, this.catalog, this.progress, {
      repair,
    });
    const summary =
      `Ranked runs replayed: ${runs}. Board entries checked: ${entries}. Faults: ${faults.length}.` +
      (repair ? ` Repaired: ${repaired}.` : "");
    if (faults.length > 0) throw new SetupError([...faults, summary].join("\n"));
    return summary;
  }

  async stats(days: number, asJson: boolean): Promise<string> {
    const stats = await readStats(await this.#open("read"), Date.now(), days, this.progress);
    return asJson ? JSON.stringify(stats, null, 2) : statsTable(stats);
  }

  async removeScore(run: string): Promise<string> {
    const db = await this.#open("change");
    const record = await findRun(db, run);
    // Do this even if the run is already practice, since an interrupted attempt may have left its
    // score.
    await removeScore({ db, catalog: this.catalog }, record.id);
    const counted = stakesOf(record, record.activeAt) !== "practice";
    return `Run ${record.id} ${counted ? "is now practice" : "was practice already"}.`;
  }

  async removeName(runOrRace: string): Promise<string> {
    const db = await this.#open("change");
    const id = await findPlayerId(db, runOrRace);
    const player = await getPlayer(db, id ?? undefined);
    if (!player) throw new SetupError(noSuchPlayer(runOrRace, id));
    const { name } = await updatePlayer(db, { player, isNew: false }, withNameRemoved);
    await announceToRaces(db, player.id);
    return `The player is now ${name}, and cannot type another name.`;
  }

  async removePlayer(runOrRace: string): Promise<string> {
    const db = await this.#open("change");
    const id = await findPlayerId(db, runOrRace);
    if (!id) {
      // An interrupted attempt may have deleted the run by which the player is named, so finish its
      // work.
      const finished = await finishDeletions({ db, catalog: this.catalog }, Date.now());
      const note = finished > 0 ? ` ${describeFinished(finished)}` : "";
      throw new SetupError(noSuchPlayer(runOrRace, id) + note);
    }
    await beginDeletion(db, id);
    const runs = await finishDeletion({ db, catalog: this.catalog }, id, Date.now());
    return `The player and all their runs are deleted.\nThey had ${counted(runs, "run")}.`;
  }

  async removeRace(typed: string): Promise<string> {
    const db = await this.#open("change");
    const race = await getRace(db, idIn(typed, "races"));
    if (!race) throw new SetupError(`There is no race ${typed}.`);
    const runs = await removeRace({ db, catalog: this.catalog }, race, Date.now());
    return `Race ${race.id} is deleted.\nIt had ${counted(runs, "run")}, now practice.`;
  }

  async prune(days: number, dryRun: boolean): Promise<string> {
    const db = await this.#open(dryRun ? "read" : "change");
    const finished = dryRun ? 0 : await finishDeletions({ db, catalog: this.catalog }, Date.now());
    if (!dryRun) {
      for (const prefix of OBSOLETE_PREFIXES) await db.clear(prefix);
      await buildMissingSummaries(db);
    }
    const options = { now: Date.now(), days, dryRun };
    const { runs, races, players } = await prune(db, this.catalog, options, this.progress);
    const counts = [
      counted(runs, "run"),
      ...races > 0 ? [counted(races, "race")] : [],
      ...players > 0 ? [counted(players, "player")] : [],
    ];
    const summary = `${dryRun ? "Would delete" : "Deleted"} ${listed(counts)}.`;
    return finished > 0 ? `${summary}\n${describeFinished(finished)}` : summary;
  }
}
