/** The delve: its speed beside the descent's, its promise, and how it treats players who look ahead. */
import { TOOLS } from "../../engine/amulet/delve/rules/actions.ts";
import { dealLevel } from "../../engine/amulet/delve/rules/deal.ts";
import { DELVE_1 } from "../../engine/amulet/delve/rules/figures.ts";
import { beginOn, delveRules } from "../../engine/amulet/delve/rules/mod.ts";
import { dealLevel as dealDescentLevel } from "../../engine/amulet/descent/rules/deal.ts";
import { DESCENT_1 } from "../../engine/amulet/descent/rules/figures.ts";
import { crossingsOf } from "../../engine/amulet/levels/stored.ts";
import { chanceOf } from "../../engine/rng.ts";
import { finish } from "../../engine/steps.ts";
import { faultsOfLevel } from "../../tests/support/checkers/delve_checker.ts";
import { delveLevelsOf, delvingAhead } from "../../tests/support/games/delve.ts";
import { lookingAhead } from "../../tests/support/games/descent.ts";
import { coachOf, deal, playOut, times } from "../../tests/support/games/runs.ts";
import { cpuTime, median, percentile, report } from "../report.ts";

const RULES = delveRules(1, DELVE_1);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const playerOf = (seed, depth) => delvingAhead(depth, chanceOf(`${seed}`)("picks"));

/** A hint at every turn of one run: its processor time, and whether it could not tell. */
function hintsAlong(mode, seed, player) {
  const start = deal("amulet", mode, seed);
  const { hint } = coachOf(start);
  const hints = [];
  playOut(start, ({ state }, view) => {
    if (!view.offer) {
      let message;
      const ms = cpuTime(() => ({ message } = hint(state)));
      hints.push({ ms, isUntold: /too many/.test(message) });
    }
    return player(view);
  });
  return hints;
}

function reportBeside(label, descentTimes, delveTimes) {
  const [base, own] = [descentTimes, delveTimes].map((values) => percentile(values, 0.99));
  report(`${label}, p99 of ${delveTimes.length}`, own, "ms");
  report("  the descent's", base, "ms");
  report("  the delve's, in the descent's", own / base, "", { atMost: 5 });
}

export function delve() {
  const [descentDeals, delveDeals] = [[], []];
  for (let at = 0; at < 2000; at++) {
    const [chance, depth] = [chanceOf(`${at >> 3}`), at % 8 + 1];
    descentDeals.push(cpuTime(() => dealDescentLevel(DESCENT_1, chance, depth)));
    delveDeals.push(cpuTime(() => finish(dealLevel(DELVE_1, chance, depth))));
  }
  reportBeside("a level is made", descentDeals, delveDeals);

  const [descentHints, delveHints] = [[], []];
  for (let seed = 0; seed < 40; seed++) {
    descentHints.push(...hintsAlong("descent", seed, lookingAhead(2 + seed % 2)));
    delveHints.push(...hintsAlong("delve", seed, playerOf(seed, 2 + seed % 2)));
  }
  const timesOf = (hints) => hints.map(({ ms }) => ms);
  reportBeside("a hint is given", timesOf(descentHints), timesOf(delveHints));
  report("hints that could not tell", delveHints.filter(({ isUntold }) => isUntold).length);
}

/** Plays a seed's levels, which are dealt once for all players, and gives the last state. */
function lookAhead(levels, seed, depth, hp) {
  const player = playerOf(seed, depth);
  const rules = delveRules(1, { ...DELVE_1, hp });
  let state = { hp, crossings: [], held: [] };
  for (const [index, level] of levels.entries()) {
    const offer = DELVE_1.pickLevels.includes(index + 1) ? level.told.pair : null;
    state = { ...level.state, offer, hp: state.hp, crossings: state.crossings, held: state.held };
    while (state.crossings.length === index) {
      if (state.hp === 0) return state;
      ({ state } = rules.play(state, rules.parseMove(player(rules.view(state)))));
    }
  }
  return state;
}

function reportWins(dealt) {
  let fewer = 0;
  for (const depth of [1, 2, 3, 5]) {
    const states = dealt.map((levels, seed) => lookAhead(levels, seed, depth, DELVE_1.hp));
    const wins = 100 * mean(states.map((state) => RULES.outcome(state)?.won ? 1 : 0));
    const target = depth === 1
      ? { atMost: 14.9 }
      : { atLeast: Math.floor(Math.max(fewer, depth === 5 ? 75 : 0)) + 1 };
    report(`looking ${depth} ahead wins`, wins, "%", target);
    report("its median score", median(states.map(RULES.score)));
    fewer = wins;
  }
}

function reportWounds(dealt) {
  // With hp to spare nobody dies, so that the deep levels are not measured on the lucky alone.
  const runs = dealt.map((levels, seed) => lookAhead(levels, seed, 2, 1000)).map((state) => ({
    held: state.held,
    wounds: crossingsOf(state).map(({ wounds }) => wounds),
  }));
  let above = 0;
  for (const level of DELVE_1.levels.keys()) {
    const wounds = mean(runs.map((run) => run.wounds[level]));
    report(`wounds on level ${level + 1}, looking 2 ahead`, wounds, "", { atLeast: above });
    above = Math.round(1000 * wounds) / 1000;
  }
  for (const tool of TOOLS) {
    const holders = runs.filter(({ held }) => held.includes(tool));
    const totals = holders.map(({ wounds }) => wounds.reduce((sum, count) => sum + count));
    report(`wounds in a run that picked ${tool}`, mean(totals));
  }
}

export function delves() {
  const dealt = times(250, delveLevelsOf);
  reportWounds(dealt);
  const faulty = dealt.flat().filter(({ view, told }) => faultsOfLevel(view, told).length > 0);
  report("levels of 2000 that break the promise", faulty.length, "", { atMost: 0 });
  reportWins(dealt);
}

/** The slowest to deal of the levels after the first, over 150 seeds. */
export function slowestDeal() {
  const tried = times(150 * 7, (at) => {
    const [seed, depth] = [`${Math.floor(at / 7)}`, at % 7 + 2];
    return { seed, depth, ms: cpuTime(() => finish(dealLevel(DELVE_1, chanceOf(seed), depth))) };
  });
  return tried.reduce((worst, each) => each.ms > worst.ms ? each : worst);
}

/** The diagram, of 100 last levels with three tools, whose hint is slowest. */
export function slowestHint() {
  const tried = times(100, (seed) => {
    const start = finish(dealLevel(DELVE_1, chanceOf(`${seed}`), DELVE_1.levels.length));
    const { rows } = RULES.view(beginOn(DELVE_1, start));
    const setup = [...rows, seed % 2 ? "block guard leap" : "block guard shove"].join("/");
    const run = deal("amulet", "delve", "slow", { setup });
    return { setup, ms: median(times(3, () => cpuTime(() => coachOf(run).hint(run.state)))) };
  });
  return tried.reduce((worst, each) => each.ms > worst.ms ? each : worst);
}
