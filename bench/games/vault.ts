/** The vault: dealing one, judging slips, and tapping one out over a slow link. */
import { CATALOG } from "../../tests/support/games/editions.ts";
import { positionOf, withinReach } from "../../engine/dungeon/solver/position.ts";
import { isCertainlySafe } from "../../engine/dungeon/vault/solver/certainty.ts";
import { VAULTS_1 } from "../../engine/dungeon/vault/rules/figures.ts";
import { vaultRules } from "../../engine/dungeon/vault/rules/mod.ts";
import { chanceOf } from "../../engine/rng.ts";
import { playMove, startRun } from "../../engine/run.ts";
import { openTable } from "../../tests/support/browser/browser.ts";
import { launchChromium, PHONE } from "../../tests/support/browser/chromium.ts";
import { moveAt, VAULT_MODES } from "../../tests/support/games/robber.ts";
import { deal, see, send, times } from "../../tests/support/games/runs.ts";
import { openSite } from "../../tests/support/site.ts";
import { tapOut, tapsOf } from "../../tests/support/browser/tapping.ts";
import { tangle, vaultFrom } from "../../tests/support/games/vault_diagram.ts";
import { median, percentile, report, time } from "../report.ts";

const MODE = "hard-vault";
const TAP_MS = 400;
const ROUND_TRIP = 200;

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function dealing() {
  for (const mode of VAULT_MODES) {
    const samples = times(3000, (seed) => time(() => deal("dungeon", mode, seed)));
    report(`${mode} is made, median of 3000`, median(samples), "ms");
    report("the same, p99", percentile(samples, 0.99), "ms", { atMost: 25 });
  }
}

/** The same moves, each of which reveals a tile, take turns under rules that judge and rules that do not. */
async function judging() {
  const edition = CATALOG.of({ game: "dungeon", mode: MODE, version: 1 });
  const trusting = { ...edition, rules: vaultRules(MODE, 1, VAULTS_1[MODE], () => true) };
  await using judged = await openSite({ editions: [edition] });
  await using unjudged = await openSite({ editions: [trusting] });
  const sides = [[judged, edition], [unjudged, trusting]].map(([site, { rules }]) => (
    { rules, person: site.person(), app: [], engine: [] }
  ));
  for (let seed = 0; seed < 150; seed++) {
    for (const side of sides) {
      side.id = await side.person.start("dungeon", MODE, { seed });
      side.run = startRun(side.rules, { seed: `${seed}` });
    }
    for (const [turn, { move }] of tapsOf(MODE, seed).entries()) {
      for (const side of turn % 2 ? sides : sides.toReversed()) {
        const { rules, run, person, id } = side;
        const inEngine = time(() => side.run = playMove(rules, run, rules.parseMove(move)).run);
        const start = performance.now();
        await person.move(id, move, turn, { patch: 1 });
        if (side.run.state.efforts === run.state.efforts) continue;
        side.app.push(performance.now() - start);
        side.engine.push(inEngine);
      }
    }
  }
  for (const where of ["engine", "app"]) {
    const [withJudge, without] = sides.map((side) => side[where]);
    report(`a revealing move in the ${where}, mean of ${without.length}`, mean(withJudge), "ms");
    report("the same without judging", mean(without), "ms");
    const target = where === "app" ? { atMost: 2 } : {};
    report("with / without, means", mean(withJudge) / mean(without), "", target);
    report("with / without, p99", percentile(withJudge, 0.99) / percentile(without, 0.99));
  }
}

/** What it takes to judge a diagram's last hidden tile, which prunes the least. It is the quicker of two tries. */
function costOf(tokens) {
  const position = positionOf(see(vaultFrom(tokens)));
  const judge = () => isCertainlySafe(position, position.hidden.at(-1));
  return Math.min(time(judge), time(judge));
}

/** Starts from the slowest of many lattices, and changes a tile at a time while that makes it slower. */
function tangles() {
  const rng = chanceOf("tangles")("search");
  const tried = times(300, () => tangle(rng)).map((tokens) => ({ tokens, cost: costOf(tokens) }));
  report(
    "a tile of a lattice is judged, median of 300",
    median(tried.map(({ cost }) => cost)),
    "ms",
  );
  let worst = tried.reduce((worst, next) => next.cost > worst.cost ? next : worst);
  for (let step = 0; step < 1000; step++) {
    const cell = rng.int(1, 98);
    if (worst.tokens[cell] === "@") continue;
    const tokens = worst.tokens.with(cell, rng.pick([".", "?", "?E"]));
    const cost = costOf(tokens);
    if (cost > worst.cost) worst = { tokens, cost };
  }
  report("the slowest diagram that a search of 1000 finds", costOf(worst.tokens), "ms");
  const run = vaultFrom(worst.tokens);
  const moves = withinReach(see(run)).map((cell) => time(() => send(run, moveAt("go", cell))));
  report("the slowest move there, with a slip's advice", Math.max(...moves), "ms");
}

async function tapping() {
  await using chromium = await launchChromium();
  let [slowest, dropped, count] = [-Infinity, 0, 0];
  for (const seed of ["tap 1", "tap 2", "tap 3"]) {
    const taps = tapsOf("vault", seed);
    const spent = [];
    for (const lag of [0, ROUND_TRIP]) {
      await using table = await openTable(chromium, { ...PHONE, lag });
      await table.open("dungeon", "vault", seed);
      const { ms, drops } = await tapOut(table, taps.map(({ cell }) => cell), TAP_MS);
      const played = await table.moves();
      dropped += drops.length + taps.filter(({ move }, turn) => played[turn] !== move).length;
      count += taps.length;
      spent.push(ms);
    }
    slowest = Math.max(slowest, spent[1] - spent[0]);
  }
  report(`a ${ROUND_TRIP} ms round trip adds to a robbery, worst of 3`, slowest, "ms", {
    atMost: 1000,
  });
  report(`taps of ${count} that were dropped or changed`, dropped, "", { atMost: 0 });
}

export async function vault() {
  dealing();
  await judging();
  tangles();
  await tapping();
}
