/** The catalog: a site's list of editions, with their versions, score tables and leaderboards. */
import type { Coach } from "./coach.ts";
import type { Rules, Ruleset } from "./game.ts";
import type { Bank } from "./puzzles/bank.ts";

export interface Ranking {
  /**
   * The leaderboard's id. Modes with the same id share a leaderboard, but each later version gets
   * its own.
   */
  readonly board: string;
  /**
   * What the leaderboard ranks: each player's best score, longest streak of wins, or quickest win.
   */
  readonly by: "score" | "streak" | "time";
  /** Set on a leaderboard of scores if time breaks ties. */
  readonly isTimed?: boolean;
}

/** A game that is dealt once each UTC day, the same for everyone. */
export interface Daily {
  /** The daily's name in the database, and the id of its leaderboard. */
  readonly series: string;
  /** What a player calls it, as in "today's dungeon". */
  readonly noun: string;
  /** The word after "Gloam" in a result that is shared. By default it is `noun`. */
  readonly shareName?: string;
  /**
   * Set if wins come first on its leaderboard, and time breaks ties. Otherwise score alone counts.
   */
  readonly isTimed?: boolean;
  /** Set if its mode can be played only as this daily. */
  readonly only?: boolean;
  /** Set if it is one of today's three: its place among them, and a few words on what is played. */
  readonly featured?: { readonly place: number; readonly pitch: string };
}

/** The words for a chart of a player's latest times in a mode. */
export interface Trend {
  /** What one run is called, as in "your last 30 vaults". */
  readonly noun: string;
  /** What earns a penalty, as in "no slip". */
  readonly fault: string;
}

/** What is known of an edition before its code is loaded. `Listing` adds what menus show of it. */
export interface Listed {
  readonly rules: Ruleset;
  readonly ranking?: Ranking;
  readonly daily?: Daily;
  /**
   * Set if the edition is a lesson, which has one fixed board, is not listed among the modes and
   * cannot be raced.
   */
  readonly lesson?: { readonly title: string };
  /** Set on a mode with `timing`, if a player's own page charts their latest times in it. */
  readonly trend?: Trend;
  /** Set on a game's sets of puzzles, which are rated, depend on their player, and cannot be raced. */
  readonly isRated?: boolean;
}

/**
 * The parts of an edition that are needed to play and rank it. `Edition` adds those that draw it.
 */
export interface Playable extends Listed {
  readonly rules: Rules;
  readonly coach?: Coach;
  /** Set in a mode of puzzles. Its state is then a `SetState`. */
  readonly bank?: Bank;
}

/** An entry in a catalog: a listing with a loader for its whole edition, or else the whole edition. */
export type CatalogEntry<Listing, Edition> =
  | Listing & { readonly load: () => Promise<Edition> }
  | Listing & Edition & { readonly load?: undefined };

/**
 * A score table: the ranked runs of one edition, which are compared with each other. An edition
 * with a daily has one table for the daily and one for its other runs. A leaderboard shows one or
 * more tables.
 */
export interface ScoreTable<Edition extends Listed = Listed> {
  /** The table's name in database keys. */
  readonly id: string;
  readonly edition: Edition;
  readonly isDaily: boolean;
  /**
   * Whether results are ordered by `rankValueOf`, in which time counts. Otherwise it is by score
   * alone.
   */
  readonly isTimed: boolean;
  /**
   * The id of the table's leaderboard, and what that ranks. It is unset if the table has no
   * leaderboard.
   */
  readonly ranking?: Ranking;
}

export interface Leaderboard<Edition extends Listed = Listed> {
  readonly id: string;
  readonly by: Ranking["by"];
  readonly isDaily: boolean;
  /** The score tables that the leaderboard merges. */
  readonly tables: readonly ScoreTable<Edition>[];
}

function withVersion(name: string, version: number): string {
  return version === 1 ? name : `${name}-v${version}`;
}

/**
 * Returns an edition's unique name, such as `dungeon-fair`, or `dungeon-fair-v2` for a later
 * version.
 */
export function nameOf({ game, mode, version }: Ruleset): string {
  return withVersion(`${game}-${mode}`, version);
}

/**
 * Returns the score table for an edition's daily runs if `inDaily` is set, and otherwise for its
 * other runs.
 */
export function tableOf<Edition extends Listed>(
  edition: Edition,
  inDaily: boolean,
): ScoreTable<Edition> {
  const { rules, ranking, daily } = edition;
  const series = inDaily && !daily?.only ? daily?.series : undefined;
  const isDaily = Boolean(series || daily?.only);
  return {
    id: series ? withVersion(series, rules.version) : nameOf(rules),
    edition,
    isDaily,
    isTimed: ranking?.by === "time" || ranking?.isTimed === true ||
      (isDaily && daily?.isTimed === true),
    ranking: ranking &&
      { board: withVersion(series ?? ranking.board, rules.version), by: ranking.by },
  };
}

/** A race needs a fresh seed and the same deal for all. A lesson, a rated set and a mode that is only a daily have no such deal. */
export function canBeRaced({ daily, lesson, isRated }: Omit<Listed, "rules">): boolean {
  return !daily?.only && !lesson && !isRated;
}

function leaderboardsOf<Edition extends Listed>(
  editions: readonly Edition[],
): Leaderboard<Edition>[] {
  const tables = editions.flatMap((edition) =>
    (edition.daily && !edition.daily.only ? [true, false] : [false])
      .map((inDaily) => tableOf(edition, inDaily))
  ).filter(({ ranking }) => ranking);
  return [...Map.groupBy(tables, ({ ranking }) => ranking!.board)].map(([id, tables]) => (
    { id, by: tables[0].ranking!.by, isDaily: tables[0].isDaily, tables }
  ));
}

/**
 * The lists hold listings, so that a menu needs no game's code. Code that reads a run or a race from
 * the database calls `load`, and whatever it hands the record to can then call `of`.
 */
export class Catalog<Listing extends Listed = Listed, Edition extends Playable = Playable> {
  readonly games: readonly string[];
  /** The latest version of every mode. */
  readonly current: readonly Listing[];
  /** The latest version of every lesson. */
  readonly lessons: readonly Listing[];
  readonly leaderboards: readonly Leaderboard<Listing>[];
  /** The latest version of each mode that has a daily. Modes that are only a daily come last. */
  readonly dailies: readonly Listing[];
  /** The dailies that the front page features, in the order in which they are played. */
  readonly featured: readonly Listing[];
  readonly #byName: ReadonlyMap<string, CatalogEntry<Listing, Edition>>;
  readonly #loaded = new Map<string, Edition>();

  /** Every list keeps the order of `editions`. A game's first mode is its default. */
  constructor(readonly editions: readonly CatalogEntry<Listing, Edition>[]) {
    this.#byName = new Map(editions.map((edition) => [nameOf(edition.rules), edition]));
    if (this.#byName.size < editions.length) throw new Error("An edition is in the list twice.");
    for (const [name, entry] of this.#byName) if (!entry.load) this.#loaded.set(name, entry);
    this.games = [...new Set(editions.map(({ rules }) => rules.game))];
    const latest = [...new Set(editions.map(({ rules }) => this.versionsOf(rules).at(-1)!))];
    this.current = latest.filter(({ lesson }) => !lesson);
    this.lessons = latest.filter(({ lesson }) => lesson);
    this.leaderboards = leaderboardsOf<Listing>(editions);
    this.dailies = this.current.filter(({ daily }) => daily)
      .sort((a, b) => Number(a.daily!.only ?? false) - Number(b.daily!.only ?? false));
    this.featured = this.dailies.filter(({ daily }) => daily!.featured)
      .sort((a, b) => a.daily!.featured!.place - b.daily!.featured!.place);
  }

  find(ruleset: Ruleset): Listing | undefined {
    return this.#byName.get(nameOf(ruleset));
  }

  /**
   * Returns the listing with this game, mode and version. Unlike `find`, it throws if there is none.
   */
  listingOf(ruleset: Ruleset): CatalogEntry<Listing, Edition> {
    const listing = this.#byName.get(nameOf(ruleset));
    if (listing) return listing;
    const { game, mode, version } = ruleset;
    throw new Error(`This Gloam has no version ${version} of ${game}, ${mode}.`);
  }

  /** Returns a whole edition, and loads its code if this is its first use. */
  async load(ruleset: Ruleset): Promise<Edition> {
    const name = nameOf(ruleset);
    if (!this.#loaded.has(name)) this.#loaded.set(name, await this.listingOf(ruleset).load!());
    return this.#loaded.get(name)!;
  }

  /** Loads the editions of these rulesets, or by default every edition. */
  loadAll(
    rulesets: readonly Ruleset[] = this.editions.map(({ rules }) => rules),
  ): Promise<Edition[]> {
    return Promise.all(rulesets.map((ruleset) => this.load(ruleset)));
  }

  /** Returns a whole edition that has been loaded already. */
  of(ruleset: Ruleset): Edition {
    const edition = this.#loaded.get(nameOf(ruleset));
    if (edition) return edition;
    const name = nameOf(this.listingOf(ruleset).rules);
    throw new Error(`The edition ${name} was used before \`catalog.load\` had loaded it.`);
  }

  /** The latest version of each of a game's modes. */
  modesOf(game: string): Listing[] {
    return this.current.filter(({ rules }) => rules.game === game);
  }

  /** Every version of one mode, oldest first. */
  versionsOf({ game, mode }: Omit<Ruleset, "version">): Listing[] {
    return this.editions.filter(({ rules }) => rules.game === game && rules.mode === mode)
      .sort((a, b) => a.rules.version - b.rules.version);
  }

  leaderboardOf({ ranking }: ScoreTable): Leaderboard<Listing> | undefined {
    return this.leaderboards.find(({ id }) => id === ranking?.board);
  }
}
