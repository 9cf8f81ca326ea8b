/** The pictures of Amulet. */

import type { Pictures } from "../pictures.ts";

export const AMULET_PICTURES: Pictures = {
  amulet: `
    ...######...
    ..#yYyYyY#..
    .#y#....#y#.
    .#Y#....#Y#.
    ..#y#..#y#..
    ...#Y##Y#...
    ....#yy#....
    ..*#ywrY#*..
    .*#ywrrRY#*.
    ..*#yrRY#*..
    ...*#YY#*...
    .....##.....
  `,
};
