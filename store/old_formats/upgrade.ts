/**
 * Brings a record of an earlier format up to the current one. Records from the database and from
 * backups pass through here as they are read, so nothing is rewritten in place, and no code outside
 * this folder knows an old shape. A new format adds one function to `STEPS`.
 *
 * The names and shapes here are those of released formats, so they are written out and never change.
 */
import { dayOf } from "../../engine/calendar.ts";
import { dailyTerms, FIRST_DAILY } from "../../engine/contest.ts";
import { scoreBandOf } from "../../engine/result_order.ts";
import { Unavailable } from "../kv/errors.ts";
import { FORMAT, type StoredRecord } from "../records/kind.ts";
import { type FieldList, fromList } from "../records/packing.ts";

/** Format 1 had one daily, and kept its seed under this prefix and the day. */
const FORMAT_1_DAILIES = ["daily"];

/** Format 2 kept counters for each leaderboard, and a marker for each series of races. Nothing reads them. */
export const OBSOLETE_PREFIXES: readonly Deno.KvKey[] = [["census"], ["pulse"]];

/** The other prefixes under which records of a kind may still be stored. */
export function formerPrefixesOf(kindName: string): Deno.KvKey[] {
  return kindName === "contest" ? [FORMAT_1_DAILIES] : [];
}

/** The other keys under which the record with this key may still be stored. */
export function formerKeysOf([kindName, ...parts]: Deno.KvKey): Deno.KvKey[] {
  // Format 1 kept bots' runs in the same index as people's.
  if (kindName === "live bots") return [["live", ...parts]];
  const [series, day] = String(parts[0]).split(" ");
  return kindName === "contest" && series === FIRST_DAILY.series
    ? [[...FORMAT_1_DAILIES, day]]
    : [];
}

interface Format2Terms {
  readonly id: string;
  readonly closesAt: number;
  /** Null for a race. */
  readonly day: string | null;
}

function termsOfFirstDaily(day: string): Format2Terms {
  const { id, closesAt } = dailyTerms(FIRST_DAILY.series, day);
  return { id, closesAt, day };
}

/** Format 2 has contests where format 1 had days, and stores each best with its rank value, as `merit`. */
function fromFormat1({ key, value }: StoredRecord): StoredRecord {
  switch (key[0]) {
    case "daily": {
      const terms = termsOfFirstDaily(String(key[1]));
      const deal = { ...FIRST_DAILY.ruleset, seed: (value as { seed: string }).seed };
      return { key: ["contest", terms.id], value: { ...terms, deal } };
    }
    case "run": {
      const { day, ...rest } = value as { day: string | null };
      return { key, value: { ...rest, contest: day === null ? null : termsOfFirstDaily(day) } };
    }
    case "player": {
      const { latest } = value as { latest: Record<string, { run: string }> };
      const runs = Object.entries(latest).map(([table, { run }]) => [table, run]);
      return { key, value: { ...value, latest: Object.fromEntries(runs) } };
    }
    case "best":
    case "rank": {
      const { score, at } = value as { score: number; at: number };
      const [span, day] = String(key[3]).split(" ");
      const added = { merit: score, ms: null, day: span === "day" ? day : dayOf(at) };
      return { key, value: { ...value, ...added, band: scoreBandOf(score) } };
    }
    case "live":
      // The owner was not stored. Each run stands for a player of its own until its record is read.
      return { key, value: { owner: key.at(-1) } };
    default:
      return { key, value };
  }
}

interface Format2Run {
  readonly ranked: boolean;
  readonly contest: Format2Terms | null;
  readonly seat?: {
    readonly number: number;
    readonly line: string;
    readonly stageAtClose?: number;
  };
  readonly run: { readonly mode: string };
}

/** Format 2 stored a run in a packed form in the database, but unpacked in a backup. */
function unpackFormat2Run(value: object): Format2Run {
  if (!("packed" in value)) return value as Format2Run;
  const [record, run, last] = value.packed as [FieldList, FieldList, FieldList | null];
  const unpack = <Value>(list: FieldList, names: string): Value => fromList(list, names.split(" "));
  const lastBatch = last && unpack<object>(last, "turn digest surprise refusal");
  return Object.assign(
    unpack<Format2Run>(record, "id owner bot nth ranked contest activeAt tail"),
    {
      run: unpack(run, "game mode version seed turn state messages assisted outcome"),
      last: lastBatch,
    },
  );
}

function purposeOfFormat2Run({ ranked, contest, seat, run }: Format2Run): object {
  if (contest?.day) {
    return { kind: "daily", series: contest.id.split(" ")[0], day: contest.day, counts: ranked };
  }
  if (contest) {
    const { line: series, ...entry } = seat ?? {};
    return {
      kind: "race",
      race: contest.id,
      closesAt: contest.closesAt,
      entry: seat ? { ...entry, series } : null,
    };
  }
  return { kind: ranked ? "ranked" : run.mode.startsWith("lesson-") ? "lesson" : "practice" };
}

/** Format 3 tags a run with its purpose and a contest with its kind, and keeps a player's name as typed. */
function fromFormat2({ key, value }: StoredRecord): StoredRecord {
  switch (key[0]) {
    case "run": {
      const old = unpackFormat2Run(value);
      const { ranked: _ranked, contest: _contest, seat: _seat, ...rest } = old;
      return { key, value: { ...rest, purpose: purposeOfFormat2Run(old) } };
    }
    case "contest": {
      const { day, line: series, ...rest } = value as Format2Terms & { line?: string };
      return {
        key,
        value: day === null ? { kind: "race", ...rest, series } : { kind: "daily", ...rest, day },
      };
    }
    case "best":
    case "rank": {
      const { merit, ...rest } = value as { merit: number };
      return { key, value: { ...rest, rankValue: merit } };
    }
    case "player": {
      const { withheld, ...rest } = value as { withheld?: { name: string } | null };
      return { key, value: withheld ? { ...rest, name: withheld.name } : rest };
    }
    default:
      return { key, value };
  }
}

/** The step from each format to the next. */
const STEPS: Readonly<Record<number, (record: StoredRecord) => StoredRecord>> = {
  1: fromFormat1,
  2: fromFormat2,
};

export function upgrade(format: number, record: StoredRecord): StoredRecord {
  if (format === FORMAT) return record;
  if (!(format in STEPS)) {
    throw new Unavailable(`A record has format ${format}: a newer Gloam wrote this database.`);
  }
  return upgrade(format + 1, STEPS[format](record));
}
