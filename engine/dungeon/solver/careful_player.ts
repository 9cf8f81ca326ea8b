/**
 * Simulates a careful player, so that dealing can check that a floor needs no guess. The player
 * steps only on tiles that one number, or two numbers together, prove safe. They take items, and
 * avoid stairs and monsters. Deals depend on this simulation, so it must not change within a
 * version of the rules.
 */
import type { Grid } from "../../grid.ts";
import { MONSTER, STAIRS } from "../rules/cells.ts";
import { overlapsOn } from "./overlaps.ts";

/** What the player knows about a cell. */
const UNKNOWN = 0;
const DANGEROUS = 1;
const SAFE = 2;
/** Revealed stairs, which show no number and cannot be crossed. */
const SEEN = 3;
const NUMBER = 4;

export class CarefulPlayer {
  /** How many tiles the player has revealed. */
  reached = 0;
  readonly #glyphs: string[];
  readonly #known: Uint8Array;
  /**
   * For each cell, how many of its neighbours are undecided, and how many of those hold monsters.
   */
  readonly #undecided: Int8Array;
  readonly #monstersLeft: Int8Array;
  /** The numbers to check again: first each alone, and then in pairs. */
  readonly #singles: number[] = [];
  readonly #pairs = new Set<number>();

  /** `glyphs` is the true floor. It is not copied, and `swap` changes it. */
  constructor(private readonly grid: Grid, glyphs: string[], opening: readonly number[]) {
    this.#glyphs = glyphs;
    this.#known = new Uint8Array(glyphs.length);
    this.#undecided = new Int8Array(glyphs.length);
    this.#monstersLeft = new Int8Array(glyphs.length);
    for (const cell of grid.cells) this.#adjustCounts(cell, 1);
    for (const cell of opening) this.#decide(cell);
    this.#reveal(opening[0]);
  }

  isReached(cell: number): boolean {
    return this.#known[cell] >= SEEN;
  }

  isUndecided(cell: number): boolean {
    return this.#known[cell] === UNKNOWN;
  }

  /** Returns whether the player could step into this cell from a revealed number. */
  isInReach(cell: number): boolean {
    for (const side of this.grid.sides[cell]) if (this.#known[side] === NUMBER) return true;
    return false;
  }

  /** Reasons and walks until no more tiles can be decided. */
  advance(): void {
    while (true) {
      while (this.#singles.length > 0) this.#reasonFromOne(this.#singles.pop()!);
      const [cell] = this.#pairs;
      if (cell === undefined) return;
      this.#pairs.delete(cell);
      this.#reasonFromTwo(cell);
    }
  }

  /**
   * Swaps two tiles, and keeps the earlier conclusions even though they may no longer follow. Only
   * a new simulation from the start can prove the changed floor fair.
   */
  swap(one: number, other: number): void {
    const glyphs = this.#glyphs;
    for (const cell of [one, other]) {
      if (this.isReached(cell)) this.reached--;
      if (this.isUndecided(cell)) this.#adjustCounts(cell, -1);
    }
    [glyphs[one], glyphs[other]] = [glyphs[other], glyphs[one]];
    for (const cell of [one, other]) {
      if (this.isUndecided(cell)) this.#adjustCounts(cell, 1);
      else this.#settle(cell);
    }
  }

  /** Adds an undecided cell to its neighbours' counts, or removes it from them. */
  #adjustCounts(cell: number, sign: 1 | -1): void {
    const monster = this.#glyphs[cell] === MONSTER ? sign : 0;
    for (const near of this.grid.neighbours[cell]) {
      this.#undecided[near] += sign;
      this.#monstersLeft[near] += monster;
      if (this.#known[near] === NUMBER) this.#singles.push(near);
    }
  }

  #decide(cell: number): void {
    if (!this.isUndecided(cell)) return;
    this.#adjustCounts(cell, -1);
    this.#settle(cell);
  }

  #settle(cell: number): void {
    this.#known[cell] = this.#glyphs[cell] === MONSTER ? DANGEROUS : SAFE;
    if (this.#known[cell] === SAFE && this.isInReach(cell)) this.#reveal(cell);
  }

  #reveal(cell: number): void {
    this.reached++;
    this.#known[cell] = this.#glyphs[cell] === STAIRS ? SEEN : NUMBER;
    if (this.#known[cell] === SEEN) return;
    this.#singles.push(cell);
    for (const side of this.grid.sides[cell]) if (this.#known[side] === SAFE) this.#reveal(side);
  }

  #reasonFromOne(cell: number): void {
    if (this.#known[cell] !== NUMBER || this.#undecided[cell] === 0) return;
    if (this.#monstersLeft[cell] === 0 || this.#monstersLeft[cell] === this.#undecided[cell]) {
      for (const near of this.grid.neighbours[cell]) this.#decide(near);
    } else {
      this.#pairs.add(cell);
    }
  }

  /**
   * If one number needs more monsters than another by exactly the tiles only it touches, those are
   * all monsters, and the tiles only the other touches are all safe.
   */
  #reasonFromTwo(cell: number): void {
    if (this.#known[cell] !== NUMBER || this.#undecided[cell] === 0) return;
    for (const [other, shared] of overlapsOn(this.grid)[cell]) {
      if (this.#known[other] !== NUMBER || this.#undecided[other] === 0) continue;
      let common = 0;
      for (const near of shared) if (this.isUndecided(near)) common++;
      const excess = this.#monstersLeft[cell] - this.#monstersLeft[other];
      if (
        excess !== this.#undecided[cell] - common && -excess !== this.#undecided[other] - common
      ) continue;
      for (const near of this.grid.neighbours[cell]) if (!shared.includes(near)) this.#decide(near);
      for (const near of this.grid.neighbours[other]) {
        if (!shared.includes(near)) this.#decide(near);
      }
    }
  }
}
