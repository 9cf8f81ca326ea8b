/** A full race on two processes that share a database, one of which is killed. */
import assert from "node:assert/strict";
import { MAX_RACERS } from "../../engine/contest.ts";
import { DATABASES } from "../support/data/databases.ts";
import { fullRace } from "../support/full_race.ts";
import { said } from "../support/operator.ts";

for (const [name, open] of Object.entries(DATABASES)) {
  Deno.test(`200 racers on ${name} enter at once and play to the end, through duplicated requests and a kill`, async () => {
    await using database = open();
    await fullRace(database.env);
    assert.match(
      await said(database.env, "verify"),
      new RegExp(`checked: ${MAX_RACERS}\\. Faults: 0`),
    );
  });
}
