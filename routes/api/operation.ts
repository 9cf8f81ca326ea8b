/**
 * An API route is declared once. The declaration both checks its requests and supplies its OpenAPI
 * description.
 */
import type * as v from "valibot";
import { type Fields, readFields } from "../../app/fields.ts";
import { Problem } from "../../app/problem.ts";
import type { Ctx } from "../http/context.ts";
import { askerOf } from "../http/identity.ts";
import { readJson } from "../http/request.ts";

/** What each error means. Its body is `{error}`. */
export const ERRORS = {
  400: "Malformed input. Nothing was applied.",
  401: "No token, or an unknown one.",
  403: "Another player's run or race, not yet public, or a race that you may not enter.",
  404: "No such run, race or board.",
  409: "The race is full, closed or not yet started, or you have had your try.",
  413: "Past a size limit.",
  429: "Past a limit on requests or on storage. See Retry-After.",
  503: "The database has failed. Sending the same request again is safe, except that a request " +
    "for a race or a practice run, or one with no token, may then have made two.",
} as const;

export interface Reply {
  readonly description: string;
  /** The schema, or a function that loads it when the description is first asked for. */
  readonly schema: v.GenericSchema | (() => Promise<v.GenericSchema>);
  /** Whether the reply is sent as plain text to a client whose `Accept` header asks for that. */
  readonly text?: boolean;
}

export interface Declaration<Schema extends Fields = Fields> {
  readonly id: string;
  readonly method: "get" | "post";
  /** The path in Hono's syntax, with `:name` for a parameter. */
  readonly path: string;
  readonly summary: string;
  readonly description?: string;
  readonly token?: "optional" | "required";
  /** The allowed values of a parameter or a field, by its name, for the description to list. */
  readonly choices?: Readonly<Record<string, readonly string[]>>;
  /** The query of a GET, or the JSON body of a POST. */
  readonly fields?: Schema;
  /** Set on a POST that may be sent with no body at all. */
  readonly needsNoBody?: boolean;
  readonly replies: Readonly<Record<number, Reply>>;
  readonly errors: readonly (keyof typeof ERRORS)[];
}

export interface Operation extends Declaration {
  readonly handle: (c: Ctx) => Promise<Response>;
}

/**
 * Joins a declaration to its handler, which is given the request's fields once they are checked.
 */
export function operation<Schema extends Fields>(
  declaration: Declaration<Schema>,
  handler: (c: Ctx, fields: v.InferOutput<Schema>) => Promise<Response>,
): Operation {
  const { method, token, fields, needsNoBody } = declaration;
  return {
    ...declaration,
    async handle(c) {
      if (token === "required" && !askerOf(c).credential) {
        throw new Problem("unknown player", "Send your token as Authorization: Bearer TOKEN.");
      }
      if (!fields) return handler(c, {});
      return handler(
        c,
        readFields(
          fields,
          method === "post" ? await readJson(c, needsNoBody ? "{}" : "") : c.req.query(),
        ),
      );
    },
  };
}
