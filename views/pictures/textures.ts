/**
 * Pixel art that the stylesheets repeat. It holds only light and shadow, so that the colour behind
 * it decides the kind of stone, in either theme and at any depth.
 */
import { SITE_PICTURES } from "./shared.ts";
import type { Pictures } from "./sprite_sheet.ts";

/** A texture is this many tiles each way, and a tile this many pixels. */
const TILES = 4;
const SIZE = 12;

/** Returns path data that draws a shape on every tile, from the tile's top left corner. */
function onEveryTile(shape: string): string {
  return Array.from(
    { length: TILES * TILES },
    (_, at) => `M${at % TILES * SIZE} ${Math.floor(at / TILES) * SIZE}${shape}`,
  ).join("");
}

/** Returns a square SVG of paths, each given after its colour. */
function svgOf(side: number, paths: Readonly<Record<string, string>>): string {
  const shapes = Object.entries(paths).map(([fill, path]) => `<path fill="${fill}" d="${path}"/>`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${side} ${side}"` +
    ` shape-rendering="crispEdges">${shapes.join("")}</svg>`;
}

const CRACKS = "M19 1h1v2h1v2h-1v-1h-1zM36 19h2v1h2v1h-3v-1h-1zM6 32h1v1h1v2h-1v-1h-1z" +
  "M32 41h3v1h-2v1h-2v-1h1z";
const PITS = "M3 7h2v1h-2zM31 4h1v1h-1zM43 8h2v1h-2zM7 16h1v1h-1zM27 20h2v1h-2zM16 28h2v1h-2z" +
  "M44 30h1v1h-1zM19 44h2v1h-2zM4 40h1v1h-1zM40 39h1v1h-1z";
const FLECKS = "M7 3h2v1h-2zM39 4h1v1h-1zM17 18h2v1h-2zM30 27h2v1h-2zM20 32h1v1h-1zM7 44h1v1h-1z";
const WORN_TILES = "M12 0h12v12H12zM24 12h12v12H24zM0 24h12v12H0zM36 24h12v12H36zM12 36h12v12H12z";

/**
 * Each texture is a function that draws an SVG, or pictures to make a PNG from. A stylesheet uses
 * one as `var(--NAME-image)`.
 */
export type Textures = Readonly<Record<string, (() => string) | Pictures>>;

/** Raised blocks: the tiles that are still to be opened. */
export const DUNGEON_TEXTURES: Textures = {
  stone: () =>
    svgOf(TILES * SIZE, {
      "#0001": WORN_TILES,
      "#fff2": onEveryTile("m1 0h10v1h-10v9h-1v-9h1z") + FLECKS,
      "#0002": onEveryTile("m1 10h9v-9h1v10h-10z") + CRACKS + PITS,
      "#0005": onEveryTile("m0 11h11.5v-11h.5v12h-12z"),
    }),
};

/** Flat flagstones. */
export const AMULET_TEXTURES: Textures = {
  floor: () =>
    svgOf(TILES * SIZE, {
      "#0000000c": WORN_TILES,
      "#ffffff14": FLECKS,
      "#0002": CRACKS + PITS,
      "#0003": onEveryTile("m1 11.5h10v.5h-10zm10.5-10.5h.5v10h-.5z"),
    }),
};

export const SITE_TEXTURES: Textures = {
  heart: () => svgOf(8, { "#000": "M1 1h2v1h1V1h2v1h1v3H6v1H5v1H4v1H3V7H2V6H1V5H0V2h1z" }),
  /** The hero alone, so that he and his lamp's glow can be the backgrounds of one sliding box. */
  hero: { hero: SITE_PICTURES.hero },
};
