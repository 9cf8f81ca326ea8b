/** The pictures that every game shares. */

import type { Pictures } from "./sprite_sheet.ts";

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
  staircase: `
    ............
    .####.......
    .#ww#.YyyyY.
    .#ss#..YyY..
    .#SS###.Y...
    .#SSww#.....
    .#SSss#.....
    .#SSSS###...
    .#SSSSww#...
    .#SSSSss###.
    .#SSSSSSww#.
    .##########.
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
  // One picture of each game is here, for the front page.
  chest: `
    ............
    ............
    ............
    ...######...
    ..#bbbbbb#..
    ..#bbbbbB#..
    ..###yy###..
    ..#bbYYbB#..
    ..#bbbbBB#..
    ..########..
    ............
    ............
  `,
  wumpus: `
    .##.#..#.##.
    .#s#b##b#s#.
    .#sbbbbbbs#.
    ..#bbbbbB#..
    .#b##bb##B#.
    .bbby##yBBB.
    .#bbbbbbbB#.
    .bb#w##w#BB.
    .#b#wRRw#B#.
    .bBbb##bBbB.
    .#BbB##BbB#.
    .#s#s##s#s#.
  `,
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
