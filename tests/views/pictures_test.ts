/** Tests the sheet that diagrams are drawn on. */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { gzipSync, inflateSync } from "node:zlib";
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

Deno.test("Pictures stand in one strip, in key order", () => {
  const sheet = Buffer.from(spriteSheetOf({ zebra: diagram(), ant: diagram(".r..........") }));
  const chunk = (type: string) => {
    const at = sheet.indexOf(type);
    return sheet.subarray(at + 4, at + 4 + sheet.readUInt32BE(at - 4));
  };
  assert.deepEqual([chunk("IHDR").readUInt32BE(0), chunk("IHDR").readUInt32BE(4)], [24, 12]);
  // Each row starts with a byte that names its filter.
  const pixels = [...inflateSync(chunk("IDAT"))];
  assert.deepEqual(pixels.flatMap((colour, at) => colour ? [at] : []), [1 + 13]);
  assert.equal(chunk("PLTE").subarray(3).toString("hex"), "f74f45");
  assert.deepEqual([...chunk("tRNS")], [0, 255]);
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
