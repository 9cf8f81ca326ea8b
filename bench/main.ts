/** `deno task bench [NAME...]`. Each figure is printed beside its target. */
import { cpus } from "node:os";
import { browser, frames, paint } from "./browser.ts";
import { bytes } from "./bytes.ts";
import { racing, ranks } from "./contests.ts";
import { classroom } from "./cost/classroom.ts";
import { cost } from "./cost/day.ts";
import { advice } from "./games/advice.ts";
import { delve, delves } from "./games/delve.ts";
import { delvePuzzles } from "./games/delve_puzzles.ts";
import { descent, descents } from "./games/descent.ts";
import { hunt, hunts } from "./games/hunt.ts";
import { ratings } from "./games/ratings.ts";
import { solver } from "./games/solver.ts";
import { bot, fair, soak, vaults } from "./games/trials.ts";
import { vault } from "./games/vault.ts";
import { boards, moves, replays } from "./scaling.ts";
import { outage, previews, retries, strangers } from "./strangers.ts";
import { lone, startup, throughput } from "./throughput.ts";
import { upkeep } from "./upkeep.ts";
import { watching } from "./watching.ts";

const USUAL = {
  throughput,
  lone,
  startup,
  moves,
  replays,
  boards,
  watching,
  strangers,
  previews,
  retries,
  solver,
  vault,
  descent,
  delve,
  hunt,
  ratings,
  racing,
  ranks,
  bytes,
  cost,
  classroom,
  browser,
  frames,
  paint,
};
const ALL = {
  ...USUAL,
  upkeep,
  outage,
  soak,
  fair,
  vaults,
  descents,
  delves,
  "delve-puzzles": delvePuzzles,
  hunts,
  advice,
  bot,
};

const names = Deno.args.length > 0 ? Deno.args : Object.keys(USUAL);
const unknown = names.find((name) => !Object.hasOwn(ALL, name));
if (unknown) {
  console.error(`There is no benchmark ${unknown}. They are ${Object.keys(ALL).join(", ")}.`);
  Deno.exit(2);
}
console.log(`Deno ${Deno.version.deno}, ${cpus().length} x ${cpus()[0].model}`);
for (const name of names) {
  console.log(name);
  await ALL[name]();
}
// The hosted stand-in's native module can otherwise keep the process alive.
Deno.exit();
