/**
 * The static files that pages link to: the stylesheet, the scripts and the icons. Each URL holds a
 * hash of its file, so browsers can cache the file for ever.
 */
import { checksum } from "./checksum.ts";
import { type Pictures, spriteSheetOf } from "./pictures/sprite_sheet.ts";
import type { Art } from "./screen.ts";
import { HTMX_CALLERS, IMPORTS, type Script, withImports } from "./script_list.ts";
import { SITE_PICTURES } from "./pictures/shared.ts";

export type { Script };

export interface Asset {
  readonly name: string;
  readonly url: string;
  readonly type: string;
  /** Returns the content. Some content is generated, and startup should not wait for that. */
  readonly body: () => string | Uint8Array<ArrayBuffer>;
}

export const THEME_COLOUR = "#16141c";
export const TAGLINE = "Three classic dungeon games, playable from a link on any device.";

const SHARED_STYLES = ["base", "pages", "contests", "stage", "tiles", "lessons"];

/**
 * The Content-Security-Policy forbids inline styles, so each board width up to this gets a CSS
 * rule.
 */
const WIDEST_BOARD = 32;

function read(path: string): string {
  return Deno.readTextFileSync(new URL(path, import.meta.url));
}

function asset(name: string, type: string, version: string, body: Asset["body"]): Asset {
  return { name, url: `/assets/${version}/${name}`, type, body };
}

function textAsset(name: string, type: string, text: string): Asset {
  return asset(name, `${type}; charset=utf-8`, checksum([text]), () => text);
}

/**
 * Returns the CSS that gives each picture's place in the sprite sheet, and each board width's
 * columns.
 */
function generatedStyles(pictures: Pictures, sheet: Asset): string {
  const names = Object.keys(pictures);
  const classes = names.map((name) => `.p-${name}`).join();
  return [
    `:root{--sheet:url(${sheet.url});--pictures:${names.length}}`,
    `@media not all and (forced-colors:active){:root:not(.letters) :is(${classes}),.art{color:#0000;` +
    "background-image:var(--sheet);background-repeat:no-repeat;" +
    "background-size:calc(var(--pictures)*100%) 100%;" +
    "background-position:calc(var(--at)*100%/(var(--pictures) - 1)) 0}}",
    ...names.map((name, index) => `.p-${name}{--at:${index}}`),
    ...Array.from(
      { length: WIDEST_BOARD },
      (_, at) => `[data-width="${at + 1}"]{--columns:${at + 1}}`,
    ),
  ].join("\n");
}

/** Every static file of the site. */
export class Assets {
  readonly all: readonly Asset[];
  readonly style: Asset;
  readonly htmx: Asset;
  readonly icon: Asset;
  readonly picture: Asset;
  readonly manifest: Asset;
  readonly #scriptsAt: string;

  /**
   * Appends the games' stylesheets to the shared ones, and puts all pictures in one sprite sheet.
   */
  constructor(arts: readonly Art[]) {
    const pictures: Pictures = Object.assign({}, SITE_PICTURES, ...arts.map((art) => art.pictures));
    const sheet = asset(
      "pictures.svg",
      "image/svg+xml",
      checksum([String(spriteSheetOf), ...Object.values(pictures)]),
      () => spriteSheetOf(pictures),
    );
    const stylesheets = new Set([
      ...SHARED_STYLES.map((name) => `./styles/${name}.css`),
      ...arts.flatMap((art) => art.style ?? []),
    ]);
    this.style = textAsset(
      "gloam.css",
      "text/css",
      [...stylesheets].map(read).join("") + generatedStyles(pictures, sheet),
    );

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
    this.all = [this.style, sheet, ...scripts, this.htmx, this.icon, this.picture, this.manifest];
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
