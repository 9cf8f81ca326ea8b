/**
 * Simulates a careful player in a vault, so that dealing can check that no guess is needed and
 * count the insights. This robber reveals only tiles in reach that are proved safe, and reads two
 * numbers together (an insight) only when no single number helps. Deals depend on this simulation,
 * so it must not change within a version of the rules.
 */
import type { Grid } from "../../../grid.ts";
import { MONSTER } from "../../rules/cells.ts";
import { overlapsOn } from "../../solver/overlaps.ts";
import { CHEST, CHESTS } from "../rules/figures.ts";

/** What the robber knows of a cell. A chest is safe from the start. */
const UNKNOWN = 0;
const DANGEROUS = 1;
const SAFE = 2;
/** A number that a flood has revealed, but that the robber cannot walk to yet. */
const SHOWN = 3;
const WALKED = 4;

/** How many chests the robber took, and how many insights that needed. */
export interface Findings {
  readonly chests: number;
  readonly insights: number;
}

class CarefulRobber {
  chests = 0;
  readonly #known: Uint8Array;
  /**
   * For each cell: its number, how many of its neighbours are undecided, and how many of those hold
   * monsters.
   */
  readonly #numbers: Int8Array;
  readonly #undecided: Int8Array;
  readonly #monstersLeft: Int8Array;
  /** The numbers to check again. */
  readonly #changed: number[] = [];

  constructor(private readonly grid: Grid, private readonly glyphs: readonly string[], at: number) {
    this.#known = new Uint8Array(glyphs.length);
    this.#numbers = new Int8Array(glyphs.length);
    this.#undecided = new Int8Array(glyphs.length);
    for (const cell of grid.cells) {
      this.#undecided[cell] = grid.neighbours[cell].length;
      if (glyphs[cell] === MONSTER) {
        for (const near of grid.neighbours[cell]) this.#numbers[near]++;
      }
    }
    this.#monstersLeft = this.#numbers.slice();
    for (const cell of grid.cells) if (glyphs[cell] === CHEST) this.#decide(cell);
    this.#decide(at);
    this.#walk(at);
  }

  /** Draws every conclusion that one number gives, until none is left. */
  reasonFromOne(): void {
    while (this.#changed.length > 0) {
      const cell = this.#changed.pop()!;
      if (!this.#isUnfinished(cell)) continue;
      if (this.#monstersLeft[cell] > 0 && this.#monstersLeft[cell] < this.#undecided[cell]) {
        continue;
      }
      for (const near of this.grid.neighbours[cell]) this.#decide(near);
    }
  }

  /**
   * Draws all the conclusions that pairs of numbers give, and returns whether there were any. If
   * one number needs more monsters than another by exactly the count of tiles that only it touches,
   * those tiles are all monsters, and the tiles that only the other touches are all safe.
   */
  reasonFromTwo(): boolean {
    const { cells, neighbours } = this.grid;
    const overlaps = overlapsOn(this.grid);
    const decided: number[] = [];
    for (const cell of cells) {
      if (!this.#isUnfinished(cell)) continue;
      for (const [other, shared] of overlaps[cell]) {
        if (!this.#isUnfinished(other)) continue;
        let own = this.#undecided[cell];
        for (const near of shared) if (this.#known[near] === UNKNOWN) own--;
        if (this.#monstersLeft[cell] - this.#monstersLeft[other] !== own) continue;
        for (const near of [...neighbours[cell], ...neighbours[other]]) {
          if (this.#known[near] === UNKNOWN && !shared.includes(near)) decided.push(near);
        }
      }
    }
    for (const cell of decided) this.#decide(cell);
    return decided.length > 0;
  }

  #isUnfinished(cell: number): boolean {
    return this.#known[cell] >= SHOWN && this.#undecided[cell] > 0;
  }

  #decide(cell: number): void {
    if (this.#known[cell] !== UNKNOWN) return;
    const isMonster = this.glyphs[cell] === MONSTER;
    this.#known[cell] = isMonster ? DANGEROUS : SAFE;
    for (const near of this.grid.neighbours[cell]) {
      this.#undecided[near]--;
      if (isMonster) this.#monstersLeft[near]--;
      if (this.#known[near] >= SHOWN) this.#changed.push(near);
    }
    if (this.grid.sides[cell].some((side) => this.#known[side] === WALKED)) this.#walk(cell);
  }

  /** Steps onto a safe cell, and then onto every safe cell connected to it. */
  #walk(cell: number): void {
    const known = this.#known[cell];
    if (known !== SAFE && known !== SHOWN) return;
    this.#known[cell] = WALKED;
    if (this.glyphs[cell] === CHEST) this.chests++;
    if (known === SAFE) this.#read(cell);
    for (const side of this.grid.sides[cell]) this.#walk(side);
  }

  /** Queues a newly revealed number for checking, and floods from it if it is a 0. */
  #read(cell: number): void {
    this.#changed.push(cell);
    if (this.#numbers[cell] > 0) return;
    for (const near of this.grid.neighbours[cell]) {
      this.#decide(near);
      if (this.#known[near] !== SAFE || this.glyphs[near] === CHEST) continue;
      this.#known[near] = SHOWN;
      this.#read(near);
    }
  }
}

/** Plays a vault from the cell `at` until the last chest is taken or reasoning gets no further. */
export function simulateRobbery(grid: Grid, glyphs: readonly string[], at: number): Findings {
  const robber = new CarefulRobber(grid, glyphs, at);
  for (let insights = 0;; insights++) {
    robber.reasonFromOne();
    if (robber.chests === CHESTS || !robber.reasonFromTwo()) {
      return { chests: robber.chests, insights };
    }
  }
}
