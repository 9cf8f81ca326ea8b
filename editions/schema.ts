/** Pieces of the schemas by which the API describes things. */
import * as v from "valibot";

export const Integer = v.pipe(v.number(), v.integer());

export const Point = v.object({ x: Integer, y: Integer });

/** A schema, with a line about it. */
export function described<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): v.SchemaWithPipe<readonly [Schema, v.DescriptionAction<v.InferOutput<Schema>, string>]> {
  return v.pipe(schema, v.description(text));
}

/** The field that the runner adds to every view. */
export const messages = described(v.array(v.string()), "What the latest move said.");
