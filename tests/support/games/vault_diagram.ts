/** Vaults that start from a diagram, and diagrams that are hard to judge. */
import { deal, times } from "./runs.ts";

/** A vault whose top left corner is this diagram. The tiles outside it are `fill`. */
export function vaultOf(diagram, fill = ".") {
  const rows = diagram.trim().split("\n").map((line) => line.trim().split(/ +/));
  const setup = times(11, (y) => times(9, (x) => rows[y]?.[x] ?? fill).join(" ")).join("/");
  return deal("dungeon", "vault", "diagram", { setup });
}

/** In reach are a chest, a certain tile at 1,1, an empty one in doubt at 2,2, and a monster at 1,3. */
export const ONE_CERTAIN = `
  @  E  E  E
  .  ?  ?E E
  .  .  ?  E
  T  ?E E  E
  E  E  E  E  T`;

/** A vault of 99 tokens, row by row. */
export function vaultFrom(tokens) {
  return vaultOf(times(11, (y) => tokens.slice(9 * y, 9 * y + 9).join(" ")).join("\n"));
}

/** Where numbers stand so that each shares hidden tiles with many others, and few are decided. */
export const LATTICES = [
  (x, y) => x % 2 === 1 && y % 2 === 1,
  (x, y) => (x + y) % 2 === 0,
  (x, y) => (x + y) % 3 === 0,
  (x, y) => (x + 2 * y) % 4 === 0,
  (x, y) => (x + 2 * y) % 5 === 0,
  (_, y) => y % 3 === 1,
  (x) => x % 3 === 1,
];

/** The tokens of a floor with numbers on a lattice, and a monster on about half of the rest. */
export function tangle(rng) {
  const isNumber = rng.pick(LATTICES);
  const tokens = times(
    99,
    (cell) => isNumber(cell % 9, Math.floor(cell / 9)) ? "." : rng.pick(["?", "?E"]),
  );
  return Object.assign(tokens, { 0: "T", 40: "@" });
}
