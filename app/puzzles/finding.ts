/** Finds the games that have puzzles, and a puzzle or a theme by the name that a person typed. */
import type { Edition, Listing, SiteCatalog } from "../../editions/edition.ts";
import type { Ruleset } from "../../engine/game.ts";
import type { Puzzle } from "../../engine/puzzles/bank.ts";
import { CLIMB } from "../../engine/puzzles/figures.ts";
import { writePlan } from "../../engine/puzzles/plan.ts";
import type { SetState } from "../../engine/puzzles/set.ts";
import { startRun, viewOf } from "../../engine/run.ts";
import { fold } from "../../engine/text.ts";
import type { Theme } from "../../views/puzzles/puzzle_screen.ts";
import { Problem, quoted } from "../problem.ts";

/** The edition of a game's sets of puzzles. */
export type PuzzleEdition = Edition & Required<Pick<Edition, "bank" | "gallery">>;

/** Returns the latest version of each game's sets of puzzles. */
export function listPuzzleEditions({ current }: SiteCatalog): Listing[] {
  return current.filter(({ isRated }) => isRated);
}

export function listClimbs({ current }: SiteCatalog): Listing[] {
  return current.filter(({ rules }) => rules.mode === CLIMB);
}

export function loadPuzzleEdition(catalog: SiteCatalog, rules: Ruleset): Promise<PuzzleEdition> {
  return catalog.load(rules) as Promise<PuzzleEdition>;
}

export function loadPuzzleEditions(catalog: SiteCatalog): Promise<PuzzleEdition[]> {
  return Promise.all(
    listPuzzleEditions(catalog).map(({ rules }) => loadPuzzleEdition(catalog, rules)),
  );
}

/** Finds a puzzle by its id, or by the link to its page. */
export function findPuzzle(
  editions: readonly PuzzleEdition[],
  typed: string,
): { edition: PuzzleEdition; puzzle: Puzzle } | undefined {
  const id = typed.replace(/\/?([?#].*)?$/s, "").split("/").at(-1)!;
  return editions.flatMap((edition) => {
    const puzzle = edition.bank.find(id);
    return puzzle ? { edition, puzzle } : [];
  })[0];
}

/** Finds a puzzle in any game, and throws a problem if there is none. */
export async function requirePuzzle(
  catalog: SiteCatalog,
  typed: string,
): Promise<{ edition: PuzzleEdition; puzzle: Puzzle }> {
  const found = findPuzzle(await loadPuzzleEditions(catalog), typed);
  if (!found) throw new Problem("not found", `There is no puzzle ${quoted(typed)}.`);
  return found;
}

/** Returns the view of a puzzle's position, unanswered and the way up that the bank has it. */
export function unansweredViewOf({ rules }: PuzzleEdition, puzzle: Puzzle): object {
  const run = startRun(rules, { seed: "", setup: writePlan({ from: null, puzzles: [puzzle] }) });
  const state: SetState = { ...run.state as SetState, orientation: 0 };
  return viewOf(rules, { ...run, state }, false);
}

/** Finds a theme by its name or its title, with any dashes or spaces between the words. */
export function findTheme(
  editions: readonly PuzzleEdition[],
  typed: string,
): { edition: PuzzleEdition; theme: Theme } | undefined {
  const plain = (text: string): string => fold(text).replace(/[\p{Pd}_ ]+/gu, "-");
  return editions.flatMap((edition) => edition.gallery.themes.map((theme) => ({ edition, theme })))
    .find(({ theme }) => [theme.name, theme.title].map(plain).includes(plain(typed)));
}
