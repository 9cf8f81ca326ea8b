/** The files that pages link to. Each URL holds a hash of the file, so it can be cached for ever. */

export interface Asset {
  readonly name: string;
  readonly url: string;
  readonly type: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** Only has to change when the file does. SHA-256 of every file would slow each cold start. */
function fingerprint(bytes: Uint8Array): string {
  let hash = 0;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 16_777_619);
  return (hash >>> 0).toString(36);
}

function asset(name: string, type: string, bytes: Uint8Array<ArrayBuffer>): Asset {
  return { name, url: `/assets/${fingerprint(bytes)}/${name}`, type, bytes };
}

function file(name: string, type: string, source = import.meta.resolve(`./static/${name}`)): Asset {
  return asset(name, type, Deno.readFileSync(new URL(source)));
}

export const THEME_COLOUR = "#16141c";
export const TAGLINE = "Three classic dungeon games, playable from a link on any device.";

const icon = file("icon.svg", "image/svg+xml");
const picture = file("icon.png", "image/png");

const manifest = {
  name: "Gloam",
  description: TAGLINE,
  start_url: "/",
  display: "standalone",
  background_color: THEME_COLOUR,
  theme_color: THEME_COLOUR,
  icons: [
    { src: icon.url, type: icon.type, sizes: "any" },
    { src: picture.url, type: picture.type, sizes: "512x512" },
  ],
};

/** The pages' policy allows no inline style, so each width that a board may have gets a rule. */
const WIDEST_BOARD = 32;
const COLUMN_RULES = Array.from(
  { length: WIDEST_BOARD },
  (_, index) => `[data-width="${index + 1}"]{--columns:${index + 1}}`,
);

const style = Deno.readTextFileSync(new URL("./static/gloam.css", import.meta.url)) +
  COLUMN_RULES.join("");

export const ASSETS = {
  style: asset("gloam.css", "text/css; charset=utf-8", new TextEncoder().encode(style)),
  keys: file("keys.js", "text/javascript; charset=utf-8"),
  htmx: file("htmx.js", "text/javascript", import.meta.resolve("htmx.org/dist/htmx.min.js")),
  icon,
  picture,
  manifest: asset(
    "gloam.webmanifest",
    "application/manifest+json",
    new TextEncoder().encode(JSON.stringify(manifest)),
  ),
} as const;
