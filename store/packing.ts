/**
 * A run's record as it lies in KV. Every move rewrites it, KV bills a write by the KiB, and the names
 * of its fields would take a fifth of that. So the fields that every run has are stored as one list.
 * Nothing outside the database sees this shape, and a backup has the names.
 */
import type { RunRecord } from "./records.ts";

// The order of these is part of the format.
const OF_RECORD = ["id", "owner", "bot", "nth", "ranked", "contest", "activeAt", "tail"] as const;
const OF_RUN = [
  "game",
  "mode",
  "version",
  "seed",
  "turn",
  "state",
  "messages",
  "assisted",
  "outcome",
] as const;
const OF_BATCH = ["turn", "digest", "surprise", "refusal"] as const;

/** The values of the named fields, and then an object of any others. */
type Packed = readonly unknown[];

function pack<Value extends object>(value: Value, names: readonly (keyof Value)[]): Packed {
  const others: Partial<Value> = {};
  for (const name in value) if (!names.includes(name)) others[name] = value[name];
  return [...names.map((name) => value[name]), others];
}

function unpack(packed: Packed, names: readonly string[]): Record<string, unknown> {
  const named = Object.fromEntries(names.map((name, at) => [name, packed[at]]));
  return Object.assign(named, packed[names.length]);
}

export function packRun({ run, last, ...rest }: RunRecord): object {
  // A record that was read has its format in it. The writer adds that again.
  const { format: _format, ...fields } = rest as typeof rest & { format?: number };
  return { packed: [pack(fields, OF_RECORD), pack(run, OF_RUN), last && pack(last, OF_BATCH)] };
}

/** Any other record comes back as it is. */
export function unpackRun(value: object): object {
  if (!("packed" in value)) return value;
  const { packed, ...others } = value;
  const [record, run, last] = packed as [Packed, Packed, Packed | null];
  return {
    ...others,
    ...unpack(record, OF_RECORD),
    run: unpack(run, OF_RUN),
    last: last && unpack(last, OF_BATCH),
  };
}
