import assert from "node:assert/strict";
import { browserTests } from "../../support/browser/browser.ts";
import { PHONE } from "../../support/browser/chromium.ts";
import { robMoves } from "../../support/games/robber.ts";
import { deal, play, see } from "../../support/games/runs.ts";
import { tapOut } from "../../support/browser/tapping.ts";
import { ONE_CERTAIN, vaultOf } from "../../support/games/vault_diagram.ts";

const open = (table) => table.open("dungeon", "vault", "diagram", () => vaultOf(ONE_CERTAIN));
const tileAt = ({ page }, x, y) => page.locator(".board i").nth(9 * y + x);
const styleOf = ({ page }, selector, name) =>
  page.$eval(selector, (part, name) => getComputedStyle(part)[name], name);

browserTests("the vault", (test) => {
  test("taps that run far ahead of the screen are all played, and win", {
    ...PHONE,
    lag: 600,
  }, async (table) => {
    // Each batch holds tiles that a flood opens before their turn comes.
    const cells = [];
    for (let run = deal("dungeon", "easy-vault", "ahead"); !run.outcome;) {
      for (const move of robMoves(see(run))) {
        if (run.outcome) break;
        const [, x, y] = move.split(" ");
        cells.push(9 * y + Number(x));
        run = play(run, move);
      }
    }
    // However slow the machine, no touch lasts long enough to be a long press.
    await table.stopClock();
    await table.open("dungeon", "easy-vault", "ahead");
    const { drops } = await tapOut(table, cells, 130);
    assert.deepEqual([drops, (await table.look()).view.slips], [[], 0]);
  });

  test("a flag on a tile that has just opened, and taps that lead nowhere, drop nothing", async (table) => {
    await open(table);
    const release = table.holdRequests();
    await tileAt(table, 1, 1).click();
    await tileAt(table, 1, 1).click({ button: "right" });
    for (const [x, y] of [[1, 1], [1, 0], [8, 8], [0, 3]]) await tileAt(table, x, y).click();
    release();
    await table.reach(6);
    const { rows, chests, slips } = (await table.look()).view;
    assert.deepEqual([rows[1][1], chests, slips, await table.text("#dropped")], ["3", 1, 0, ""]);
  });

  test("a slip is spoken, marked and animated, and so is a chest", PHONE, async (table) => {
    await open(table);
    await tileAt(table, 2, 2).tap();
    await table.shows("#live", /^A slip, \+20 s.*The marked tile, 1,1, was safe.* At 2,2 on 6\./);
    assert.match(await tileAt(table, 1, 1).getAttribute("class"), /hinted safe/);
    assert.equal(await styleOf(table, ".slips", "animationName"), "wound");
    await table.settle();
    await tileAt(table, 0, 3).tap();
    await table.reach(2);
    assert.equal(await styleOf(table, ".chests b", "animationName"), "treasure");
  });

  test(
    "in forced colours a slip, its proof and a chest in reach keep their outlines, and hidden tiles show",
    {
      forcedColors: "active",
    },
    async (table) => {
      await open(table);
      await table.press("s", "s", "d", "d");
      await table.reach(4);
      const marks = [".safe", ".proof", ".ready"].map((mark) =>
        styleOf(table, mark, "outlineStyle")
      );
      assert.deepEqual(await Promise.all(marks), ["double", "solid", "solid"]);
      assert.notEqual(await styleOf(table, ".board i:not([class])", "fontSize"), "0px");
    },
  );

  test("with no script, a vault is robbed through its forms", {
    ...PHONE,
    javaScriptEnabled: false,
  }, async (table) => {
    const { page } = table;
    await table.open("dungeon", "vault", "diagram", () => vaultOf("@ T T \n ?E"));
    await page.getByRole("button", { name: "Right" }).click();
    await table.reach(1);
    await page.fill("#moves", "go 2 0");
    await page.getByRole("button", { name: "Send" }).click();
    await page.getByRole("heading", { name: "Victory" }).waitFor();
  });
});
