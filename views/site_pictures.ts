/** The pictures that every game shares. */

import type { Pictures } from "./pictures.ts";

export const SITE_PICTURES: Pictures = {
  hero: `
    ...###......
    ..#ccC#.....
    .#cccCC#....
    .#Cffff#.*..
    .#f#ff##*B*.
    ..#fff#*BBB*
    .#rrrrrfywy*
    .#ccCC#*ywy*
    .#fcCC#*YyY*
    .#bbyB#*BBB*
    .#b##b#.***.
    .###.###....
  `,
  lamp: `
    ....####....
    ...#b..B#...
    ...######...
    ..#bbbbBB#..
    .*#yyyyyY#*.
    .*#yywwyY#*.
    .*#ywwwwY#*.
    .*#ywwwwY#*.
    .*#YywwYY#*.
    ..#bbbbBB#..
    ..########..
    ............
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
  heart: `
    ............
    ..###..###..
    .#rrr##rrr#.
    .#rwrrrrrR#.
    .#rwrrrrrR#.
    .#rrrrrrrR#.
    .#rrrrrrRR#.
    ..#rrrrRR#..
    ...#rrRR#...
    ....#RR#....
    .....##.....
    ............
  `,
  coin: `
    ............
    ....####....
    ...#yyyy#...
    ..#ywYYyyY#.
    ..#yYyyYyY#.
    ..#yYyyYyY#.
    ..#yYyyYyY#.
    ..#yYyyYyY#.
    ..#yyYYyYY#.
    ...#YYYYY#..
    ....#####...
    ............
  `,
};
