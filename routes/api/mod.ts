/** The JSON API, as an app of its own. It is loaded by the first request under `/api/`. */
import * as v from "valibot";
import { createBaseApp } from "../http/base_app.ts";
import type { App, WebServices } from "../http/context.ts";
import { sendJson } from "../http/reply.tsx";
import { playerOperations } from "./me.ts";
import { type Operation, operation } from "./operation.ts";
import { raceOperations } from "./races.ts";
import { resultOperations } from "./results.ts";
import { runOperations } from "./runs.ts";

export function createApi(services: WebServices): App {
  const app = createBaseApp(services);
  let description: object | undefined;
  const operations: Operation[] = [
    ...runOperations(services),
    ...resultOperations(services),
    ...raceOperations(services),
    ...playerOperations(services),
    operation({
      id: "getDescription",
      method: "get",
      path: "/api/openapi.json",
      summary: "This description",
      replies: {
        200: { description: "An OpenAPI document.", schema: v.record(v.string(), v.unknown()) },
      },
      errors: [],
    }, async (c) => {
      // The description is rarely asked for, so the code that writes it is loaded only here.
      description ??= await (await import("./description.ts")).describe(operations);
      return sendJson(c, description);
    }),
  ];
  for (const { method, path, handle } of operations) app[method](path, handle);
  return app;
}
