/** Reads how a player stands in each game's puzzles, for their pages, the API and their download. */
import type { SiteCatalog } from "../../editions/edition.ts";
import type { Database } from "../../store/kv/database.ts";
import type { Player } from "../../store/records/players.ts";
import { PUZZLE_PROGRESS, type PuzzleProgress } from "../../store/records/puzzles.ts";
import { getRuns } from "../../store/runs/runs.ts";
import type { PuzzleStanding, ShownRating } from "../../views/puzzles/standing.tsx";
import { isRatedSet, latestSetKey } from "../purposes/rated_set.ts";
import type { Services } from "../services.ts";
import { listPuzzleEditions, loadPuzzleEditions } from "./finding.ts";
import { missedIn, readMisses } from "./misses.ts";
import { isProvisional, NEWCOMER, startingGrade } from "./rating.ts";

function shownRatingOf(progress: PuzzleProgress): ShownRating {
  return {
    rating: Math.round(progress.rating),
    deviation: Math.round(progress.deviation),
    provisional: isProvisional(progress),
    sets: progress.sets,
  };
}

/** Returns a player's progress by game. It is null in a game where they have finished no rated set. */
async function readProgress(
  catalog: SiteCatalog,
  db: Database,
  player: string,
): Promise<Map<string, PuzzleProgress | null>> {
  const games = listPuzzleEditions(catalog).map(({ rules }) => rules.game);
  const entries = await db.getMany(games.map((game) => PUZZLE_PROGRESS.key(player, game)));
  return new Map(games.map((game, at) => [game, entries[at].value]));
}

export async function readRatings(
  { catalog, db }: Services,
  player: string,
): Promise<Record<string, ShownRating | null>> {
  return Object.fromEntries(
    [...await readProgress(catalog, db, player)]
      .map(([game, progress]) => [game, progress && shownRatingOf(progress)]),
  );
}

/** Returns the fields about puzzles in a player's download. A miss that is still secret is left out. */
export async function readPuzzleData(
  { catalog, db, now }: Services,
  player: string,
): Promise<object> {
  const ratings = [...await readProgress(catalog, db, player)].map(([game, progress]) => [
    game,
    progress && {
      ...shownRatingOf(progress),
      volatility: progress.volatility,
      themes: progress.themes,
      history: progress.history.map((set) => ({ ...set, at: new Date(set.at) })),
    },
  ]);
  return { ratings: Object.fromEntries(ratings), misses: await readMisses(db, player, now()) };
}

/** Returns a standing for each game that has puzzles. A visitor who has not played has a newcomer's. */
export async function readStandings(
  { catalog, db, now }: Services,
  player: Player | null,
): Promise<PuzzleStanding[]> {
  const editions = await loadPuzzleEditions(catalog);
  const [byGame, misses = [], latest = []] = player
    ? await Promise.all([
      readProgress(catalog, db, player.id),
      readMisses(db, player.id, now()),
      getRuns(db, editions.flatMap(({ rules }) => player.latest[latestSetKey(rules)] ?? [])),
    ])
    : [];
  return editions.map((edition) => {
    const { game } = edition.rules;
    const progress = byGame?.get(game);
    return {
      offer: edition,
      task: edition.gallery.task,
      rating: progress ? shownRatingOf(progress) : null,
      grade: startingGrade(Math.round((progress ?? NEWCOMER).rating)),
      isInPlay: latest.some((set) => set.run.game === game && isRatedSet(set) && !set.run.outcome),
      misses: missedIn(edition, misses).length,
      history: progress?.history ?? [],
      themes: edition.gallery.themes.map((theme) => ({
        ...theme,
        ...progress?.themes[theme.name] ?? { tried: 0, solved: 0 },
      })),
    };
  });
}
