/** Smaller shapes for stored records: fields as a list without their names, and ids as bytes. */
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";

/** The values of the named fields in order, and then one object that holds any other fields. */
export type FieldList = readonly unknown[];

export function toList<Value extends object>(
  value: Value,
  names: readonly (keyof Value)[],
): FieldList {
  const others: Partial<Value> = {};
  for (const name in value) if (!names.includes(name)) others[name] = value[name];
  // Once V8 has optimised `map`, its result counts as sparse, and KV stores an index with each item.
  const list: unknown[] = [];
  for (const name of names) list.push(value[name]);
  list.push(others);
  return list;
}

/** The reverse of `toList`. A field whose value is undefined is left out. */
export function fromList<Value>(list: FieldList, names: readonly string[]): Value {
  const fields = names.map((name, at) => [name, list[at]]).filter(([, value]) =>
    value !== undefined
  );
  return Object.assign(Object.fromEntries(fields), list[names.length]);
}

/**
 * Halves an id of hexadecimal digits. The result is a string with a character for each byte, since
 * KV stores that with less framing than an array of bytes.
 */
export function packHex(id: string): string {
  return String.fromCharCode(...hexToBytes(id));
}

export function unpackHex(packed: string): string {
  return bytesToHex(Uint8Array.from(packed, (character) => character.charCodeAt(0)));
}
