/**
 * Checks a request's fields against a schema. The API's description is made from the same schemas.
 */
import * as v from "valibot";
import { fold } from "../engine/text.ts";
import { Problem, quoted } from "./problem.ts";

/** Any object schema. */
export type Fields = v.GenericSchema & { readonly entries: v.ObjectEntries };

/** The checks whose failure means that a value is too large, and not that it is malformed. */
const SIZE_CHECKS = ["max_length", "max_code_points"];

/**
 * Returns a value as parsed by a schema. If it does not fit, this throws a `Problem` with the
 * schema's message.
 */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ type, message }] = result.issues;
  throw new Problem(SIZE_CHECKS.includes(type) ? "too large" : "invalid", message);
}

/** Checks and returns the fields that a schema names. A null field is treated as missing. */
export function readFields<Schema extends Fields>(
  schema: Schema,
  given: Readonly<Record<string, unknown>>,
): v.InferOutput<Schema> {
  const fields: Record<string, unknown> = {};
  for (const name in schema.entries) fields[name] = given[name] ?? undefined;
  return checked(schema, fields);
}

/**
 * Converts a string of digits to a number, since forms and queries hold only text. Other values are
 * unchanged.
 */
export function fromDigits(value: unknown): unknown {
  const digits = typeof value === "string" ? value.normalize("NFKC").trim() : "";
  return /^\d{1,15}$/.test(digits) ? Number(digits) : value;
}

/** Returns a schema for a whole number in a range, given as a number or as a string of digits. */
export function wholeNumber(
  name: string,
  min: number,
  max?: number,
): v.GenericSchema<unknown, number> {
  const range = max === undefined ? `from ${min} up` : `from ${min} to ${max}`;
  const message = ({ input }: { input: unknown }): string =>
    `${name} must be a whole number ${range}, not ${quoted(String(input ?? ""))}.`;
  return v.pipe(
    v.unknown(),
    v.transform(fromDigits),
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.check((value) => value <= (max ?? Infinity), message),
  );
}

/** Returns a schema that accepts only these words. */
export function oneOf<const Word extends string>(
  name: string,
  words: readonly Word[],
): v.GenericSchema<Word> {
  return v.picklist(
    words,
    ({ input }) => `${name} must be ${words.join(" or ")}, not ${quoted(String(input))}.`,
  );
}

/**
 * Makes a field optional. An empty string, which is how a form sends a blank field, counts as
 * missing.
 */
export function optional<Output>(
  schema: v.GenericSchema<unknown, Output>,
): v.OptionalSchema<v.GenericSchema<unknown, Output | undefined>, undefined> {
  const unlessEmpty = v.transform((value: unknown) => value === "" ? undefined : value);
  return v.optional(v.pipe(v.unknown(), unlessEmpty, v.optional(schema)));
}

/** Returns a schema for yes or no: `true` or `1`, and `false` or `0`, in JSON or in a form. */
export function flag(name: string): v.GenericSchema<unknown, boolean> {
  const meanings = new Map<unknown, boolean>([[1, true], [0, false], ["true", true], [
    "false",
    false,
  ]]);
  return v.pipe(
    v.unknown(),
    v.transform((value) =>
      meanings.get(fromDigits(typeof value === "string" ? fold(value) : value)) ?? value
    ),
    v.boolean(`${name} must be 1 or 0, or true or false.`),
  );
}

/**
 * Returns a schema for text, which normalises its letter case, spacing and full-width characters.
 */
export function foldedText(name: string): v.GenericSchema<string> {
  return v.pipe(v.string(`${name} must be a string.`), v.transform(fold));
}
