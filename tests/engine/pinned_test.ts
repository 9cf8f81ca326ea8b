/** These files pin rules version 1. A change that moves them needs a new version, not new files. */
import assert from "node:assert/strict";
import { writeCatalog } from "../support/catalog.ts";
import { replay } from "../support/runs.ts";

const fixture = (name) => Deno.readTextFileSync(new URL(`../fixtures/${name}`, import.meta.url));

Deno.test("the catalog's seeds deal what they always have", () => {
  assert.equal(writeCatalog(1), fixture("catalog_v1.txt"));
});

Deno.test("recorded wins and losses replay to their outcomes", () => {
  const recordings = fixture("recordings_v1.jsonl").trim().split("\n").map((line) =>
    JSON.parse(line)
  );
  assert.equal(recordings.length, 15);
  for (const { moves, outcome, ...deal } of recordings) {
    assert.deepEqual(replay(deal, moves.split(";")).outcome, outcome);
  }
});
