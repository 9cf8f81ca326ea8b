/**
 * How a puzzle is written in the bank: its rows joined by `/`, its count of monsters, and each safe
 * tile, easiest first, with the cells of the numbers that prove it. For example: `1??/12?/01E 2 2:0,3`.
 */
import type { PuzzleView } from "./position.ts";

export interface SafeTile {
  readonly cell: number;
  readonly numbers: readonly number[];
}

export interface Entry extends PuzzleView {
  readonly safe: readonly SafeTile[];
}

export function writeEntry({ rows, monsters, safe }: Entry): string {
  const tiles = safe.map(({ cell, numbers }) => `${cell}:${numbers.join(",")}`);
  return [rows.join("/"), monsters, ...tiles].join(" ");
}

export function readEntry(text: string): Entry {
  const [rows, monsters, ...tiles] = text.split(" ");
  const safe = tiles.map((tile) => {
    const [cell, ...numbers] = tile.match(/\d+/g)!.map(Number);
    return { cell, numbers };
  });
  return { rows: rows.split("/"), monsters: Number(monsters), safe };
}
