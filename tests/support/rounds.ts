/** A host and their class, and pupils who go wrong in known places. */
import assert from "node:assert/strict";
import { COUNTDOWN_MS } from "../../engine/contest.ts";
import { chanceOf } from "../../engine/rng.ts";
import { updateRace } from "../../store/contests/races.ts";
import { delveMoves } from "./games/delve.ts";
import { answerTo } from "./games/dungeon_puzzles.ts";

/** Gives a race the deal on which `getWounded` is known to work, from level 2. */
export async function fixDeal(site, race) {
  await updateRace(site.db, race, (old) => ({ ...old, deal: { ...old.deal, seed: "classroom" } }));
}

/** Gives a round a known deal, starts it and enters these pupils. It gives their runs' ids. */
export async function beginRound(host, race, pupils) {
  const { site } = host;
  await fixDeal(site, race);
  await host.post(`/races/${race}/start`);
  site.now += COUNTDOWN_MS;
  const runs = [];
  for (const pupil of pupils) runs.push(await pupil.enter(race));
  return runs;
}

/** Makes a live race with a host, and begins its first round. */
export async function hostRound(host, game, mode, names) {
  const race = await host.makeRace(game, mode, { host: 1 });
  const pupils = [];
  for (const name of names) pupils.push(await host.site.named(name));
  return { race, pupils, runs: await beginRound(host, race, pupils) };
}

export async function nextRound(host, race, game, mode) {
  const called = await host.post(`/races/${race}/rematch`, { game, mode });
  return called.headers.get("location").split("/").at(-1);
}

/** Plays a climb by a script of `+` to solve, `-` to miss and `h` to give one puzzle up. */
export async function climbBy(pupil, id, script) {
  for (const deed of script) {
    if ((await pupil.look(id)).view.answer) await pupil.move(id, "next");
    await pupil.move(
      id,
      deed === "h" ? "hint" : answerTo((await pupil.look(id)).view, deed === "+"),
    );
  }
}

/** Crosses a delve unhurt as far as a level, and blunders about there until it has `wounds` on it. */
export async function getWounded(pupil, id, level, wounds = 1) {
  const rng = chanceOf("blunders")("moves");
  let { view } = await pupil.look(id);
  while (view.level < level || view.wounds < wounds) {
    assert.ok(view.level <= level, `Level ${level} was crossed too well.`);
    const moves = view.offer
      ? [`pick ${view.offer[0]}`]
      : view.level < level
      ? delveMoves(view, rng)
      : [view.hurts[0] ?? rng.pick(view.legal)];
    await pupil.move(id, moves.join(";"));
    ({ view } = await pupil.look(id));
  }
  return view;
}
