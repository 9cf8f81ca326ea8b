/** A site's list of editions, and what follows from it: defaults, versions, tables and leaderboards. */
import type { Coach } from "./coach.ts";
import type { Rules, Ruleset } from "./game.ts";

export interface Ranking {
  /** Modes that name the same leaderboard share it. Each later version gets one of its own. */
  readonly board: string;
  /** What comes first there: a player's best score, longest streak of wins, or quickest win. */
  readonly by: "score" | "streak" | "time";
}

/** A series of contests, one for each UTC day. */
export interface Daily {
  /** Its name in the store, and the id of its leaderboard. */
  readonly series: string;
  /** What a player calls it, as in "today's dungeon". */
  readonly noun: string;
  /** Set where the mode is dealt in no other way. */
  readonly only?: boolean;
}

/** As much of an edition as it takes to play and rank it. The pages need more. */
export interface Playable {
  readonly rules: Rules;
  readonly coach?: Coach;
  readonly ranking?: Ranking;
  readonly daily?: Daily;
}

export interface Leaderboard<Edition extends Playable = Playable> {
  readonly id: string;
  readonly by: Ranking["by"];
  /** Each has a table of its own, and the leaderboard shows them merged. */
  readonly editions: readonly Edition[];
}

function withVersion(name: string, version: number): string {
  return version === 1 ? name : `${name}-v${version}`;
}

/** The name under which an edition's runs are ranked and resumed. */
export function tableOf({ game, mode, version }: Ruleset): string {
  return withVersion(`${game}-${mode}`, version);
}

export function leaderboardIdOf({ rules, ranking }: Playable): string | undefined {
  return ranking && withVersion(ranking.board, rules.version);
}

export class Catalog<Edition extends Playable = Playable> {
  readonly games: readonly string[];
  /** The latest version of every mode. */
  readonly current: readonly Edition[];
  readonly leaderboards: readonly Leaderboard<Edition>[];
  readonly #byTable: ReadonlyMap<string, Edition>;

  /** Everything keeps the order of `editions`. A game's first mode is its default. */
  constructor(readonly editions: readonly Edition[]) {
    this.#byTable = new Map(editions.map((edition) => [tableOf(edition.rules), edition]));
    if (this.#byTable.size < editions.length) throw new Error("An edition is in the list twice.");
    this.games = [...new Set(editions.map(({ rules }) => rules.game))];
    this.current = [...new Set(editions.map(({ rules }) => this.versionsOf(rules).at(-1)!))];
    const ranked = editions.filter(({ ranking }) => ranking);
    this.leaderboards = [...Map.groupBy(ranked, (edition) => leaderboardIdOf(edition)!)]
      .map(([id, editions]) => ({ id, by: editions[0].ranking!.by, editions }));
  }

  find(ruleset: Ruleset): Edition | undefined {
    return this.#byTable.get(tableOf(ruleset));
  }

  /** The edition that a run was dealt under. */
  of(ruleset: Ruleset): Edition {
    const edition = this.find(ruleset);
    if (edition) return edition;
    const { game, mode, version } = ruleset;
    throw new Error(`This Gloam has no version ${version} of ${game}, ${mode}.`);
  }

  /** The latest version of each of a game's modes. */
  modesOf(game: string): Edition[] {
    return this.current.filter(({ rules }) => rules.game === game);
  }

  /** Every version of one mode, oldest first. */
  versionsOf({ game, mode }: Omit<Ruleset, "version">): Edition[] {
    return this.editions.filter(({ rules }) => rules.game === game && rules.mode === mode)
      .sort((a, b) => a.rules.version - b.rules.version);
  }

  leaderboardOf(edition: Edition): Leaderboard<Edition> | undefined {
    return this.leaderboards.find(({ editions }) => editions.includes(edition));
  }
}
