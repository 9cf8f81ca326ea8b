/** The pages of puzzles outside a run: the way in, one puzzle to share, and a theme. */
import { Problem, quoted } from "../../app/problem.ts";
import {
  findTheme,
  listClimbs,
  loadPuzzleEditions,
  requirePuzzle,
  unansweredViewOf,
} from "../../app/puzzles/finding.ts";
import { readStandings } from "../../app/puzzles/standing.ts";
import type { Services } from "../../app/services.ts";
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

export async function showPuzzle({ catalog }: Services, c: Ctx): Promise<Response> {
  const { edition, puzzle } = await requirePuzzle(catalog, c.req.param("puzzle") ?? "");
  const lines = edition.screen.lines(unansweredViewOf(edition, puzzle));
  return sendPage(c, puzzlePage(edition, puzzle, lines));
}

export async function showTheme({ catalog }: Services, c: Ctx): Promise<Response> {
  const name = c.req.param("theme") ?? "";
  const found = findTheme(await loadPuzzleEditions(catalog), name);
  if (!found) throw new Problem("not found", `There is no theme ${quoted(name)}.`);
  const { edition, theme } = found;
  return sendPage(c, themePage(edition, theme, edition.bank.find(theme.example)!));
}
