/**
 * The fields by which a request names a game, a mode and a version, and the edition that they mean.
 */
import * as v from "valibot";
import type { Listing } from "../../editions/edition.ts";
import { described } from "../../editions/schema.ts";
import type { Catalog } from "../../engine/catalog.ts";
import { listed } from "../../engine/text.ts";
import { foldedText, optional, wholeNumber } from "../fields.ts";
import { Problem, quoted } from "../problem.ts";

export const EDITION_FIELDS = {
  game: v.pipe(v.unknown(), v.transform((game) => game ?? ""), foldedText("game")),
  mode: optional(described(foldedText("mode"), "By default the game's first: classic.")),
  version: optional(
    described(
      wholeNumber("version", 1),
      "The version of the rules. By default the latest, or with a seed the first.",
    ),
  ),
};

export const NameField = v.optional(
  described(v.string("name must be a string."), "1 to 20 visible characters."),
);

export interface EditionRequest {
  readonly game?: string;
  readonly mode?: string;
  readonly version?: number;
}

/**
 * A request for a run once its fields have been checked. `Fields` are those that one purpose reads.
 */
export type StartRequest<Fields extends v.ObjectEntries = v.ObjectEntries> =
  & EditionRequest
  & v.InferOutput<v.ObjectSchema<Fields, undefined>>;

/**
 * The edition that a request names. If there is none, this throws a problem that lists the choices.
 */
export function findEdition(
  catalog: Catalog<Listing>,
  { game = "", mode, version, seed }: EditionRequest & { readonly seed?: string },
): Listing {
  const modes = catalog.modesOf(game).map(({ rules }) => rules.mode);
  if (modes.length === 0) {
    const known = catalog.games.join(", ");
    throw new Problem("invalid", `There is no game ${quoted(game)}. The games are ${known}.`);
  }
  const versions = catalog.versionsOf({ game, mode: mode || modes[0] });
  if (versions.length === 0) {
    throw new Problem(
      "invalid",
      `${game} has no mode ${quoted(mode!)}. Its modes are ${modes.join(", ")}.`,
    );
  }
  // A seed with no version means version 1, so that a shared seed always deals the same game.
  if (version === undefined) return versions.at(seed ? 0 : -1)!;
  const edition = versions.find(({ rules }) => rules.version === version);
  if (edition) return edition;
  const known = listed(versions.map(({ rules }) => String(rules.version)));
  throw new Problem("invalid", `That mode has no version ${version}. It has ${known}.`);
}
