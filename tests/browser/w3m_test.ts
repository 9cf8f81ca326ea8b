/** w3m, which has no scripts and no styles. */
import assert from "node:assert/strict";
import { wayFrom } from "../support/games/descent.ts";
import { openHome } from "../support/home.ts";
import { testWith } from "../support/optional.ts";
import { deal, see } from "../support/games/runs.ts";
import { openSite } from "../support/site.ts";

testWith(
  { w3m: "w3m" },
  "a level of the descent is crossed unhurt from what w3m shows",
  async () => {
    await using site = await openSite();
    await using home = openHome();
    const person = site.person();
    const url = `${site.listen()}/runs/${await person.start("amulet", "descent", { seed: "w3m" })}`;
    const dump = (...args) =>
      home.spawn("w3m", ["-dump", "-cols", "80", "-header", `Cookie: ${person.cookie}`, ...args])
        .output();

    const rows = (await dump(url)).match(/^( \S ){15} \S/gm).map((row) =>
      row.replace(/ /g, "").replace(/[:!]/g, ".")
    );
    const way = wayFrom(see(deal("amulet", "descent", "", { setup: rows.join("/") })));
    for (const [turn, key] of way.entries()) {
      Deno.writeTextFileSync(`${home.path}/form`, `turn=${turn}&moves=${key}`);
      await dump("-post", `${home.path}/form`, `${url}/moves`);
    }
    assert.match(await dump(url), /HP 5 Level 2\/8/);
  },
);
