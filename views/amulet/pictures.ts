/** The pictures of Amulet. */

import type { Pictures } from "../pictures/sprite_sheet.ts";

export const AMULET_PICTURES: Pictures = {
  rat: `
    ............
    ............
    ..##.##.....
    .#ff#ff#....
    .#fs#sf###..
    ..#sssssss#.
    .#srsssssSS#
    #fsssssssSS#
    .##wsssSSS#f
    ...#f###f#.f
    ....#...#ff.
    ............
  `,
  orc: `
    ...######...
    #.#SssssS#.#
    #g#SSSSSS#g#
    .#gggggggG#.
    .#g##gg##G#.
    .#gr#gg#rG#.
    .#gggggggG#.
    .#gw####wG#.
    ..#wGGGGw#..
    .#bb####bB#.
    #gbbbybbbBG#
    ############
  `,
  jackal: `
    ..#.#.......
    .#Y#Y#......
    .#Y#Y#....#.
    .#YYY#...#B#
    ##rYY#...#Y#
    #YYYYB####Y#
    #wYYYYBBBY#.
    .##fYYYYYY#.
    ..#fYYYYYY#.
    ..#Y####YY#.
    ..#Y#..#Y#..
    ..###..###..
  `,
  kobold: `
    ....#....#..
    .b..#p##p#..
    b.w#pppppP#.
    b.w#pypypP#.
    b.w#pppppP#.
    b.w.#pwwP#..
    bpppp#bb#P#.
    b.w##bbbB#P.
    b.w.#bybB#..
    .b..#pPpP#..
    ....#p##P#..
    ....######..
  `,
  ghost: `
    ....####....
    ..##wwww##..
    .#wwwwwwwc#.
    .#w##ww##c#.
    .#w##ww##c#.
    #wwwwwwwwwc#
    #wwww##wwwc#
    .#www##wwc#.
    .#wwwwwwwc#.
    .#wwwwwwcc#.
    .#w#ww#wc#c#
    ..#.##.##.#.
  `,
  // Only light and shadow, so that the depth can colour it. Its bricks run on into the next wall.
  wall: `
    +++++=++++++
    .....=......
    ....-=.....-
    ============
    ++=++++++++=
    ..=........=
    .-=...-...-=
    ============
    +++++++=++++
    .......=....
    ..-...-=....
    ============
  `,
};

/** The delve's own pictures: the chasm, and each tool. */
export const DELVE_PICTURES: Pictures = {
  ...AMULET_PICTURES,
  chasm: `
    SsSSSsSSSSsS
    BSBBSBBSBBSB
    BB#BBB#BB#BB
    #B##B###B##B
    ############
    #.##.###.##.
    ..#...#...#.
    ............
    ............
    ............
    ............
    ............
  `,
  guard: `
    .##########.
    #sssssCCCCS#
    #swsssCCCCS#
    #ssssyyCCCS#
    #sssyyyYCCS#
    #CCCyyYYssS#
    #CCCCYYsssS#
    .#CCCCsssS#.
    .#CCCCsssS#.
    ..#CCCssS#..
    ...##CS##...
    .....##.....
  `,
  leap: `
    .....#####..
    ##...#bbbB#.
    #w##.#yyyY#.
    #www##bbbB#.
    .#wwwwbbbB#.
    #wwwcwbbbB#.
    .##cc#bbbB#.
    ...##bbbbB#.
    .###bbbbbB#.
    #bbbbbbbBB#.
    #BBBBBBBBB#.
    .#########..
  `,
  shove: `
    ............
    .....######.
    ....#ffffff#
    cc.##ffbbbb#
    ..#C#ffffff#
    cc#C#ffbbbb#
    ..#C#ffffff#
    cc#C#fffbbb#
    ..#C#bffff#.
    ...###bbb#..
    ......###...
    ............
  `,
  throw: `
    .......#####
    ......#wwws#
    ......#wwsS#
    ......#wsSS#
    .....#bySS#.
    ....#bB###..
    ...#bB#.....
    .##bB#......
    #rbB#.......
    #rRR#.......
    #RRR#.......
    .###........
  `,
  swap: `
    .......##...
    .#######y#..
    #yyyyyyyyy#.
    #YYYYYYYYYY#
    .#######YY#.
    ...##..###..
    ..#c##......
    .#cc#######.
    #cccccccccc#
    .#CCCCCCCCC#
    ..#C#######.
    ...##.......
  `,
  block: `
    ............
    ...######...
    ...#wssS#...
    ...#sSSS#...
    .##########.
    .#wssS#wsS#.
    .#sSSS#sSS#.
    ############
    #wsS#wssS#s#
    #sSS#sSSS#S#
    ############
    ............
  `,
};
