/**
 * The static files that pages link to: the stylesheets, the scripts and the icons. Each URL holds a
 * hash of its file, so browsers can cache the file for ever.
 */
import { checksum } from "./checksum.ts";
import { MOST_HEARTS } from "./components/status.tsx";
import { PALETTE, type Pictures, spriteSheetOf } from "./pictures/sprite_sheet.ts";
import type { Art } from "./screen.ts";
import { HTMX_CALLERS, IMPORTS, type Script, withImports } from "./script_list.ts";
import { SITE_PICTURES } from "./pictures/shared.ts";
import { LONGEST_SLIDE } from "./components/tile_board.tsx";
import { SITE_TEXTURES } from "./pictures/textures.ts";
import { PROGRESS_ART } from "./progress/art.ts";
import {
  CONTESTS_ART,
  DOOR_ART,
  LESSONS_ART,
  MISTAKES_ART,
  PAGES_ART,
  RACE_ART,
  REPLAY_ART,
  WALL_ART,
} from "./styles/arts.ts";

export type { Script };

export interface Asset {
  readonly name: string;
  readonly url: string;
  readonly type: string;
  /** Returns the content. Some content is generated, and startup should not wait for that. */
  readonly body: () => string | Uint8Array<ArrayBuffer>;
}

export const THEME_COLOUR = "#16141c";
export const TAGLINE =
  "A vault, a delve and a climb each day: small dungeon games that need no luck, on any device.";

const SHARED_STYLES = ["base", "frame", "stage", "tiles"];

/** The art that belongs to a page, and not to a mode. */
const PAGE_ARTS = [
  PAGES_ART,
  CONTESTS_ART,
  DOOR_ART,
  LESSONS_ART,
  MISTAKES_ART,
  PROGRESS_ART,
  RACE_ART,
  REPLAY_ART,
  WALL_ART,
];

/**
 * The Content-Security-Policy forbids inline styles, so each board width up to this gets a CSS
 * rule.
 */
const WIDEST_BOARD = 32;

/** Comments are for readers of the source, so they are not sent. No stylesheet has `/*` in a string. */
const CSS_COMMENT = /\/\*.*?\*\//gs;

function read(path: string): string {
  return Deno.readTextFileSync(new URL(path, import.meta.url));
}

function asset(name: string, type: string, version: string, body: Asset["body"]): Asset {
  return { name, url: `/assets/${version}/${name}`, type, body };
}

function textAsset(name: string, type: string, text: string): Asset {
  return asset(name, `${type}; charset=utf-8`, checksum([text]), () => text);
}

/** A sprite sheet. Its version comes from all that it is made of, so it is drawn only when fetched. */
function sheetAsset(name: string, pictures: Pictures): Asset {
  const sources = [String(spriteSheetOf), JSON.stringify(PALETTE), ...Object.values(pictures)];
  return asset(name, "image/png", checksum(sources), () => spriteSheetOf(pictures));
}

/** The CSS that gives each board width its columns. */
const BOARD_WIDTHS = Array.from(
  { length: WIDEST_BOARD },
  (_, at) => `[data-width="${at + 1}"]{--columns:${at + 1}}`,
).join("\n");

/** The most rows that a board in play has. */
const TALLEST_BOARD = 11;

/** The CSS that gives a run's page the shape of its board, from which `stage.css` sizes it. */
const BOARD_SHAPES = "[data-down]{--across:var(--columns)}" + Array.from(
  { length: TALLEST_BOARD },
  (_, at) => `[data-down="${at + 1}"]{--down:${at + 1}}`,
).join("\n");

/** The CSS that gives a row of hearts its length, and how many are lost. */
const HEART_COUNTS = Array.from(
  { length: MOST_HEARTS + 1 },
  (_, count) => `.hearts${count}{--most:${count}}.lost${count}{--lost:${count}}`,
).join("\n");

/** The CSS of `slideClasses`. */
const SLIDES = Array.from({ length: 2 * LONGEST_SLIDE + 1 }, (_, at) => at - LONGEST_SLIDE)
  .map((offset) => `.x${offset}{--dx:${offset}}.y${offset}{--dy:${offset}}`).join("\n");

/** Returns the CSS that shows each picture from its place in a sprite sheet. */
function pictureStyles(pictures: Pictures, sheet: Asset): string {
  const names = Object.keys(pictures);
  const classes = names.map((name) => `.p-${name}`).join();
  return [
    `@media not all and (forced-colors:active){:is(:root:not(.letters) *,.art):is(${classes}){` +
    `color:#0000;background-image:url(${sheet.url});background-repeat:no-repeat;image-rendering:pixelated;` +
    `background-size:${names.length}00% 100%;` +
    `background-position:calc(var(--at)*100%/${Math.max(1, names.length - 1)}) 0}}`,
    ...names.map((name, index) => `.p-${name}{--at:${index}}`),
  ].join("\n");
}

/** Returns some art as one stylesheet, followed by its textures and any sprite sheet. */
function assetsOf(name: string, { style = [], pictures, textures = {} }: Art, more = ""): Asset[] {
  let css = [style].flat().map(read).join("").replace(CSS_COMMENT, "") + more;
  const images: Asset[] = [];
  for (const [texture, source] of Object.entries(textures)) {
    const image = typeof source === "function"
      ? textAsset(`${name}.${texture}.svg`, "image/svg+xml", source())
      : sheetAsset(`${name}.${texture}.png`, source);
    images.push(image);
    css += `\n:root{--${texture}-image:url(${image.url})}`;
  }
  if (pictures) {
    const sheet = sheetAsset(`${name}.png`, pictures);
    images.push(sheet);
    css += pictureStyles(pictures, sheet);
  }
  return [textAsset(`${name}.css`, "text/css", css), ...images];
}

/** Names art after its stylesheets and pictures, so that modes with equal art share its files. */
function nameOf({ style = [], pictures = {} }: Art): string {
  const files = [style].flat().map((path) => path.replace(/.*\/|\.css$/g, ""));
  return `${files.at(-1) ?? "pictures"}-${checksum([...files, ...Object.keys(pictures)])}`;
}

/** Every static file of the site. */
export class Assets {
  readonly style: Asset;
  readonly htmx: Asset;
  readonly icon: Asset;
  readonly picture: Asset;
  readonly manifest: Asset;
  readonly #scriptsAt: string;
  /** The files that have been built so far, by name. */
  readonly #built = new Map<string, Asset>();
  /** All the art that a page may ask for, by name. Its files are built on first use. */
  readonly #arts: ReadonlyMap<string, Art>;

  constructor(arts: readonly Art[]) {
    this.#arts = new Map([...PAGE_ARTS, ...arts].map((art) => [nameOf(art), art]));
    const style = SHARED_STYLES.map((name) => `./styles/${name}.css`);
    const art = { style, pictures: SITE_PICTURES, textures: SITE_TEXTURES };
    const shared = assetsOf("gloam", art, BOARD_WIDTHS + BOARD_SHAPES + HEART_COUNTS + SLIDES);
    this.style = shared[0];

    // The scripts import each other by relative path, so their URLs all share one hash.
    const modules = Object.keys(IMPORTS).map((
      name,
    ) => [`${name}.js`, read(`./scripts/${name}.js`)]);
    const version = checksum(modules.flat());
    this.#scriptsAt = `/assets/${version}`;
    const scripts = modules.map(([name, text]) =>
      asset(name, "text/javascript; charset=utf-8", version, () => text)
    );

    this.htmx = textAsset(
      "htmx.js",
      "text/javascript",
      read(import.meta.resolve("htmx.org/dist/htmx.min.js")),
    );
    this.icon = textAsset("icon.svg", "image/svg+xml", read("./static/icon.svg"));
    const png = Deno.readFileSync(new URL("./static/icon.png", import.meta.url));
    this.picture = asset(
      "icon.png",
      "image/png",
      checksum([new TextDecoder().decode(png)]),
      () => png,
    );
    this.manifest = textAsset(
      "gloam.webmanifest",
      "application/manifest+json",
      JSON.stringify({
        name: "Gloam",
        description: TAGLINE,
        start_url: "/",
        display: "standalone",
        background_color: THEME_COLOUR,
        theme_color: THEME_COLOUR,
        icons: [
          { src: this.icon.url, type: "image/svg+xml", sizes: "any" },
          { src: this.picture.url, type: this.picture.type, sizes: "512x512" },
        ],
      }),
    );
    this.#keep([...shared, ...scripts, this.htmx, this.icon, this.picture, this.manifest]);
  }

  #keep(assets: readonly Asset[]): void {
    for (const asset of assets) this.#built.set(asset.name, asset);
  }

  /** Returns the file with this name, if there is one. */
  find(name: string): Asset | undefined {
    const stem = name.split(".")[0];
    const art = this.#arts.get(stem);
    if (art && !this.#built.has(`${stem}.css`)) this.#keep(assetsOf(stem, art));
    return this.#built.get(name);
  }

  /** Returns the URLs of a page's stylesheets: the shared one, and one for each art that it shows. */
  stylesFor(arts: readonly Art[]): string[] {
    const names = [...new Set(arts.map(nameOf))];
    return [this.style.url, ...names.map((name) => this.find(`${name}.css`)!.url)];
  }

  /**
   * Returns the URLs of the scripts that a page runs, the URLs of the modules that those import,
   * and whether any of them needs htmx.
   */
  scriptsFor(scripts: readonly Script[]): { run: string[]; imported: string[]; needHtmx: boolean } {
    const run = [...new Set<Script>(["page", ...scripts])];
    const all = withImports(run);
    const urlOf = (name: Script): string => `${this.#scriptsAt}/${name}.js`;
    return {
      run: run.map(urlOf),
      imported: all.slice(run.length).map(urlOf),
      needHtmx: all.some((name) => HTMX_CALLERS.includes(name)),
    };
  }
}
