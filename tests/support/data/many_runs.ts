/** Fills a database with true, finished, ranked runs, far quicker than they could be played. */
import { resultsIn } from "../../../app/purposes/mod.ts";
import { writeAllProgress } from "../../../app/puzzles/upkeep.ts";
import { loadRecords } from "../../../ops/backup/restore.ts";
import { dumpRecords } from "../../../store/dump.ts";
import { newId, newSecret } from "../../../store/ids.ts";
import { writeAllScores } from "../../../store/ranking/scores.ts";
import { openSite } from "../site.ts";

/** One player's records for each of a few ordinary runs: a vault, a hunt, puzzles, and 150 turns of a dungeon. */
async function playModels() {
  const models = [];
  for (
    const [game, mode] of [["dungeon", "vault"], ["wumpus", "fair"], ["dungeon", "puzzles"], [
      "dungeon",
      "classic",
    ]]
  ) {
    await using site = await openSite();
    const person = site.person();
    const id = await person.start(game, mode);
    if (mode === "puzzles" || !(await person.playOut(id, ({ turn }) => turn >= 150)).outcome) {
      await person.move(id, "quit");
    }
    const records = await Array.fromAsync(
      dumpRecords(site.db),
      ({ key, value }) => ({ key, value }),
    );
    models.push({ id, owner: (await site.record(id)).owner, json: JSON.stringify(records) });
  }
  return models;
}

/** Each copy has a player of its own, which is the most work that a run can be for a command. */
export async function copiesOfRuns({ db, catalog }, count) {
  const models = await playModels();
  async function* copies() {
    for (let at = 0; at < count; at++) {
      const { id, owner, json } = models[at % models.length];
      yield* JSON.parse(json.replaceAll(id, newId()).replaceAll(owner, newSecret()));
    }
  }
  await loadRecords({ db, catalog }, copies(), () => {});
  await writeAllScores(db, resultsIn(catalog), () => {});
  await writeAllProgress({ db, catalog }, () => {});
}
