/** Starting a run, or resuming one. This finds the purpose that a request is for, and that purpose does the rest. */
import * as v from "valibot";
import { described } from "../../editions/schema.ts";
import { listed } from "../../engine/text.ts";
import { foldedText, optional } from "../fields.ts";
import type { Visitor } from "../players/visitors.ts";
import { Problem } from "../problem.ts";
import { PURPOSES } from "../purposes/mod.ts";
import type { Started } from "../purposes/purpose.ts";
import type { Services } from "../services.ts";
import { findDisclosedRun } from "./access.ts";
import { EDITION_FIELDS, findEdition, NameField, type StartRequest } from "./find_edition.ts";
import { storeOrResume } from "./new_run.ts";
import { runCacheOf } from "./run_cache.ts";

/** Every field of a request for a run. */
export const StartFields = v.object({
  ...EDITION_FIELDS,
  game: optional(
    described(foldedText("game"), "Needed unless race, from, puzzle, theme or misses is given."),
  ),
  name: NameField,
  ...Object.assign({}, ...PURPOSES.map(({ fields }) => fields)) as object,
});

const CHOOSING_FIELDS = [...new Set(PURPOSES.flatMap(({ choosingFields }) => choosingFields))];

export async function startRequestedRun(
  services: Services,
  visitor: Visitor,
  request: StartRequest,
): Promise<Started> {
  const purpose = PURPOSES.find((rules) =>
    rules.isAskedFor(request, () => findEdition(services.catalog, request))
  )!;
  const misplaced = CHOOSING_FIELDS.filter((name) =>
    request[name] && !purpose.choosingFields.includes(name)
  );
  if (misplaced.length > 0) {
    throw new Problem("invalid", `${purpose.noun} takes no ${listed(misplaced, "or")}.`);
  }

  const started = await purpose.start({
    services,
    visitor,
    startOrResume: async ({ rules }, decide) =>
      storeOrResume(services, visitor, await services.catalog.load(rules), decide),
    findDisclosedRun: (id) => findDisclosedRun(services, id, visitor.player.id),
  }, request);
  runCacheOf(services).set(started.entry.value.id, started.entry);
  return started;
}
