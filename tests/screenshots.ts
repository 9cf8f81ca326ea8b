/** Writes a screenshot of every kind of page into a folder: `deno task screenshots FOLDER [NAME...]`. */
import { DESKTOP, launchChromium, PHONE } from "./support/browser/chromium.ts";
import { openSite } from "./support/site.ts";
import { buildTour } from "./support/browser/tour.ts";

const DEVICES = {
  "desktop-dark": { ...DESKTOP, colorScheme: "dark" },
  "desktop-light": { ...DESKTOP, colorScheme: "light" },
  "phone-dark": {
    ...PHONE,
    viewport: { width: 360, height: 640 },
    colorScheme: "dark",
    deviceScaleFactor: 2,
  },
  "phone-light": { ...PHONE, colorScheme: "light", deviceScaleFactor: 2 },
  "sideways": { ...PHONE, viewport: { width: 568, height: 320 }, colorScheme: "dark" },
};

const [folder = "screenshots", ...only] = Deno.args;
await using site = await openSite();
const { me, pages } = await buildTour(site);
const url = site.listen();
await using browser = await launchChromium();
for (const [device, options] of Object.entries(DEVICES)) {
  const context = await browser.newContext({ ...options, reducedMotion: "reduce" });
  await context.addCookies([{ name: "gloam", value: me.cookie.split("=")[1], url }]);
  const page = await context.newPage();
  for (const [name, path] of Object.entries(pages)) {
    if (only.length > 0 && !only.includes(name)) continue;
    await page.goto(url + path);
    await page.screenshot({ path: `${folder}/${name}-${device}.png` });
  }
}
