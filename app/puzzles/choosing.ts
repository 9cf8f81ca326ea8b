/** Works out which game and which puzzles a request for a chosen set means, or says why it means none. */
import type { SiteCatalog } from "../../editions/edition.ts";
import type { Puzzle } from "../../engine/puzzles/bank.ts";
import { listed } from "../../engine/text.ts";
import type { Miss } from "../../store/records/puzzles.ts";
import { Problem, quoted } from "../problem.ts";
import { type EditionRequest, findEdition } from "../runs/find_edition.ts";
import type { Services } from "../services.ts";
import {
  findPuzzle,
  findTheme,
  listPuzzleEditions,
  loadPuzzleEdition,
  type PuzzleEdition,
} from "./finding.ts";
import { missedIn, readMisses } from "./misses.ts";

interface Choice extends EditionRequest {
  readonly seed?: string;
  readonly grade?: number;
  readonly theme?: string;
  readonly puzzle?: string;
  readonly misses?: boolean;
}

interface Chosen {
  readonly edition: PuzzleEdition;
  /** Every puzzle that fits. There is at least one. */
  readonly puzzles: readonly Puzzle[];
  /** The theme's name, as its bank spells it. */
  readonly theme?: string;
}

function invalid(message: string): Problem {
  return new Problem("invalid", message);
}

/** Loads the edition that a request names. If it names no game, this loads that of every game. */
function loadCandidates(catalog: SiteCatalog, choice: Choice): Promise<PuzzleEdition[]> {
  const rated = listPuzzleEditions(catalog).map(({ rules }) => rules);
  if (rated.length === 0) throw invalid("No game here has puzzles.");
  const games = rated.map(({ game }) => game);
  return Promise.all((choice.game ? [choice.game] : games).map((game) => {
    const mode = choice.mode || rated.find((rules) => rules.game === game)?.mode;
    const { rules, isRated } = findEdition(catalog, { ...choice, game, mode });
    if (isRated) return loadPuzzleEdition(catalog, rules);
    const modes = listed(rated.map(({ game, mode }) => `${game}'s ${mode}`));
    throw invalid(`The fields grade, theme, puzzle and misses are only for ${modes}.`);
  }));
}

function chooseOne(editions: readonly PuzzleEdition[], choice: Choice, id: string): Chosen {
  const others = (["grade", "theme", "misses"] as const).filter((name) => choice[name]);
  if (others.length > 0) throw invalid(`A single puzzle takes no ${listed(others, "or")}.`);
  const found = findPuzzle(editions, id);
  if (found) return { edition: found.edition, puzzles: [found.puzzle] };
  const where = choice.game ? ` in ${choice.game}` : "";
  const example = editions[0].bank.all[0].id;
  throw invalid(`There is no puzzle ${quoted(id)}${where}. An id looks like ${example}.`);
}

function noSuchTheme(editions: readonly PuzzleEdition[], { game, theme = "" }: Choice): Problem {
  const names = editions.flatMap(({ gallery }) => gallery.themes.map(({ name }) => name));
  const where = game ? ` in ${game}` : "";
  return invalid(`There is no theme ${quoted(theme)}${where}. The themes are ${names.join(", ")}.`);
}

/** Picks the game when no theme or puzzle names one. For misses, it is the game of the latest. */
function pickEdition(editions: readonly PuzzleEdition[], misses?: readonly Miss[]): PuzzleEdition {
  if (misses) {
    const latest = misses.slice(-1);
    return editions.find((edition) => missedIn(edition, latest).length > 0) ?? editions[0];
  }
  if (editions.length === 1) return editions[0];
  throw invalid(`A grade needs a game: ${listed(editions.map(({ rules }) => rules.game), "or")}.`);
}

export async function choosePuzzles(
  { catalog, db, now }: Services,
  player: string,
  choice: Choice,
): Promise<Chosen> {
  const editions = await loadCandidates(catalog, choice);
  if (choice.puzzle) return chooseOne(editions, choice, choice.puzzle);

  const themed = choice.theme ? findTheme(editions, choice.theme) : undefined;
  if (choice.theme && !themed) throw noSuchTheme(editions, choice);
  const misses = choice.misses ? await readMisses(db, player, now()) : undefined;
  const edition = themed?.edition ?? pickEdition(editions, misses);
  const [theme, { grade }] = [themed?.theme.name, choice];
  const ofTheme = (misses ? missedIn(edition, misses) : edition.bank.all)
    .filter(({ themes }) => !theme || themes.includes(theme));
  const puzzles = ofTheme.filter((puzzle) => !grade || puzzle.grade === grade);
  if (puzzles.length > 0) return { edition, puzzles, theme };

  const sort = `${grade ? ` of grade ${grade}` : ""}${theme ? ` with the theme ${theme}` : ""}`;
  if (misses) throw invalid(`You have no missed puzzles${sort} to play again.`);
  const grades = listed([...new Set(ofTheme.map((puzzle) => String(puzzle.grade)))], "or");
  throw invalid(`There are no puzzles${sort}.${grades ? ` Try grade ${grades}.` : ""}`);
}
