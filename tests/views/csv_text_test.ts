/** Names in a race's CSV stay text in a spreadsheet. */
import assert from "node:assert/strict";
import { standingsCsv } from "../../views/race/csv.ts";
import { asText } from "../../views/race/csv_escape.ts";
import { GIVEN_NAMES, SURNAMES } from "../support/real_names.ts";

async function rowOf(name: string): Promise<string> {
  const racers = [{ name, bot: false, stage: 1, end: null, run: "r" }];
  return (await standingsCsv({ race: { racers }, mistakes: new Map() }, "")).split("\r\n")[1];
}

Deno.test("a name that a spreadsheet would convert is marked as text", async () => {
  const names = "007|1/2|1e5|1E-5|TRUE|false|WAHR|2026-12-27|27.12.26|Jan 5|5 March|3. Mai|5 pm|" +
    "12:30|50%|$5|(5)|.5|٠٠٧|=1+1|＝1+1|+A1|-A1|@SUM(A1)|#N/A|Monday 1/2/26";
  for (const name of names.split("|")) {
    assert.equal(await rowOf(name), `,'${name},false,unfinished,1,,,,/runs/r,`);
  }
});

Deno.test("no piece of a name becomes a formula or a number under another separator", async () => {
  for (const separator of [";", "\t"]) {
    const name = ["a", "=1+1", "007", '"=2"', " @A1", "b"].join(separator);
    const pieces = (await rowOf(name)).split(separator);
    assert.deepEqual(pieces.slice(1, -1), ["'=1+1", "'007", `'""=2""`, "' @A1"]);
  }
});

Deno.test("ordinary names are written as they are", () => {
  const typed = "May|June|Pupil 455|Jo 7B|R2D2|2Pac|50 Cent|Marc 5|True Blue|Ada; Bo|🦉|(Sam)";
  const names = [...typed.split("|"), ...GIVEN_NAMES, ...SURNAMES];
  assert.deepEqual(names.filter((name) => asText(name) !== name), []);
});
