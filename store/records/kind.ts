/** How a kind of record is described, and the pieces of schema that the kinds share. */
import * as v from "valibot";

/** The format of every record that this release writes. It is stored in each record as `format`. */
export const FORMAT = 3;

declare const valueType: unique symbol;

/** A KV key. To the type checker it also says what is stored there. */
export type Key<Value> = Deno.KvKey & { readonly [valueType]?: Value };

export interface StoredRecord {
  readonly key: Deno.KvKey;
  readonly value: object;
}

/** Where a kind's records come from, which decides what a backup does with them. */
type Source =
  /** They exist nowhere else, so they are backed up. The schemas check a backup's keys and values. */
  | {
    readonly source: "original";
    /** The parts of a key that follow the kind's name. */
    readonly keySchema: v.GenericSchema;
    readonly schema: v.GenericSchema;
  }
  /** They are worked out from original records. A backup leaves them out, and a restore rebuilds them. */
  | { readonly source: "derived" };

export type KindOptions<Value> = Source & {
  /** The first part of each of its keys. */
  readonly name: string;
  /**
   * Set if the second part of each key is a player's id. Such records are deleted with that player,
   * and original ones are also in the player's download.
   */
  readonly belongsToPlayer?: true;
  /** Converts to and from a smaller shape, which exists only inside KV. */
  readonly packing?: { pack(value: Value): object; unpack(stored: object): Value };
};

export type RecordKind<Value = unknown, Parts extends Deno.KvKeyPart[] = Deno.KvKeyPart[]> =
  & KindOptions<Value>
  & {
    /** The key with these parts. Given only the first few parts, it is a prefix to list. */
    key(...parts: Partial<Parts>): Key<Value>;
  };

export function defineKind<Value, Parts extends Deno.KvKeyPart[]>(
  options: KindOptions<Value>,
): RecordKind<Value, Parts> {
  return { ...options, key: (...parts) => [options.name, ...parts as Deno.KvKeyPart[]] };
}

export const Id = v.pipe(v.string(), v.regex(/^([0-9a-f]{2}){8,16}$/));
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970. */
export const Time = v.pipe(Count, v.maxValue(Date.parse("9999-12-31")));
export const Day = v.pipe(v.string(), v.isoDate());
export const DealSchema = v.object({
  game: v.string(),
  mode: v.string(),
  version: Count,
  seed: v.string(),
});
