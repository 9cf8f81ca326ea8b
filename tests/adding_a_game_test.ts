/** The game in docs/adding-a-game.md, run as it is printed. */
import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { CATALOG } from "../editions/mod.ts";
import { ROOT, tempFolder } from "./support/process.ts";
import { openSite, wordsOf } from "./support/site.ts";

/** Writes the page's files into a folder. Their imports of any other file lead to the real one. */
function writeExample(folder) {
  const page = Deno.readTextFileSync(`${ROOT}docs/adding-a-game.md`);
  const steps = page.matchAll(/\*\*\d\. [^*]+\*\* in `([^`]+)`.*?```tsx?\n(.*?)```/gs);
  const files = new Map([...steps].map(([, path, code]) => [path, code]));
  assert.equal(files.size, 3);
  for (const [path, code] of files) {
    const linked = code.replace(/from "(\.[^"]+)"/g, (_, relative) => {
      const target = join(dirname(path), relative);
      return `from "${pathToFileURL(join(files.has(target) ? folder : ROOT, target))}"`;
    });
    Deno.mkdirSync(join(folder, dirname(path)), { recursive: true });
    Deno.writeTextFileSync(join(folder, path), linked);
  }
}

Deno.test("the manual's example game is won and ranked on the site", async () => {
  using folder = tempFolder();
  writeExample(folder.path);
  const { LEDGE_EDITION } = await import(`${pathToFileURL(`${folder.path}/editions/ledge.ts`)}`);
  assert.equal(LEDGE_EDITION.rules.hasSecrets, false);

  await using site = await openSite({ editions: [...CATALOG.editions, LEDGE_EDITION] });
  const person = await site.named("Ada");
  const id = await person.start("ledge");
  assert.match(wordsOf((await person.get(`/runs/${id}`)).text), /Walk to the gem/);
  const gem = (await person.look(id)).view.rows.join("").indexOf("$");
  await person.move(id, "d".repeat(gem % 7) + "s".repeat(Math.floor(gem / 7)));
  assert.match(wordsOf((await person.get(`/runs/${id}`)).text), /Rich\./);
  assert.match(wordsOf((await person.get("/scores/ledge")).text), /1 Ada/);
  assert.deepEqual(site.logs, []);
});
