/**
 * Brings a record of any earlier format up to the present one. A database's records and a backup's
 * both pass through here as they are read, so nothing is rewritten in place and nothing else knows
 * an old shape. A new format adds one step to `STEPS`.
 */
import { dayOf } from "../engine/calendar.ts";
import { dailyTerms, FIRST_DAILY } from "../engine/contest.ts";
import { keys } from "./keys.ts";
import { Unavailable } from "./unavailable.ts";
import { FORMAT } from "./write.ts";

export interface StoredRecord {
  readonly key: Deno.KvKey;
  readonly value: object;
}

/** Format 1 had one daily, kept under this prefix by its day. */
export const FORMAT_1_DAILIES: Deno.KvKey = ["daily"];

/** Where format 1 kept a contest, if it is one that format 1 could hold. */
export function formerKeysOf(contestId: string): Deno.KvKey[] {
  const [series, day] = contestId.split(" ");
  return series === FIRST_DAILY.series ? [[...FORMAT_1_DAILIES, day]] : [];
}

/** Format 2 has contests where format 1 had days, and its leaderboards go by merit. */
function fromFormat1({ key, value }: StoredRecord): StoredRecord {
  switch (key[0]) {
    case "daily": {
      const terms = dailyTerms(FIRST_DAILY.series, String(key[1]));
      const deal = { ...FIRST_DAILY.ruleset, seed: (value as { seed: string }).seed };
      return { key: keys.contest(terms.id), value: { ...terms, deal } };
    }
    case "run": {
      const { day, ...rest } = value as { day: string | null };
      return {
        key,
        value: { ...rest, contest: day === null ? null : dailyTerms(FIRST_DAILY.series, day) },
      };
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
      return { key, value: { ...value, ...added } };
    }
    default:
      return { key, value };
  }
}

/** The step from each format to the next. */
const STEPS: Readonly<Record<number, (record: StoredRecord) => StoredRecord>> = { 1: fromFormat1 };

export function upgrade(record: StoredRecord): StoredRecord {
  const { format = FORMAT } = record.value as { format?: number };
  if (format === FORMAT) return record;
  if (!(format in STEPS)) {
    throw new Unavailable(`A record has format ${format}: a newer Gloam wrote this database.`);
  }
  const { key, value } = STEPS[format](record);
  return upgrade({ key, value: Object.assign({ format }, value, { format: format + 1 }) });
}
