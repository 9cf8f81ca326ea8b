/**
 * The small routes: the list of lessons, the help, a device's display settings, and the health
 * check.
 */
import { loadPuzzleEditions } from "../../app/puzzles/finding.ts";
import type { Services } from "../../app/services.ts";
import { isId } from "../../store/ids.ts";
import { getPlayer } from "../../store/players/players.ts";
import { helpPage, testModePage } from "../../views/pages/help.tsx";
import { learnPage } from "../../views/pages/learn.tsx";
import type { Ctx } from "../http/context.ts";
import { askerOf } from "../http/identity.ts";
import { CHOICES, rememberChoice } from "../http/look.ts";
import { seeOther, sendPage, sendText } from "../http/reply.tsx";
import { fieldsOf, readForm } from "../http/request.ts";

export async function showLessons({ catalog, db }: Services, c: Ctx): Promise<Response> {
  const player = await getPlayer(db, askerOf(c).id);
  const withPuzzles = await loadPuzzleEditions(catalog);
  return sendPage(c, learnPage(catalog.lessons, player?.lessons ?? [], withPuzzles));
}

export async function showHelp({ catalog }: Services, c: Ctx): Promise<Response> {
  return sendPage(c, helpPage(await catalog.loadAll(catalog.current.map(({ rules }) => rules))));
}

export async function showTestMode({ catalog }: Services, c: Ctx): Promise<Response> {
  return sendPage(
    c,
    testModePage(await catalog.loadAll(catalog.current.map(({ rules }) => rules))),
  );
}

/**
 * Stores the form's choices in cookies, and goes back to the run that the form names, or to You
 * if it has `back=me`, or else to the help.
 */
export async function chooseLook(_services: Services, c: Ctx): Promise<Response> {
  const { run = "", back, ...fields } = fieldsOf(await readForm(c));
  for (const choice of CHOICES) {
    if (fields[choice] !== undefined) rememberChoice(c, choice, fields[choice] === "1");
  }
  return seeOther(c, isId(run) ? `/runs/${run}` : back === "me" ? "/me#look" : "/help");
}

export async function checkHealth({ db }: Services, c: Ctx): Promise<Response> {
  await db.checkHealth();
  return sendText(c, "ok\n");
}
