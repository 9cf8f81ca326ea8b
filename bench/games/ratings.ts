/** Whether ratings find a player's level, and whether their cost grows with the sets played. */
import { writeAllProgress } from "../../app/puzzles/upkeep.ts";
import { CATALOG } from "../../editions/mod.ts";
import { planAdaptiveSet } from "../../engine/puzzles/plan.ts";
import { showNext, startSet } from "../../engine/puzzles/set.ts";
import { chanceOf } from "../../engine/rng.ts";
import { loadRecords } from "../../ops/backup/restore.ts";
import { newId } from "../../store/ids.ts";
import { updatePlayer } from "../../store/players/players.ts";
import { PLAYER } from "../../store/records/players.ts";
import { RUN } from "../../store/records/runs.ts";
import { faultyKv } from "../../tests/support/data/faulty_kv.ts";
import { tempFolder } from "../../tests/support/process.ts";
import { LIMITS, ratingOfSolver } from "../../tests/support/puzzles/limited_solvers.ts";
import { trialOfTrueRating } from "../../tests/support/puzzles/simulation.ts";
import { TOYS } from "../../tests/support/puzzles/toy.ts";
import { openSite } from "../../tests/support/site.ts";
import { median, race, report } from "../report.ts";

/** "The same" allows this much, for noise. */
const FLAT = { atMost: 1.25 };

/** Returns the state of a finished set from any grade, with seven in ten solved. It has no moves. */
function finishedState(bank, seed) {
  const chance = chanceOf(seed);
  const rng = chance("bench");
  let state = startSet(planAdaptiveSet(bank, rng.int(1, 12), rng), 10, 1, chance);
  for (;; state = showNext(state, 1, chance)) {
    state = { ...state, verdicts: [...state.verdicts, rng.int(1, 10) <= 7] };
    if (state.verdicts.length === 10) return state;
  }
}

/** Returns a player with this many finished sets, stored directly, and rated by the restore's code. */
async function playerWith(site, sets) {
  const person = site.person();
  const id = await person.start("dungeon", "puzzles");
  await person.move(id, "quit");
  const model = await site.record(id);
  const { bank } = site.catalog.of(model.run);
  async function* copies() {
    for (let nth = 2; nth <= sets; nth++) {
      const run = { ...model.run, state: finishedState(bank, `set ${nth}`) };
      const value = { ...model, id: newId(), nth, run };
      yield { key: RUN.key(value.id), value };
    }
  }
  await loadRecords(site, copies(), () => {});
  const { value: player } = await site.db.get(PLAYER.key(model.owner));
  await updatePlayer(site.db, { player, isNew: false }, (old) => ({ ...old, runs: sets }));
  await writeAllProgress(site, () => {});
  return person;
}

async function reportCosts() {
  using folder = tempFolder();
  await using stack = new AsyncDisposableStack();
  const players = [];
  for (const sets of [100, 10_000]) {
    const counted = faultyKv(stack.use(await Deno.openKv(`${folder.path}/${sets}`)));
    const person = await playerWith(stack.use(await openSite({ kv: counted.kv })), sets);
    players.push({ person, counted, starts: [] });
  }
  const pages = await race(300, players.map(({ person }) => () => person.get("/me")));
  const reads = [];
  for (const { person, counted } of players) {
    counted.entriesRead = 0;
    await person.get("/me");
    await person.start("dungeon", "puzzles");
    reads.push(counted.entriesRead);
  }
  // Each round ends its set, so that the next starts a new one. Only the start is timed.
  await race(
    60,
    players.map(({ person, starts }) => async () => {
      const began = performance.now();
      const id = await person.start("dungeon", "puzzles");
      starts.push(performance.now() - began);
      await person.move(id, "quit", 0);
    }),
  );
  const starts = players.map((player) => median(player.starts));
  report("the player's page after 100 sets", pages[0], "ms");
  report("after 10,000, as a ratio", pages[1] / pages[0], "", FLAT);
  report("starting a set after 100 sets", starts[0], "ms");
  report("after 10,000, as a ratio", starts[1] / starts[0], "", FLAT);
  report("records read by both after 100 sets", reads[0]);
  report("after 10,000", reads[1], "", { atMost: reads[0] });
}

async function reportSolvers() {
  const edition = await CATALOG.load({ game: "dungeon", mode: "puzzles", version: 1 });
  let below;
  for (const [name, depths] of Object.entries(LIMITS)) {
    const all = Array.from({ length: 21 }, (_, at) => ratingOfSolver(edition, depths, `${at}`));
    const rating = Math.round(median(all));
    report(`a solver of ${name}: median rating`, rating);
    if (below) report("  its lead over the solver before", rating - below, "", { atLeast: 400 });
    below = rating;
  }
}

export async function ratings() {
  const toy = await TOYS[0].load();
  for (const truth of [1000, 1400, 1800, 2200]) {
    const { rating, error, share } = trialOfTrueRating(toy, truth, 201);
    report(`true rating ${truth}: median rating after ten sets`, Math.round(rating));
    report("  median distance from the truth", Math.round(error), "", { atMost: 100 });
    report("  solved in five more sets", share * 100, "%", { atLeast: 60, atMost: 85 });
  }
  await reportSolvers();
  await reportCosts();
}
