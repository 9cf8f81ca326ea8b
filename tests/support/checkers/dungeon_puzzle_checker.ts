/**
 * Checks dungeon puzzles from what a player is sent. It imports nothing, and works by listing every
 * placing of the monsters. A tile is the text `x,y`, and a rule is `{ tiles, least, most }`.
 */

export const nameOf = ({ x, y }) => `${x},${y}`;

/** Reads a view as its hidden tiles, a rule for each number that touches one, and the count's rule. */
export function readPuzzle({ rows, monsters }) {
  const all = rows.flatMap((row, y) => [...row].map((glyph, x) => ({ x, y, glyph })));
  const ruleOf = (tiles, total) => {
    const shown = tiles.filter(({ glyph }) => glyph === "E").length;
    const hidden = tiles.filter(({ glyph }) => glyph === "?").map(nameOf);
    return { tiles: hidden, least: total - shown, most: total - shown, shown };
  };
  const everyNumber = all.filter(({ glyph }) => /\d/.test(glyph)).map(({ x, y, glyph }) => ({
    x,
    y,
    ...ruleOf(all.filter((tile) => Math.hypot(tile.x - x, tile.y - y) < 1.5), Number(glyph)),
  }));
  const [numbers, count] = [everyNumber.filter(({ tiles }) => tiles.length), ruleOf(all, monsters)];
  return { hidden: count.tiles, everyNumber, numbers, count, edge: tilesOf(numbers) };
}

const tilesOf = (rules) => [...new Set(rules.flatMap(({ tiles }) => tiles))];
const heldBy = (tiles, placing) => tiles.filter((tile) => placing.has(tile)).length;

export function fits({ tiles, least, most }, placing) {
  return heldBy(tiles, placing) >= least && heldBy(tiles, placing) <= most;
}

/** Calls `visit` with every placing on the rules' tiles that fits them all. */
function eachPlacing(rules, visit) {
  const [tiles, placing] = [tilesOf(rules), new Set()];
  const tallies = rules.map((rule) => ({ ...rule, held: 0, open: rule.tiles.length }));
  const touching = tiles.map((tile) => tallies.filter((tally) => tally.tiles.includes(tile)));
  (function place(at) {
    if (at === tiles.length) return visit(placing);
    for (const tally of touching[at]) tally.open--;
    for (const monster of [0, 1]) {
      if (monster) placing.add(tiles[at]);
      for (const tally of touching[at]) tally.held += monster;
      if (
        touching[at].every(({ held, open, least, most }) => held <= most && held + open >= least)
      ) {
        place(at + 1);
      }
    }
    placing.delete(tiles[at]);
    for (const tally of touching[at]) [tally.held, tally.open] = [tally.held - 1, tally.open + 1];
  })(0);
}

/** The tiles that these rules leave empty in every placing, with the count's help if it is given. */
function provedSafe(rules, count) {
  const [tiles, possible] = [tilesOf(rules), new Set()];
  const others = count?.tiles.filter((tile) => !tiles.includes(tile)) ?? [];
  let othersArePossible = false;
  eachPlacing(rules, (placing) => {
    const spare = count ? count.most - placing.size : 0;
    if (spare < 0 || spare > others.length) return;
    for (const tile of placing) possible.add(tile);
    othersArePossible ||= spare > 0;
  });
  return [...tiles.filter((tile) => !possible.has(tile)), ...othersArePossible ? [] : others];
}

export const safeTiles = ({ numbers, count }) => provedSafe(numbers, count).sort();

function* subsets(items, size, from = 0) {
  if (size === 0) return yield [];
  for (let at = from; at < items.length; at++) {
    for (const rest of subsets(items, size - 1, at + 1)) yield [items[at], ...rest];
  }
}

/** The fewest numbers that prove a tile safe, where 4 means four or more; or "count" if none do. */
export function depthOf({ numbers }) {
  if (provedSafe(numbers).length === 0) return "count";
  // A number that shares no tile with the others adds nothing to a smaller set.
  const isJoined = (set) =>
    set.length === 1 ||
    set.every((a) => set.some((b) => a !== b && a.tiles.some((tile) => b.tiles.includes(tile))));
  const proves = (set) => isJoined(set) && provedSafe(set).length > 0;
  return [1, 2, 3].find((size) => subsets(numbers, size).some(proves)) ?? 4;
}

export const GRADES_OF_DEPTH = {
  1: [1, 2],
  2: [3, 4, 5, 6],
  3: [7, 8, 9],
  count: [7, 8, 9],
  4: [10, 11, 12],
};

/** The themes of a puzzle, given the proof that is shown to a player who gives it up. */
export function themesOf({ numbers }, depth, proof) {
  const themes = new Set();
  const byDepth = { 1: "full-number", 3: "chain-of-three", 4: "long-chain", count: "count" };
  if (depth !== 2) themes.add(byDepth[depth]);
  const pairs = depth === 2
    ? [...subsets(numbers, 2)].filter((pair) => provedSafe(pair).length)
    : [];
  for (const pair of pairs) {
    const [low, high] = pair.toSorted((a, b) => a.most - b.most);
    themes.add(low.most === 1 && high.most <= 2 ? `1-${high.most}` : "bigger-pair");
    const [dx, dy] = [high.x - low.x, high.y - low.y];
    const third = numbers.find(({ x, y }) => x === high.x + dx && y === high.y + dy);
    const needs = [low.most, high.most, third?.most].join("-");
    if (needs === "1-2-1" && Math.hypot(dx, dy) === 1 && high.tiles.length === 3) themes.add(needs);
  }
  if (pairs.length && !pairs.some(([a, b]) => a.shown + b.shown === 0)) themes.add("in-disguise");
  const isOpen = ({ tiles, monsters }) => monsters > 0 && monsters < tiles.length;
  if (
    proof.some(({ number, uses }) => number && uses.filter((at) => isOpen(proof[at])).length > 1)
  ) {
    themes.add("two-groups");
  }
  if (proof.some(({ kind }) => kind === "suppose")) themes.add("suppose");
  return [...themes].sort();
}

function claimOf({ tiles, bound, monsters }) {
  return {
    tiles: tiles.map(nameOf),
    least: bound === "at most" ? 0 : monsters,
    most: bound === "at least" ? tiles.length : monsters,
  };
}

/** Whether a step follows from its own number, or the count, and the steps that it cites alone. */
function follows({ numbers, count }, proof, step) {
  const [claim, cited] = [claimOf(step), step.uses.map((at) => claimOf(proof[at]))];
  if (!step.number) {
    // The tiles that no cited step speaks of can be empty only if those steps use up the count.
    let fewest = Infinity;
    eachPlacing(cited, (placing) => fewest = Math.min(fewest, placing.size));
    const isApart = !claim.tiles.some((tile) => tilesOf(cited).includes(tile));
    return claim.most === 0 && isApart && fewest === count.most;
  }
  const number = numbers.find((rule) => nameOf(rule) === nameOf(step.number));
  if (!number) return false;
  let [placings, failures] = [0, 0];
  eachPlacing([number, ...cited], (placing) => {
    placings++;
    if (!fits(claim, placing)) failures++;
  });
  if (step.kind === "clash") return placings === 0;
  return placings > 0 && failures === 0 && claim.tiles.every((tile) => number.tiles.includes(tile));
}

/** Says what is wrong with the proof of a tile, or nothing if it is sound. */
export function faultInProof(puzzle, proof, tile) {
  const isSupposing = proof[0].kind === "suppose";
  for (const [at, step] of proof.entries()) {
    const isLast = at === proof.length - 1;
    if (step.uses.some((used) => used >= at)) return `step ${at} cites a later one`;
    if (!isLast && !proof.some(({ uses }) => uses.includes(at))) return `step ${at} is not used`;
    if ((step.kind === "clash") !== (isSupposing && isLast)) return `step ${at} is out of place`;
    if (isSupposing && (at === 0 || isLast) && step.tiles.map(nameOf).join(" ") !== tile) {
      return "it supposes a monster on another tile";
    }
    if (isSupposing && at === 0 ? step.monsters !== 1 : !follows(puzzle, proof, step)) {
      return `step ${at} does not follow`;
    }
  }
  const { tiles, most } = claimOf(proof.at(-1));
  if (most !== 0 || !tiles.includes(tile)) return "it does not end at the tile";
}

/** Whether these monsters fit every number and the count, with one of them on the tile. */
export function isCounterexample({ hidden, everyNumber, count }, points, tile) {
  const placing = new Set(points.map(nameOf));
  return placing.has(tile) && heldBy(hidden, placing) === points.length &&
    [...everyNumber, count].every((rule) => fits(rule, placing));
}

/** The eight turns and mirrors of some rows, each as one text. */
export function turnsOf(rows) {
  const turn = (grid) => [...grid[0]].map((_, x) => grid.map((row) => row[x]).reverse().join(""));
  const turns = [rows, turn(rows), turn(turn(rows)), turn(turn(turn(rows)))];
  return turns.flatMap((grid) => [grid.join("/"), grid.toReversed().join("/")]);
}
