/**
 * Defines an edition: one game, mode and version, with everything that the site needs to offer it.
 */
import type { Child } from "hono/jsx";
import type * as v from "valibot";
import type { Catalog, CatalogEntry } from "../engine/catalog.ts";
import type { Hinter, Reviewer } from "../engine/coach.ts";
import type { Move, Rules } from "../engine/game.ts";
import type { Bank } from "../engine/puzzles/bank.ts";
import type { Seen } from "../engine/run.ts";
import type { Gallery } from "../views/puzzles/puzzle_screen.ts";
import type { Offer, ReviewProps, Screen } from "../views/screen.ts";
import type { Mistakes } from "./mistakes.ts";

/** A reviewer, with the API schema and the drawing of its decisions. */
export interface Review<State, Decision, Study = unknown> extends Reviewer<State, Decision, Study> {
  /** The fields of a decision that the API returns. */
  readonly schema: v.GenericSchema<Partial<Decision>>;
  readonly Draw: (props: ReviewProps<Decision, Study>) => Child;
}

/**
 * The part of an edition that is always loaded. Its `rules` are only a ruleset, and its `screen` is
 * only a cover.
 */
export type Listing = Offer;

/**
 * A whole edition. The parts share type parameters, so a screen or a schema that does not fit the
 * rules fails to compile.
 */
export interface Edition<
  State = unknown,
  GameMove extends Move = Move,
  View extends object = object,
  Decision = unknown,
  Study = unknown,
> extends Listing {
  readonly rules: Rules<State, GameMove, View>;
  readonly screen: Screen<View>;
  /** The view's schema in the API description, where the schema's title is its name. */
  readonly schema: v.GenericSchema<Seen<View>>;
  /** In a mode of puzzles: its bank, and how its puzzles and themes are shown outside a run. */
  readonly bank?: Bank;
  readonly gallery?: Gallery;
  /** Loaders for the hint and the review. Each wraps a dynamic import in `loadOnce`. */
  readonly coach?: {
    readonly hint?: () => Promise<Hinter<State>>;
    readonly review?: () => Promise<Review<State, Decision, Study>>;
  };
  /** Unset in a mode where nothing counts as a mistake. */
  readonly mistakes?: Mistakes<State>;
}

/** An entry in the list of editions, from `listEdition` or from `defineEdition`. */
export type Entry = CatalogEntry<Listing, Edition>;

export type SiteCatalog = Catalog<Listing, Edition>;

/**
 * Type-checks an edition's parts against each other, then erases their types so that all editions
 * fit in one list. This is the only such cast. It is safe because a run names its edition, and the
 * site gives an edition only the states, moves, views and decisions that the edition itself made.
 */
export function defineEdition<State, GameMove extends Move, View extends object, Decision, Study>(
  edition: Edition<State, GameMove, View, Decision, Study>,
): Edition {
  return edition as unknown as Edition;
}

/**
 * Lists an edition whose code is loaded on first use. `load` imports the rules, the screen, the
 * schema and any coach, and joins them with `defineEdition`.
 */
export function listEdition(
  { load, ...listing }: Listing & { readonly load: () => Promise<Edition> },
): Entry {
  return { ...listing, load: loadOnce(async () => ({ ...listing, ...await load() })) };
}

/** Returns a function that calls `load` the first time, and returns the same promise ever after. */
export function loadOnce<Loaded>(load: () => Promise<Loaded>): () => Promise<Loaded> {
  let loaded: Promise<Loaded> | undefined;
  return () => loaded ??= load();
}
