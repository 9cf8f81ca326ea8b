/** The pictures of Amulet. */

import type { Pictures } from "../pictures.ts";

export const AMULET_PICTURES: Pictures = {
  amulet: `
    ...YYYYYY...
    ..Y......Y..
    ..Y......Y..
    ...Y....Y...
    ....Y##Y....
    ...#yyyy#...
    .*#yywryY#*.
    .*#ywrrRY#*.
    .*#yrrRRY#*.
    .*#yyRRYY#*.
    ...#YYYY#...
    ....####....
  `,
  // Tiles in both directions.
  wall: `
    sSSSS#sSSSS#
    SSSSS#SSSSS#
    SSSSS#SSSSS#
    ############
    SS#sSSSS#sSS
    SS#SSSSS#SSS
    SS#SSSSS#SSS
    ############
    sSSSS#sSSSS#
    SSSSS#SSSSS#
    SSSSS#SSSSS#
    ############
  `,
};
