/**
 * Holds a death's verdict against the game itself, with none of the coach's code. It works out
 * chances by a count of its own, and tries every item and fight by playing them.
 */
import assert from "node:assert/strict";
import { dungeonOf } from "../games/diagram.ts";
import { see, send, times } from "../games/runs.ts";

const WIDTH = 20;
const CELLS = times(200, (cell) => cell);
const ROUNDING = 1e-7;

const pointOf = (cell) => [cell % WIDTH, Math.floor(cell / WIDTH)];
const nameOf = (cell) => pointOf(cell).join();
const cellsWhere = (isNear) =>
  CELLS.map((cell) =>
    CELLS.filter((other) =>
      isNear(...pointOf(cell).map((at, axis) => Math.abs(at - pointOf(other)[axis])))
    )
  );
const AROUND = cellsWhere((dx, dy) => Math.max(dx, dy) === 1);
const BESIDE = cellsWhere((dx, dy) => dx + dy === 1);

const glyphsOf = ({ rows, here }) => rows.join("").replace("@", here);
const isHidden = (glyph) => "?F".includes(glyph);
const isNumber = (glyph) => "012345678".includes(glyph);

function reachOf(view) {
  const glyphs = glyphsOf(view);
  const met = new Set([view.y * WIDTH + view.x]);
  for (const cell of met) if (isNumber(glyphs[cell])) BESIDE[cell].forEach((side) => met.add(side));
  return [...met].filter((cell) => !isNumber(glyphs[cell]));
}

function choose(n, k) {
  return k < 0 || k > n ? 0 : times(k, (at) => (n - at) / (at + 1)).reduce((a, b) => a * b, 1);
}

/** The ways to fill the cells of these sums, for each total of monsters. It splits on one cell at a time. */
function waysByTotal(sums, known) {
  if (sums.some(({ cells, least, most }) => most < 0 || least > cells.length)) return [];
  sums = sums.filter(({ cells }) => cells.length > 0);
  if (sums.length === 0) return [1];
  const key = sums.map(({ cells, least, most }) => `${cells}:${least}:${most}`).join(" ");
  if (!known.has(key)) {
    const [cell] = sums.reduce((a, b) => b.cells.length < a.cells.length ? b : a).cells;
    const [empty, full] = [0, 1].map((count) => waysByTotal(given(sums, cell, count), known));
    const totals = Math.max(empty.length, full.length && full.length + 1);
    known.set(key, times(totals, (total) => (empty[total] ?? 0) + (full[total - 1] ?? 0)));
  }
  return known.get(key);
}

function given(sums, cell, count) {
  return sums.map((sum) => {
    if (!sum.cells.includes(cell)) return sum;
    const cells = sum.cells.filter((other) => other !== cell);
    const [least, most] = [
      Math.max(0, sum.least - count),
      Math.min(cells.length, sum.most - count),
    ];
    return { cells, least, most };
  });
}

/** The same count, made separately for each cluster of sums that share cells. */
function waysOfClusters(sums, known) {
  const left = new Set(sums);
  let ways = [1];
  for (const first of left) {
    const cluster = [first];
    left.delete(first);
    for (const { cells } of cluster) {
      for (const sum of left) {
        if (sum.cells.some((cell) => cells.includes(cell)) && left.delete(sum)) cluster.push(sum);
      }
    }
    const product = [];
    waysByTotal(cluster, known).forEach((these, a) =>
      ways.forEach((those, b) => product[a + b] = (product[a + b] ?? 0) + these * those)
    );
    ways = product;
  }
  return ways;
}

/** Gives the chance of a monster on any hidden cell of a view. */
export function chancesOn(view) {
  const glyphs = glyphsOf(view);
  let sums = CELLS.filter((cell) => isNumber(glyphs[cell])).map((cell) => {
    const cells = AROUND[cell].filter((near) => isHidden(glyphs[near]));
    const least = glyphs[cell] - AROUND[cell].filter((near) => glyphs[near] === "E").length;
    return { cells, least, most: view.doom && glyphs[cell] === "3" ? cells.length : least };
  });
  const chances = new Map();
  let monsters = view.monsters - view.foes.length;
  const isForced = ({ cells, least, most }) => cells.length && (!most || least === cells.length);
  for (let forced; (forced = sums.find(isForced));) {
    const count = forced.most ? 1 : 0;
    chances.set(forced.cells[0], count);
    monsters -= count;
    sums = given(sums, forced.cells[0], count);
  }
  sums = sums.filter(({ cells }) => cells.length > 0);
  const bound = new Set(sums.flatMap(({ cells }) => cells));
  const free = CELLS.filter((cell) => isHidden(glyphs[cell])).length - chances.size - bound.size;
  const known = new Map();

  function weigh(cell, count) {
    const rest = bound.has(cell) ? free : free - 1;
    return waysOfClusters(given(sums, cell, count), known)
      .reduce((sum, ways, total) => sum + ways * choose(rest, monsters - count - total), 0);
  }
  return (cell) => {
    if (!chances.has(cell)) chances.set(cell, weigh(cell, 1) / (weigh(cell, 0) + weigh(cell, 1)));
    return chances.get(cell);
  };
}

/** A run that stands where `view` does, on the floor that `truth` lays bare. */
function restage(view, truth, mode) {
  const under = glyphsOf(truth);
  const tokens = [...view.rows.join("")].map((glyph, cell) => {
    if (isHidden(glyph)) return `?${isNumber(under[cell]) ? "" : under[cell]}`;
    const foe = view.foes.find(({ x, y }) => y * WIDTH + x === cell);
    return foe ? `E${foe.strength}` : isNumber(glyph) ? "." : glyph;
  });
  const diagram = times(10, (y) => tokens.slice(y * WIDTH, (y + 1) * WIDTH).join(" ")).join("\n");
  const run = dungeonOf(diagram, { mode, hp: view.hp, maxHp: view.maxHp });
  assert.equal(glyphsOf(see(run)), glyphsOf(view).replaceAll("F", "?"));
  return run;
}

function step(run, cell) {
  const sent = send(run, `go ${nameOf(cell)}`);
  assert.equal(sent.refusal, null, `${nameOf(cell)} is out of reach`);
  return sent.run;
}

/**
 * Plays every order of items and fights that is survived, reading each number that comes to light,
 * until there are stairs in reach, more hp, or a tile that is safe or less of a risk than `risk`.
 */
function searchForWayOut(start, risk) {
  const queue = [start];
  const met = new Set();
  for (const run of queue) {
    const view = see(run);
    const [glyphs, reach, chanceAt] = [glyphsOf(view), reachOf(view), chancesOn(view)];
    if (view.hp > start.state.hp) return "more hp";
    for (const cell of reach) {
      if (glyphs[cell] === "U") return `the stairs at ${nameOf(cell)}`;
      if (isHidden(glyphs[cell])) {
        if (chanceAt(cell) < risk - ROUNDING) return `${nameOf(cell)} at ${chanceAt(cell)}`;
        continue;
      }
      const next = step(run, cell);
      const key = `${next.state.board} ${next.state.hp}`;
      if (!next.outcome && !met.has(key)) queue.push(next);
      met.add(key);
    }
  }
  return undefined;
}

/** Walks the way out that a verdict gives, and sees that it leads where it is said to. */
function assertLeadsOut(start, { aim, steps, cell, risk: promised }, risk) {
  const chanceAt = chancesOn(see(start));
  const run = steps.reduce(step, start);
  assert.equal(run.outcome, null, "the way out is fatal");
  const view = see(run);
  if (aim === "health") return assert.ok(view.hp > start.state.hp, "it does not heal");
  if (aim === "number") {
    const [glyphs, chanceAfter] = [glyphsOf(view), chancesOn(view)];
    const hasMoved = (other) => Math.abs(chanceAfter(other) - chanceAt(other)) > 1e-12;
    const hidden = CELLS.filter((other) => isHidden(glyphs[other]));
    return assert.ok(hidden.some(hasMoved), "the number changes no chance");
  }
  const after = step(run, cell);
  if (aim === "stairs") return assert.ok(after.outcome?.won || after.state.stage === 2);
  assert.ok(Math.abs(chanceAt(cell) - promised) < ROUNDING && promised < risk, "it is no safer");
  if (aim === "safe") assert.deepEqual([chanceAt(cell), after.state.hp], [0, view.hp]);
}

/** Throws unless `ending` is true of the run that it explains, and of the board that it shows. */
export function assertVerdictHolds(dead, { text, death, shown }) {
  const { view, wayOut, blame } = shown;
  const [truth, fatal] = [see(dead, true), shown.y * WIDTH + shown.x];
  const [glyphs, under] = [glyphsOf(view), glyphsOf(truth)];
  const lastSeen = glyphsOf({ ...truth, rows: truth.seen });
  assert.equal(`${glyphs.slice(0, fatal)}E${glyphs.slice(fatal + 1)}`, lastSeen, "another board");
  assert.deepEqual([death.turn, shown.turn], [dead.turn - 1, dead.turn - 1]);

  const start = restage(view, truth, dead.mode);
  const risk = glyphs[fatal] === "E" ? 1 : chancesOn(view)(fatal);
  assert.ok(Math.abs(risk - shown.risk) < ROUNDING, `the risk was ${risk}`);
  assert.ok(text.startsWith(death.avoidable ? "Avoidable" : "Bad luck"));
  if (death.avoidable) {
    assertLeadsOut(start, wayOut, risk);
    for (const cell of [fatal, ...wayOut.steps, wayOut.cell]) {
      assert.ok(text.includes(` ${nameOf(cell)}`), `${nameOf(cell)} is not named`);
    }
  } else {
    assert.equal(searchForWayOut(start, risk), undefined);
  }
  if (blame) {
    assert.ok(blame.wrong.every((cell) => glyphs[cell] === "F" && under[cell] !== "E"));
    assert.ok(blame.suspects.some((cell) => blame.wrong.includes(cell)));
  }
}
