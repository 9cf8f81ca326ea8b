/** A full race on two processes that share a file, one of which is killed. */
import assert from "node:assert/strict";
import { MAX_RACERS } from "../../engine/contest.ts";
import { said } from "../support/operator.ts";
import { fullRace } from "../support/full_race.ts";
import { tempFolder } from "../support/process.ts";

Deno.test("200 racers enter at once and play to the end, through duplicated requests and a kill", async () => {
  using folder = tempFolder();
  const env = { GLOAM_KV: `${folder.path}/db` };
  await fullRace(env);
  assert.match(await said(env, "verify"), new RegExp(`checked: ${MAX_RACERS}\\. Faults: 0`));
});
