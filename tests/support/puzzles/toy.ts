/** Two toy games of puzzles, with banks small enough to use up. Every puzzle is solved by `yes`. */
import * as v from "valibot";
import { listEdition } from "../../../editions/edition.ts";
import { puzzleEdition, setViewFields } from "../../../editions/puzzles.ts";
import { Bank } from "../../../engine/puzzles/bank.ts";
import { EVERY_GRADE } from "../../../engine/puzzles/figures.ts";
import { resultsOf } from "../../../engine/puzzles/set.ts";
import { openSite } from "../site.ts";

export const PER_GRADE = 13;

/** Its first theme is on three puzzles in each of the lowest two grades, and its second on the rest. */
function toyGame(game, themes) {
  const lines = EVERY_GRADE.flatMap((grade) =>
    Array.from({ length: PER_GRADE }, (_, at) => `${grade} ${themes[+(grade > 2 || at > 2)]} toy`)
  );
  const kind = {
    bank: new Bank(game, lines.join("\n")),
    orientations: 2,
    refusals: {},
    readMove: (text) => ["yes", "no"].includes(text) ? text : undefined,
    judge: (_attempt, move) => ({ right: move === "yes", messages: [] }),
    view: () => ({}),
    explain: () => ({}),
  };
  const nothing = () => "";
  const cover = { title: game, blurb: "", name: `Toy ${game}`, line: "", Emblem: nothing, art: {} };
  const parts = {
    kind,
    screen: {
      ...cover,
      ...Object.fromEntries(
        ["Help", "advice", "nearby", "surroundings", "verdict"].map((name) => [name, nothing]),
      ),
      Board: () => [],
      lines: () => [],
      figures: () => ({}),
      example: "yes",
    },
    gallery: {
      themes: themes.map((name) => ({ name, title: `The ${name}`, example: `${game}-1-1` })),
      task: "Say yes.",
      Position: nothing,
      Solution: nothing,
    },
    schema: v.object(setViewFields({})),
  };
  return ["puzzles", "climb"].map((mode) =>
    listEdition({
      rules: { game, mode, version: 1 },
      screen: cover,
      isRated: mode === "puzzles",
      load: () => Promise.resolve(puzzleEdition(mode, 1, parts)),
    })
  );
}

export const TOYS = [...toyGame("red", ["1-2-1", "plain"]), ...toyGame("blue", ["fork", "pin"])];

export function openToySite(options) {
  return openSite({ editions: TOYS, ...options });
}

/** Answers a set to its end. `solves` is given each view, and says whether to get that one right. */
export async function answerAll(client, id, solves = () => true) {
  for (let run; !(run = await client.look(id)).outcome;) {
    const { view, turn } = run;
    await client.move(id, view.answer ? "next" : solves(view) ? "yes" : "no", turn);
  }
  return id;
}

export async function playSet(client, solves, fields = {}, game = "red") {
  return answerAll(client, await client.start(game, "puzzles", fields), solves);
}

/** The ids of the puzzles that a run has shown, read from the database. */
export async function shownIn(site, id) {
  const { game, state } = (await site.record(id)).run;
  return resultsOf(state).map(({ grade, number }) => `${game}-${grade}-${number}`);
}
