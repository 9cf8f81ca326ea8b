/**
 * A backup is lines of JSON: a header, a `[key, value]` for each original record (one that cannot
 * be worked out from others), and a trailer with their count and the SHA-256 of everything before
 * it. Derived records are left out and rebuilt by a restore, which is why a backup taken while
 * people play is still consistent.
 */
import * as v from "valibot";
import { purposeOf } from "../../app/purposes/mod.ts";
import { Count, FORMAT, type StoredRecord } from "../../store/records/kind.ts";
import { decodeRecord, kindOf } from "../../store/records/mod.ts";
import { RUN, type RunRecord } from "../../store/records/runs.ts";

/** A backup's format is that of the records in it. */
export const BACKUP_HEADER = { gloam: "backup", format: FORMAT } as const;

export const Header = v.object({ gloam: v.literal(BACKUP_HEADER.gloam), format: Count });
export const Trailer = v.strictObject({ records: Count, sha256: v.string() });

const RecordLine = v.strictTuple([
  v.array(v.union([v.string(), v.number()])),
  v.object({ format: Count }),
]);

export function lineOfRecord({ key, value }: StoredRecord): unknown {
  return [key, { format: FORMAT, ...value }];
}

/** Returns whether a record is of a kind that is backed up, and its key and value fit that kind. */
function isValid({ key, value }: StoredRecord): boolean {
  const kind = kindOf(key);
  if (
    kind?.source !== "original" || !v.is(kind.keySchema, key.slice(1)) || !v.is(kind.schema, value)
  ) return false;
  return kind.name !== RUN.name ||
    v.is(purposeOf(value as RunRecord).schema, (value as RunRecord).purpose);
}

/**
 * Returns the record on a line, in the current format, or undefined if the line holds no valid
 * record.
 */
export function recordOfLine(line: unknown): StoredRecord | undefined {
  if (!v.is(RecordLine, line)) return undefined;
  try {
    const record = decodeRecord(line[0], line[1]);
    return isValid(record) ? record : undefined;
  } catch {
    // A damaged record of an older format may lack the fields that upgrading it needs.
    return undefined;
  }
}
