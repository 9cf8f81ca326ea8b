/** Dungeon runs with many floors, made with the test commands. */
import { times } from "./runs.ts";

/** The moves that reveal a floor, and then those that step beside its stairs and onto them. */
export function movesDown({ rows }) {
  const y = rows.findIndex((row) => row.includes("U"));
  if (y < 0) return ["@reveal"];
  const x = rows[y].indexOf("U");
  // The player goes by the row above or below, since a tile that they are put on is emptied.
  return y > 0 ? [`@y ${y - 1}`, `@x ${x}`, "s"] : ["@y 1", `@x ${x}`, "w"];
}

/** A finished classic run that went down this many floors, and then waited until this turn. */
export async function deepRun(bot, floors, turns, fields) {
  const id = await bot.start("dungeon", "classic", fields);
  let run = await bot.look(id);
  while (run.view.floor <= floors) run = (await bot.move(id, movesDown(run.view), run.turn)).json;
  while (run.turn < turns) run = (await bot.move(id, times(64, () => "@hp 30"), run.turn)).json;
  await bot.move(id, "quit");
  return id;
}
