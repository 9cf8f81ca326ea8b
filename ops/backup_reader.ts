/** Reads a backup, and refuses one that is cut, damaged or not a backup. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { GAMES } from "../engine/games.ts";
import { SetupError } from "../setup/errors.ts";
import type { StoredRecord } from "../store/dump.ts";
import { FORMAT } from "../store/write.ts";
import { linesOf, MAX_LINE, type Source } from "./backup_source.ts";
import type { Progress } from "./progress.ts";

export const BACKUP_HEADER = { gloam: "backup", format: 1 } as const;

/** The file is a backup, but not a whole one. */
export class DamagedBackup extends SetupError {}

const Id = v.pipe(v.string(), v.regex(/^[0-9a-f]{16,32}$/));
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Day = v.pipe(v.string(), v.isoDate());
const Run = v.pipe(
  v.object({
    game: v.string(),
    mode: v.string(),
    version: Count,
    seed: v.string(),
    turn: Count,
    state: v.object({}),
    outcome: v.nullable(v.object({ won: v.boolean(), score: Count, cause: v.string() })),
  }),
  v.check((run) =>
    GAMES.some(({ id, version, modes }) =>
      id === run.game && version === run.version && modes.includes(run.mode)
    )
  ),
);

function line(key: v.TupleItems, value: v.ObjectEntries): v.GenericSchema {
  return v.strictTuple([v.strictTuple(key), v.object({ format: v.literal(FORMAT), ...value })]);
}

const Line = v.union([
  line([v.literal("past"), Id, v.literal("log"), Count], { moves: v.string() }),
  line([v.literal("past"), Id, v.picklist(["turn", "stage"]), Count], { run: Run }),
  line([v.literal("run"), Id], {
    id: Id,
    owner: Id,
    bot: v.boolean(),
    nth: Count,
    ranked: v.boolean(),
    day: v.nullable(Day),
    activeAt: v.pipe(Count, v.maxValue(Date.parse("9999-12-31"))),
    run: Run,
    tail: v.string(),
  }),
  line([v.literal("player"), Id], { id: Id, name: v.string(), runs: Count, latest: v.object({}) }),
  line([v.literal("daily"), Day], { seed: v.string() }),
]);
const Header = v.object({ gloam: v.literal(BACKUP_HEADER.gloam), format: Count });
const Trailer = v.strictObject({ records: Count, sha256: v.string() });

function parse(text: string): unknown {
  try {
    return text.length > MAX_LINE ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Yields each record, and returns the checksum. A fault may show only at the last line, so read a
 * backup to its end before acting on any of it.
 */
export async function* readBackup(
  bytes: AsyncIterable<Uint8Array>,
): AsyncGenerator<StoredRecord, string> {
  const hash = sha256.create();
  const encoder = new TextEncoder();
  let number = 0;
  let checksum: string | undefined;
  for await (const text of linesOf(bytes)) {
    const value = parse(text);
    if (checksum) {
      throw new DamagedBackup("The backup is damaged: something follows its last line.");
    }
    if (++number === 1) {
      if (!v.is(Header, value)) throw new SetupError("This file is not a Gloam backup.");
      if (value.format !== BACKUP_HEADER.format) {
        throw new SetupError(`This backup has format ${value.format}, which needs a newer Gloam.`);
      }
    } else if (v.is(Trailer, value)) {
      checksum = bytesToHex(hash.clone().digest());
      if (value.sha256 !== checksum || value.records !== number - 2) {
        throw new DamagedBackup("The backup is damaged: its checksum does not match its contents.");
      }
    } else if (v.is(Line, value)) {
      const [key, record] = value as [Deno.KvKey, object];
      yield { key, value: record };
    } else {
      throw new DamagedBackup(`The backup is cut or damaged at line ${number}.`);
    }
    hash.update(encoder.encode(`${text}\n`));
  }
  if (number === 0) throw new SetupError("This file is empty, and not a Gloam backup.");
  if (!checksum) throw new DamagedBackup(`The backup is cut short after line ${number}.`);
  return checksum;
}

export interface Contents {
  readonly checksum: string;
  readonly players: number;
  readonly runs: number;
}

/** Reads a whole backup without acting on it. */
export async function checkBackup(source: Source, progress: Progress): Promise<Contents> {
  const records = readBackup(source());
  let [players, runs] = [0, 0];
  for (let count = 1;; count++) {
    const next = await records.next();
    if (next.done) return { checksum: next.value, players, runs };
    if (next.value.key[0] === "player") players++;
    if (next.value.key[0] === "run") runs++;
    progress("records checked", count);
  }
}
