/** Reads a backup, and refuses one that is truncated, damaged or not a backup. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { contestOf, stakesOf } from "../../app/purposes/mod.ts";
import { nameOf } from "../../engine/catalog.ts";
import type { Ruleset } from "../../engine/game.ts";
import { SetupError } from "../../setup/errors.ts";
import { CONTEST, type Contest } from "../../store/records/contests.ts";
import type { StoredRecord } from "../../store/records/kind.ts";
import { PLAYER } from "../../store/records/players.ts";
import { RUN, type RunRecord } from "../../store/records/runs.ts";
import type { Progress } from "../progress.ts";
import { linesOf, MAX_LINE, type Source } from "./file.ts";
import { BACKUP_HEADER, Header, recordOfLine, Trailer } from "./format.ts";

/** The file is a backup, but it is incomplete or corrupt. */
export class DamagedBackup extends SetupError {}

const NOT_A_BACKUP =
  "This file is not a Gloam backup. If it is an archive other than gzip, unpack it first. " +
  "If it is a database, point GLOAM_KV at it.";

function parse(text: string): unknown {
  try {
    return text.length > MAX_LINE ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Yields each record of a backup, and returns its checksum. Damage may show only at the last line,
 * so read a backup to its end before acting on any of it.
 */
export async function* readBackup(
  bytes: AsyncIterable<Uint8Array>,
): AsyncGenerator<StoredRecord, string> {
  const hash = sha256.create();
  const encoder = new TextEncoder();
  let lineNumber = 0;
  let checksum: string | undefined;
  for await (const text of linesOf(bytes)) {
    const value = parse(text);
    if (checksum) {
      throw new DamagedBackup("The backup is damaged: something follows its last line.");
    }
    if (++lineNumber === 1) {
      if (!v.is(Header, value)) throw new SetupError(NOT_A_BACKUP);
      if (value.format > BACKUP_HEADER.format) {
        throw new SetupError(`This backup has format ${value.format}, which needs a newer Gloam.`);
      }
    } else if (v.is(Trailer, value)) {
      checksum = bytesToHex(hash.clone().digest());
      if (value.sha256 !== checksum || value.records !== lineNumber - 2) {
        throw new DamagedBackup("The backup is damaged: its checksum does not match its contents.");
      }
    } else {
      const record = recordOfLine(value);
      if (!record) throw new DamagedBackup(`The backup is cut or damaged at line ${lineNumber}.`);
      yield record;
    }
    hash.update(encoder.encode(`${text}\n`));
  }
  if (lineNumber === 0) throw new SetupError("This file is empty, and not a Gloam backup.");
  if (!checksum) throw new DamagedBackup(`The backup is cut short after line ${lineNumber}.`);
  return checksum;
}

export interface Contents {
  readonly checksum: string;
  readonly players: number;
  readonly runs: number;
  /** The game, mode and version of every run and contest in the backup, without repeats. */
  readonly rulesets: readonly Ruleset[];
  /**
   * The ids of daily challenges that were played on two different seeds. That can happen if two
   * releases share a database, and each of them starts the same day's challenge.
   */
  readonly splitDailies: readonly string[];
}

/** Returns the id and seed of a daily, if the record is that daily or a ranked run of it. */
function dailyDealOf({ key: [kind], value }: StoredRecord): [id: string, seed: string] | undefined {
  if (kind === CONTEST.name) {
    const contest = value as Contest;
    return contest.kind === "daily" ? [contest.id, contest.deal.seed] : undefined;
  }
  if (kind !== RUN.name) return undefined;
  const record = value as RunRecord;
  const contest = contestOf(record);
  return contest?.kind === "daily" && stakesOf(record, record.activeAt) === "ranked"
    ? [contest.id, record.run.seed]
    : undefined;
}

/**
 * Reads a whole backup and returns a summary of its contents. It throws if the backup is damaged.
 */
export async function checkBackup(source: Source, progress: Progress): Promise<Contents> {
  const records = readBackup(source());
  let [players, runs] = [0, 0];
  const rulesets = new Map<string, Ruleset>();
  const [seeds, split] = [new Map<string, string>(), new Set<string>()];
  for (let count = 1;; count++) {
    const next = await records.next();
    if (next.done) {
      const lists = { rulesets: [...rulesets.values()], splitDailies: [...split] };
      return { checksum: next.value, players, runs, ...lists };
    }
    const [daily, seed] = dailyDealOf(next.value) ?? [];
    if (daily && seed) {
      if ((seeds.get(daily) ?? seed) !== seed) split.add(daily);
      seeds.set(daily, seed);
    }
    if (next.value.key[0] === PLAYER.name) players++;
    if (next.value.key[0] === RUN.name) runs++;
    const { run, deal = run } = next.value.value as { run?: Ruleset; deal?: Ruleset };
    if (deal) rulesets.set(nameOf(deal), deal);
    progress("records checked", count);
  }
}
