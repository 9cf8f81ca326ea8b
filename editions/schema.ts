/** Building blocks for the schemas in the API description. */
import * as v from "valibot";

export const Integer = v.pipe(v.number(), v.integer());

export const Point = v.object({ x: Integer, y: Integer });

/** Returns a schema with a description attached. */
export function described<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): v.SchemaWithPipe<readonly [Schema, v.DescriptionAction<v.InferOutput<Schema>, string>]> {
  return v.pipe(schema, v.description(text));
}

/** The field that the runner adds to every view. */
export const messages = described(v.array(v.string()), "The messages of the latest move.");
