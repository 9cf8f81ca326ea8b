/**
 * Every kind of record in the database. Backups, restores, a player's download and a player's deletion
 * all go by this list, so a new kind needs only its own definition and a line here.
 */
import { upgrade } from "../old_formats/upgrade.ts";
import {
  ATTEMPT,
  CONTEST,
  JOIN_CODE,
  MEMBER,
  RACE_CHANGE,
  RACE_ENTRY,
  RACE_FINISHER,
  RACE_MADE,
  RACE_REMOVED,
  ROSTER,
} from "./contests.ts";
import { FORMAT, type RecordKind, type StoredRecord } from "./kind.ts";
import { DELETION_UNDER_WAY, PLAYER } from "./players.ts";
import { MISSES, PUZZLE_PROGRESS } from "./puzzles.ts";
import { BEST, RANK, STREAK, SUMMARY } from "./ranking.ts";
import {
  BOTS_IN_PLAY,
  HISTORY,
  PAST,
  PEOPLE_IN_PLAY,
  RESTORE_UNDER_WAY,
  RUN,
  TREND,
  TREND_BACKFILL,
} from "./runs.ts";

export const RECORD_KINDS: readonly RecordKind[] = [
  PLAYER,
  DELETION_UNDER_WAY,
  RUN,
  PAST,
  HISTORY,
  TREND,
  TREND_BACKFILL,
  PEOPLE_IN_PLAY,
  BOTS_IN_PLAY,
  CONTEST,
  ATTEMPT,
  RACE_MADE,
  RACE_ENTRY,
  RACE_FINISHER,
  RACE_REMOVED,
  RACE_CHANGE,
  JOIN_CODE,
  MEMBER,
  ROSTER,
  BEST,
  RANK,
  SUMMARY,
  STREAK,
  PUZZLE_PROGRESS,
  MISSES,
  RESTORE_UNDER_WAY,
];

const BY_NAME = new Map<unknown, RecordKind>(RECORD_KINDS.map((kind) => [kind.name, kind]));

export function kindOf(key: Deno.KvKey): RecordKind | undefined {
  return BY_NAME.get(key[0]);
}

/** The value to give to KV for a record. */
export function encodeRecord(key: Deno.KvKey, value: object): object {
  return { format: FORMAT, ...kindOf(key)?.packing?.pack(value) ?? value };
}

/** The record, in the current format, that a value from KV or from a backup stands for. */
export function decodeRecord(key: Deno.KvKey, stored: object): StoredRecord {
  const { format = FORMAT, ...value } = stored as { format?: number };
  if (format !== FORMAT) return upgrade(format, { key, value });
  const packing = "packed" in value ? kindOf(key)?.packing : undefined;
  return { key, value: packing ? packing.unpack(value) as object : value };
}
