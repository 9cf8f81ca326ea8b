/** Players that put the dungeon's coach to the test: some who die, and one who obeys every hint. */
import assert from "node:assert/strict";
import { withinReach } from "../../../engine/dungeon/solver/position.ts";
import { chanceOf } from "../../../engine/rng.ts";
import { finish } from "../../../engine/steps.ts";
import { chooseMoves } from "../../../examples/strategy.ts";
import { coachOf, deal, see, send } from "../games/runs.ts";
import { assertVerdictHolds } from "./verdict_checker.ts";

function moveAt({ rows }, verb, cell) {
  return `${verb} ${cell % rows[0].length} ${Math.floor(cell / rows[0].length)}`;
}

function inReach(view, glyphs) {
  return withinReach(view).filter((cell) => glyphs.includes(view.rows.join("")[cell]));
}

/** The example bot, but one time in `odds` it plays `movesAt` any one of `glyphs` in reach. */
function lapsing(odds, glyphs, movesAt) {
  return (view, rng) => {
    const cells = rng.int(1, odds) === 1 ? inReach(view, glyphs) : [];
    return cells.length > 0 ? movesAt(view, rng.pick(cells)) : unflagging(view);
  };
}

/** The example bot, which takes any flag off a tile before it goes there. */
function unflagging(view) {
  const moves = chooseMoves(view);
  const [verb, x, y] = moves[0].split(" ");
  return view.rows[y]?.[x] === "F" ? [`${verb === "go" ? "flag" : "fight"} ${x} ${y}`] : moves;
}

/** The example bot, but it would rather guess than fight a monster in sight. */
function peaceable(view) {
  return chooseMoves({ ...view, foes: [] });
}

const PLAYERS = [
  unflagging,
  lapsing(4, "?E", (view, cell) => [moveAt(view, "go", cell)]),
  peaceable,
  lapsing(6, "?", (view, cell) => [moveAt(view, "flag", cell), "explore"]),
];

export function endingOf(run, move) {
  return finish(coachOf(run).review.explainEnd(run, move));
}

/** Plays a seed to its end. If that is a death, checks the verdict and gives it. Even seeds are played with care. */
export function checkDeath(seed) {
  const rng = chanceOf("deaths")(`${seed}`);
  const modes = seed % 2 ? ["classic", "doom", "fair"] : ["classic", "doom"];
  let run = deal("dungeon", rng.pick(modes), `death ${seed}`);
  while (true) {
    const sent = send(run, PLAYERS[seed % PLAYERS.length](see(run), rng));
    if (sent.run.outcome) {
      if (see(sent.run).hp > 0) return undefined;
      const move = sent.texts.at(-1);
      const ending = endingOf(sent.steps.at(-2) ?? run, move);
      try {
        assertVerdictHolds(sent.run, ending);
        if (move === "explore") assert.ok(ending.shown.blame, "no flag is blamed");
      } catch (cause) {
        throw new Error(`Seed ${seed}: "${ending.text}"`, { cause });
      }
      return ending;
    }
    run = sent.run;
  }
}

/** What a refused hint tells the player to step onto. */
const TOLD_TO_TAKE = { "potion-in-way": "pP", "item-in-way": "gGtT", "only-stairs": "U" };

/** Does what one hint says: flags a monster, and otherwise goes to the marked tile. */
export function obeyHint(run) {
  const asked = send(run, "hint");
  const view = see(asked.run);
  const { x, y, risk } = view.hint ?? {};
  const move = asked.refusal
    ? moveAt(view, "go", inReach(view, TOLD_TO_TAKE[asked.refusal])[0])
    : `${risk === 1 ? "flag" : "go"} ${x} ${y}`;
  assert.ok(asked.refusal || risk === 0 || risk === 1, `Seed ${run.seed}: ${view.messages}`);
  const sent = send(asked.run, move);
  assert.equal(sent.refusal, null, move);
  return sent.run;
}

/** Follows the hints from the deal, and says whether they won with no guess, mistake, slip or wound. */
export function winsByHints(mode, seed) {
  let run = deal("dungeon", mode, `hints ${seed}`);
  while (!run.outcome && run.turn < 5_000) run = obeyHint(run);
  const { mistakes, hp, maxHp } = see(run);
  return run.outcome?.won === true && mistakes === 0 && hp === maxHp;
}
