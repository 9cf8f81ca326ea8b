/** The pages of puzzles outside a run: the way in, one puzzle to share, and a theme. */
import { Problem, quoted } from "../../app/problem.ts";
import {
  findPuzzle,
  findTheme,
  listClimbs,
  loadPuzzleEditions,
  type PuzzleEdition,
} from "../../app/puzzles/finding.ts";
import { readStandings } from "../../app/puzzles/standing.ts";
import type { Services } from "../../app/services.ts";
import type { Puzzle } from "../../engine/puzzles/bank.ts";
import { writePlan } from "../../engine/puzzles/plan.ts";
import type { SetState } from "../../engine/puzzles/set.ts";
import { startRun, viewOf } from "../../engine/run.ts";
import { getPlayer } from "../../store/players/players.ts";
import { puzzlePage, themePage } from "../../views/puzzles/gallery_pages.tsx";
import { puzzlesPage } from "../../views/puzzles/index_page.tsx";
import type { Ctx } from "../http/context.ts";
import { askerOf } from "../http/identity.ts";
import { sendPage } from "../http/reply.tsx";

export async function showPuzzles(services: Services, c: Ctx): Promise<Response> {
  const standings = await readStandings(services, await getPlayer(services.db, askerOf(c).id));
  return sendPage(c, puzzlesPage(standings, listClimbs(services.catalog)));
}

/** Returns a puzzle's position as text, unanswered and the way up that the bank has it. */
function linesOf({ rules, screen }: PuzzleEdition, puzzle: Puzzle): readonly string[] {
  const run = startRun(rules, { seed: "", setup: writePlan({ from: null, puzzles: [puzzle] }) });
  const state: SetState = { ...run.state as SetState, orientation: 0 };
  return screen.lines(viewOf(rules, { ...run, state }, false));
}

export async function showPuzzle({ catalog }: Services, c: Ctx): Promise<Response> {
  const id = c.req.param("puzzle") ?? "";
  const found = findPuzzle(await loadPuzzleEditions(catalog), id);
  if (!found) throw new Problem("not found", `There is no puzzle ${quoted(id)}.`);
  const { edition, puzzle } = found;
  return sendPage(c, puzzlePage(edition, puzzle, linesOf(edition, puzzle)));
}

export async function showTheme({ catalog }: Services, c: Ctx): Promise<Response> {
  const name = c.req.param("theme") ?? "";
  const found = findTheme(await loadPuzzleEditions(catalog), name);
  if (!found) throw new Problem("not found", `There is no theme ${quoted(name)}.`);
  const { edition, theme } = found;
  return sendPage(c, themePage(edition, theme, edition.bank.find(theme.example)!));
}
