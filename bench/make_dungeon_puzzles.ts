/**
 * Writes the bank of the dungeon's puzzles: `deno task puzzles:dungeon`. A released bank is frozen,
 * so a changed maker must write a new file, for a new version of the rules.
 */
import { makeBank } from "../engine/dungeon/puzzles/maker/make_bank.ts";

const SEED = "dungeon puzzles 1";
const PER_GRADE = 260;

const lines = makeBank(SEED, PER_GRADE);
await Deno.writeTextFile(
  new URL("../engine/dungeon/puzzles/bank_1.ts", import.meta.url),
  "/** Made by `deno task puzzles:dungeon`, and frozen. `entry.ts` describes a line. */\n" +
    `export const BANK_1: string = \`\n${lines.join("\n")}\n\`;\n`,
);
console.log(`Wrote ${lines.length} puzzles.`);
