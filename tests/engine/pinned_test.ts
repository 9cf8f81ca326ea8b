/** These files pin rules version 1. A change that moves them needs a new version, not new files. */
import assert from "node:assert/strict";
import {
  writeCatalog,
  writeDelveCatalog,
  writeDescentCatalog,
  writePuzzleCatalog,
} from "../support/games/catalog.ts";
import { VAULT_MODES } from "../support/games/robber.ts";
import { replay, rulesOf, see } from "../support/games/runs.ts";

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

Deno.test("the vault's seeds deal what they always have", () => {
  const modes = VAULT_MODES.map((mode) => ["dungeon", mode]);
  assert.equal(writeCatalog(1, modes), fixture("vault_catalog_v1.txt"));
});

Deno.test("recorded robberies replay to their outcomes, boards, slips and efforts", () => {
  const lines = fixture("vault_recordings_v1.jsonl").trim().split("\n");
  assert.equal(lines.length, 12);
  for (const { moves, ending, ...deal } of lines.map((line) => JSON.parse(line))) {
    const run = replay(deal, moves.split(";"));
    const [{ won, score }, { rows, hp, slips }] = [run.outcome, see(run)];
    const { penaltyMs, deliberateMoves } = rulesOf(run).timing;
    assert.deepEqual(
      {
        won,
        score,
        rows,
        hp,
        slips,
        penaltyMs: penaltyMs(run.state),
        efforts: deliberateMoves(run.state),
      },
      ending,
    );
  }
});

Deno.test("the descent's seeds deal what they always have", () => {
  assert.equal(writeDescentCatalog(), fixture("descent_catalog_v1.txt"));
});

Deno.test("recorded descents replay to their outcomes, levels and wounds", () => {
  const lines = fixture("descent_recordings_v1.jsonl").trim().split("\n");
  assert.equal(lines.length, 8);
  for (const { moves, ending, ...deal } of lines.map((line) => JSON.parse(line))) {
    const run = replay(deal, [...moves]);
    const [{ won, score }, { rows, hp, crossed }] = [run.outcome, see(run)];
    assert.deepEqual({ won, score, rows, hp, crossed }, ending);
  }
});

Deno.test("the delve's seeds deal what they always have", () => {
  assert.equal(writeDelveCatalog(), fixture("delve_catalog_v1.txt"));
});

Deno.test("recorded delves replay to their outcomes, levels, tools and wounds", () => {
  const lines = fixture("delve_recordings_v1.jsonl").trim().split("\n");
  assert.equal(lines.length, 8);
  for (const { moves, ending, ...deal } of lines.map((line) => JSON.parse(line))) {
    const run = replay(deal, moves.split(";"));
    const [{ won, score }, { rows, hp, tools, crossed }] = [run.outcome, see(run)];
    assert.deepEqual({ won, score, rows, hp, tools, crossed }, ending);
  }
});

Deno.test("the seeds of sets and climbs deal the puzzles that they always have, turned the same way", () => {
  const modes = [["dungeon", "puzzles"], ["dungeon", "climb"], ["amulet", "puzzles"]];
  assert.equal(writePuzzleCatalog(modes), fixture("puzzle_catalog_v1.txt"));
});
