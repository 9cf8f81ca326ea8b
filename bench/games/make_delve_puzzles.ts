/**
 * Writes the bank of the delve's puzzles: `deno task puzzles:amulet`. A released bank is frozen, so
 * a changed maker must write a new file, for a new version of the rules.
 */
import { DELVE_1 } from "../../engine/amulet/delve/rules/figures.ts";
import { makeBank } from "../../engine/amulet/puzzles/maker/make_bank.ts";
import { chanceOf } from "../../engine/rng.ts";

const PER_GRADE = 85;

const lines = makeBank(
  DELVE_1,
  PER_GRADE,
  chanceOf("delve puzzles 1")("bank"),
  (grade) => console.log(`Grade ${grade} is full.`),
);
await Deno.writeTextFile(
  new URL("../../engine/amulet/puzzles/bank_1.ts", import.meta.url),
  "/** Made by `deno task puzzles:amulet`, and frozen. `tactic.ts` describes a line. */\n" +
    `export const BANK_1: string = \`\n${lines.join("\n")}\n\`;\n`,
);
console.log(`Wrote ${lines.length} puzzles.`);
