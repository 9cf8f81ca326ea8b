/** Tests the sheet that diagrams are drawn on. */

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { AMULET_PICTURES } from "../../views/amulet/pictures.ts";
import { DUNGEON_PICTURES } from "../../views/dungeon/pictures.ts";
import { spriteSheetOf } from "../../views/pictures/sprite_sheet.ts";
import { SITE_PICTURES } from "../../views/pictures/shared.ts";
import { WUMPUS_PICTURES } from "../../views/wumpus/pictures.ts";

/** An indented diagram that starts with these rows and is transparent below them. */
function diagram(...rows: string[]): string {
  const lines = Array.from({ length: 12 }, (_, y) => `    ${rows[y] ?? "............"}`);
  return `\n${lines.join("\n")}\n  `;
}

/** The data of each path in a sheet. */
function pathsOf(sheet: string): string[] {
  return [...sheet.matchAll(/ d="([^"]*)"/g)].map((match) => match[1]);
}

Deno.test("Pictures stand in one strip, in key order", () => {
  const sheet = spriteSheetOf({ zebra: diagram(), ant: diagram(".r..........") });
  assert.match(sheet, /viewBox="0 0 24 12" shape-rendering="crispEdges"/);
  assert.match(sheet, /preserveAspectRatio="none"/);
  assert.deepEqual(pathsOf(sheet), ["m13 0h1v1h-1z"]);
});

Deno.test("Each colour is one path, and each run of it one rectangle", () => {
  const sheet = spriteSheetOf({ stripes: diagram(".rrrggrr....", "..r.........") });
  assert.deepEqual(pathsOf(sheet), ["m1 0h3v1h-3zm5 0h2v1h-2zm-4 1h1v1h-1z", "m4 0h2v1h-2z"]);
});

Deno.test("A diagram that is not 12 by 12 is refused by name", () => {
  assert.throws(() => spriteSheetOf({ squat: "............\n............" }), /"squat" has 2 rows/);
  assert.throws(() => spriteSheetOf({ thin: diagram("...") }), /"thin" has 3 pixels in row 1/);
});

Deno.test("A colour outside the palette is refused by name", () => {
  assert.throws(
    () => spriteSheetOf({ odd: diagram(".....?......") }),
    /"odd" has the unknown colour "\?" in row 1/,
  );
});

Deno.test("All the pictures have names of their own, and gzip to at most 4 KB", () => {
  const entries = [SITE_PICTURES, DUNGEON_PICTURES, WUMPUS_PICTURES, AMULET_PICTURES]
    .flatMap((pictures) => Object.entries(pictures));
  const pictures = Object.fromEntries(entries);
  assert.equal(Object.keys(pictures).length, entries.length);
  const bytes = gzipSync(spriteSheetOf(pictures)).length;
  assert.ok(bytes <= 4000, `The sheet gzips to ${bytes} bytes.`);
});
