/** Writes the OpenAPI description from the operations' declarations. */
import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { type Declaration, ERRORS, type Reply } from "./operation.ts";
import { ErrorReply } from "./schemas.ts";

const SECURITY = { none: [], optional: [{}, { token: [] }], required: [{ token: [] }] } as const;

/**
 * Converts schemas to JSON Schema. One with a title is stored once in `schemas`, and replaced by a
 * `$ref`.
 */
class Components {
  readonly schemas: Record<string, JsonSchema> = {};

  convert(schema: v.GenericSchema): JsonSchema {
    // A step that JSON Schema cannot express, such as lower-casing a text, is left out.
    const { $schema: _dialect, ...converted } = toJsonSchema(schema, {
      target: "draft-2020-12",
      errorMode: "ignore",
    });
    return this.#hoist(converted) as JsonSchema;
  }

  #hoist(node: unknown): unknown {
    if (typeof node !== "object" || node === null) return node;
    if (Array.isArray(node)) return node.map((item) => this.#hoist(item));
    const schema = Object.fromEntries(
      Object.entries(node).map(([key, value]) => [key, this.#hoist(value)]),
    );
    if (typeof schema.title !== "string") return schema;
    const known = this.schemas[schema.title] ??= schema;
    if (JSON.stringify(known) !== JSON.stringify(schema)) {
      throw new Error(`Two different schemas have the title ${schema.title}.`);
    }
    return { $ref: `#/components/schemas/${schema.title}` };
  }
}

async function responseOf(
  components: Components,
  { description, schema, text }: Reply,
): Promise<object> {
  const loaded = typeof schema === "function" ? await schema() : schema;
  // Plain text is only mentioned. If it were listed as a content type, a generated client would
  // type every run as "object or string".
  if (text) description += " With `Accept: text/plain`, it comes as text for a terminal.";
  return {
    description,
    content: { "application/json": { schema: components.convert(loaded) } },
  };
}

/** Returns the OpenAPI description of an operation's parameters and body. */
function requestOf(
  components: Components,
  { method, path, choices = {}, fields, needsNoBody }: Declaration,
): object {
  const choicesOf = (name: string): object => name in choices ? { enum: choices[name] } : {};
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => (
    { name, in: "path", required: true, schema: { type: "string", ...choicesOf(name) } }
  ));
  const { properties = {}, required } = fields ? components.convert(fields) : {};
  const named = Object.entries(properties).map((
    [name, schema],
  ): [string, JsonSchema] => [name, { ...schema as JsonSchema, ...choicesOf(name) }]);
  if (method === "get" || !fields) {
    const inQuery = named.map(([name, { description, ...schema }]) => ({
      name,
      in: "query",
      description,
      schema,
    }));
    return { parameters: [...inPath, ...inQuery] };
  }
  const schema = { type: "object", properties: Object.fromEntries(named), required };
  return {
    parameters: inPath,
    requestBody: {
      required: !needsNoBody,
      content: { "application/json": { schema } },
    },
  };
}

export async function describe(declarations: readonly Declaration[]): Promise<object> {
  const components = new Components();
  const paths: Record<string, Record<string, object>> = {};
  for (const declaration of declarations) {
    const { id, method, path, summary, description, token = "none", replies, errors } = declaration;
    const responses = [
      ...await Array.fromAsync(
        Object.entries(replies),
        async ([status, reply]) => [status, await responseOf(components, reply)],
      ),
      ...errors.map((status) => [status, { $ref: `#/components/responses/${status}` }]),
    ];
    (paths[path.replace(/:(\w+)/g, "{$1}")] ??= {})[method] = {
      operationId: id,
      summary,
      description,
      security: SECURITY[token],
      ...requestOf(components, declaration),
      responses: Object.fromEntries(responses),
    };
  }
  const failures = await Array.fromAsync(
    Object.entries(ERRORS),
    async (
      [status, description],
    ) => [status, await responseOf(components, { description, schema: ErrorReply })],
  );
  return {
    openapi: "3.1.0",
    info: {
      title: "Gloam",
      version: "1",
      description:
        "Play Gloam's games from a program. Players made here are bots, ranked on boards of their own.",
      license: { name: "MIT", identifier: "MIT" },
    },
    servers: [{ url: "/" }],
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: Object.fromEntries(failures),
      schemas: components.schemas,
    },
  };
}
