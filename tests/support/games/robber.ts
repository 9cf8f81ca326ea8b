/** Players of the vault that go by its view alone. */
import { positionOf, withinReach } from "../../../engine/dungeon/solver/position.ts";
import { solve } from "../../../engine/dungeon/solver/solve.ts";
import { sweepableCells } from "../../../engine/dungeon/rules/sweep.ts";
import { VAULTS_1 } from "../../../engine/dungeon/vault/rules/figures.ts";

export const VAULT_MODES = Object.keys(VAULTS_1);

export function isVault({ mode }) {
  return VAULT_MODES.includes(mode);
}

export function moveAt(verb, cell) {
  return `${verb} ${cell % 9} ${Math.floor(cell / 9)}`;
}

/** The chests and hidden tiles in reach whose chance of a monster is wanted, nearest first. */
export function tilesInReach(view, isWanted) {
  const position = positionOf(view);
  const { risks } = solve(position);
  return withinReach(view).filter((cell) =>
    "?T".includes(position.shown[cell]) && isWanted(risks.get(cell) ?? 0)
  );
}

/** A batch that takes every chest and certain tile in reach, and so never slips. */
export function robMoves(view) {
  const cells = tilesInReach(view, (risk) => risk === 0);
  return cells.length > 0 ? cells.map((cell) => moveAt("go", cell)) : ["quit"];
}

/** The one tap that a practised player makes next: a chest, else a ringed number, else a certain tile. */
export function nextTap(view) {
  const shown = view.rows.join("");
  const safe = tilesInReach(view, (risk) => risk === 0);
  const [chest, [number]] = [safe.find((cell) => shown[cell] === "T"), sweepableCells(view)];
  const isSweep = chest === undefined && number !== undefined;
  const cell = isSweep ? number : chest ?? safe[0];
  return { cell, move: moveAt(isSweep ? "sweep" : "go", cell) };
}

/** As `nextTap`, but one time in `odds` it takes a tile that is not certainly safe. */
export function hastyMove(view, rng, odds) {
  const risky = rng.int(1, odds) === 1 ? tilesInReach(view, (risk) => risk > 0) : [];
  return risky.length > 0 ? moveAt("go", rng.pick(risky)) : nextTap(view).move;
}
