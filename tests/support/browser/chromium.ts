/** Finds and starts the Chromium that is installed. */
import { chromium } from "playwright-core";

/** The headless shell comes first: it draws no browser window, so the tests take less time in it. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const PLACES = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

function isFile(path) {
  try {
    return Deno.statSync(path).isFile;
  } catch {
    return false;
  }
}

function findChromium() {
  const folders = (Deno.env.get("PATH") ?? "").split(Deno.build.os === "windows" ? ";" : ":");
  const onPath = NAMES.flatMap((name) => folders.map((folder) => `${folder}/${name}`));
  const chosen = Deno.env.get("CHROMIUM");
  const found = (chosen ? [chosen] : [...onPath, ...PLACES, chromium.executablePath()]).find(
    isFile,
  );
  if (found) return found;
  throw new Error(
    "The browser tests need Chromium. Install it (on Debian: apt-get install chromium-headless-shell; elsewhere: " +
      "npx playwright-core install chromium), or set CHROMIUM to the path of its executable.",
  );
}

/** This list replaces Playwright's own, since Chromium reads only the last that it is given. */
const DISABLED_FEATURES = [
  // From Playwright's list: what makes input and navigation predictable, or keeps off the network.
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
  // Pages, processes and frames that Chromium would prepare for every window or page load, and
  // that no test uses. They take nearly half the processor time of a short test.
  "PreloadTopChromeWebUI",
  "RenderDocument",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
];

export function launchChromium(...flags) {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-quic",
      "--disable-gpu",
      "--disable-software-rasterizer",
      `--disable-features=${DISABLED_FEATURES}`,
      ...flags,
    ],
  });
}
