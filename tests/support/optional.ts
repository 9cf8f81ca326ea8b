/** Tests that need programs which a developer may not have installed, and which CI must have. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function isOnPath(name) {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  return folders.some((folder) => existsSync(join(folder, name)));
}

/**
 * Adds a test that needs `programs`, which gives each one's Debian package by its name. Where one
 * is missing the test is ignored, under a title that says what to install; with `CI=true` it fails.
 */
export function testWith(programs, title, body) {
  const missing = Object.keys(programs).filter((name) => !isOnPath(name));
  if (!missing.length) return Deno.test(title, body);
  const advice = `needs ${missing.join(" and ")} on the PATH ` +
    `(on Debian: apt-get install ${missing.map((name) => programs[name]).join(" ")})`;
  if (Deno.env.get("CI") !== "true") {
    return Deno.test.ignore(`${title}: LEFT OUT, as it ${advice}`, body);
  }
  Deno.test(title, () => {
    throw new Error(`CI leaves no test out, and this one ${advice}.`);
  });
}
