/** Classic runs that end in a death which is easy to misjudge. */

function runOf(seed, moves) {
  return { seed, moves: moves.split(";").map((move) => move.trim()) };
}

/** Every hidden tile in reach is a monster, but a fight that can be won leads to a safe one. */
export const WALLED_IN = runOf(
  "b61",
  `
  explore; go 14 2; go 13 2; explore; go 13 4; go 13 5; go 12 5; explore; go 13 7; explore;
  go 3 5; explore; go 10 8; go 9 8; go 9 9; go 8 9; go 10 9; go 11 8; go 12 8; go 12 7;
  go 13 7; go 13 7; explore; go 3 8; explore; go 13 7; go 15 6; explore; go 13 6; go 13 8;
  go 18 9; explore; go 19 9; go 19 9; go 19 8; go 15 5; go 12 7; go 12 8; go 13 9`,
);

/** The last `explore` reveals two tiles, and then trusts a wrong flag. */
export const MISLED = runOf(
  "c264",
  `
  explore; flag 9 5; explore; explore; go 11 6; explore; flag 8 0; explore; explore; explore;
  flag 15 3; explore; explore; explore; flag 14 6; explore; explore; explore`,
);
