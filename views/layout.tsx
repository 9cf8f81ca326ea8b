/** The HTML document around every page: its head, and the site's header and footer. */
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { type Assets, type Script, TAGLINE, THEME_COLOUR } from "./assets.ts";
import type { Art } from "./screen.ts";
import { Tab } from "./components/tab.tsx";
import { PAGES_ART } from "./styles/arts.ts";
import { PREVIEW_HEIGHT, PREVIEW_WIDTH, type PreviewImage, SITE_IMAGE } from "./previews/link.ts";

/** One page, as given to `Layout`. The title and description also appear in link previews. */
export interface Page {
  readonly title: string;
  readonly description?: string;
  /** The picture in previews of the page's link, if it is not the site's. */
  readonly image?: PreviewImage;
  readonly body: Child;
  /** The scripts that this page needs, besides `page.js`, which every page gets. */
  readonly scripts?: readonly Script[];
  /** The styles and pictures that this page needs, besides the shared ones. */
  readonly arts?: readonly Art[];
  /** Set if the page has no tabs, lists or cards, and so does without `PAGES_ART`. */
  readonly isBare?: boolean;
  /** Set while a run is being played or a race hosted, when the page has no footer. */
  readonly isInPlay?: boolean;
  /** A `Refresh` value that reloads or redirects a browser which has no JavaScript. */
  readonly refresh?: string;
}

const HEADER_LINKS = { "/puzzles": "Puzzles", "/races": "Race", "/scores": "Scores", "/me": "You" };

const FOOTER_LINKS = {
  "/learn": "Learn",
  "/daily": "All dailies",
  "/classics": "Classics",
  "/watch": "Watch",
  "/help": "Help",
};

function Links(
  { label, links, url }: { label: string; links: Record<string, string>; url: URL },
): Child {
  return (
    <nav aria-label={label}>
      {Object.entries(links).map(([href, name]) => (
        <Tab href={href} current={url.pathname.startsWith(href)}>{name}</Tab>
      ))}
    </nav>
  );
}

interface LayoutProps {
  readonly page: Page;
  readonly url: URL;
  readonly assets: Assets;
  /** The player has chosen letters over pictures. */
  readonly letters: boolean;
  /** The player has turned the rings off. */
  readonly noRings: boolean;
}

export function Layout({ page, url, assets, letters, noRings }: LayoutProps): Child {
  const { title, description = TAGLINE, image = SITE_IMAGE, body, scripts = [], refresh } = page;
  const arts = [...page.isBare ? [] : [PAGES_ART], ...page.arts ?? []];
  const { run, imported, needHtmx } = assets.scriptsFor(scripts);
  const look = [letters && "letters", noRings && "norings"].filter(Boolean).join(" ");
  return (
    <>
      {raw("<!doctype html>")}
      <html lang="en" class={look || undefined}>
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <title>{`${title} - Gloam`}</title>
          <meta name="description" content={description} />
          <meta name="theme-color" content={THEME_COLOUR} />
          <meta property="og:site_name" content="Gloam" />
          <meta property="og:title" content={title} />
          <meta property="og:description" content={description} />
          <meta property="og:type" content="website" />
          <meta property="og:url" content={url.origin + url.pathname + url.search} />
          <meta property="og:image" content={url.origin + image.path} />
          <meta property="og:image:width" content={`${PREVIEW_WIDTH}`} />
          <meta property="og:image:height" content={`${PREVIEW_HEIGHT}`} />
          <meta property="og:image:alt" content={image.alt} />
          <meta name="twitter:card" content="summary_large_image" />
          {assets.stylesFor(arts).map((href) => <link rel="stylesheet" href={href} />)}
          <link rel="icon" href={assets.icon.url} />
          <link rel="apple-touch-icon" href={assets.picture.url} />
          <link rel="manifest" href={assets.manifest.url} />
          {/* With a scan limit of 0, htmx matches tiles by position and never reorders them. */}
          {needHtmx && (
            <>
              <meta name="htmx-config" content="defaultTimeout:8000 morphScanLimit:0" />
              <script defer src={assets.htmx.url}></script>
            </>
          )}
          {run.map((src) => <script type="module" src={src}></script>)}
          {imported.map((href) => <link rel="modulepreload" href={href} />)}
          {refresh && (
            <noscript>
              <meta http-equiv="refresh" content={refresh} />
            </noscript>
          )}
        </head>
        <body>
          <header>
            <a class="brand" href="/">
              <i class="art p-lamp"></i>Gloam
            </a>{" "}
            <Links label="Site" links={HEADER_LINKS} url={url} />
          </header>
          <main>{body}</main>
          {!page.isInPlay && (
            <footer>
              <Links label="More" links={FOOTER_LINKS} url={url} />
            </footer>
          )}
        </body>
      </html>
    </>
  );
}
