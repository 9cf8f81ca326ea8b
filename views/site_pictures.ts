/** The pictures that every game shares. */

import type { Pictures } from "./pictures.ts";

export const SITE_PICTURES: Pictures = {
  hero: `
    ...###......
    ..#ccC#.....
    .#cccCC#....
    .CCCCCCC*...
    .#fffff#B*..
    .#f#f#fBBB*.
    ..#fffBbbbB.
    .#cccfYywyY.
    .#ccC#YwwwY.
    .#byB#YywyY.
    .#C#C#BBBBB.
    .#b#b#.***..
  `,
  lamp: `
    ....bbbb....
    ....b..B....
    ....####....
    ...#bbbB#...
    ..#bbbbBB#..
    ..*ByyyyB*..
    .**BywyyB**.
    .**BywwyB**.
    .**BywwyB**.
    ..*BYyyYB*..
    ..#bbbbBB#..
    ..########..
  `,
  trophy: `
    ..########..
    .##wyyyyY##.
    .Y#wyyyyY#Y.
    .Y#wyyyyY#Y.
    .YY#yyyY#YY.
    ...#yyyY#...
    ....#yY#....
    ....#yY#....
    ...#yyYY#...
    ..#bbbbbB#..
    ..#bBBBBB#..
    ..########..
  `,
  skull: `
    ...######...
    ..#wwwwws#..
    .#wwwwwwws#.
    .#wwwwwwws#.
    .#w##ww##s#.
    .#w##ww##s#.
    .#wwww#wws#.
    ..#swwwws#..
    ...#wwws#...
    ...#w#w##...
    ...######...
    ............
  `,
};
