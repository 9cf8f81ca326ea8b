/** The pages of puzzles outside a run, in every game that has them. */
import assert from "node:assert/strict";
import { loadPuzzleEditions } from "../../../app/puzzles/finding.ts";
import { shownIn } from "../../support/puzzles/toy.ts";
import { openSite, wordsOf } from "../../support/site.ts";

/** The fields of the first form whose button is the primary one. */
function primaryFields(html) {
  const form = html.split("<form").find((part) => part.includes('class="primary"'));
  return Object.fromEntries(
    [...form.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)].map((match) =>
      match.slice(1)
    ),
  );
}

Deno.test("one press on the way in starts a rated set, and later resumes it", async () => {
  await using site = await openSite();
  const person = site.person();
  const { text } = await person.get("/puzzles");
  assert.equal(person.cookie, undefined);
  const id = await person.start("", "", primaryFields(text));
  const { ranked, view } = await person.look(id);
  assert.deepEqual([ranked, view.number, view.of], [true, 1, 10]);
  assert.match(wordsOf((await person.get("/puzzles")).text), /Resume your set/);
  await person.move(id, "quit");
  assert.match(
    wordsOf((await person.get("/puzzles")).text),
    /Rating \d+ provisional, after 1 set Play a set Retry 1 miss/,
  );
});

Deno.test("every theme has a page that Learn links to, with one press to practise it", async () => {
  await using site = await openSite();
  const person = site.person();
  const learn = (await person.get("/learn")).text;
  let themes = 0;
  for (const { bank, gallery } of await loadPuzzleEditions(site.catalog)) {
    assert.deepEqual(new Set(gallery.themes.map(({ name }) => name)), bank.themes);
    for (const { name, example } of gallery.themes) {
      assert.ok(learn.includes(`href="/puzzles/themes/${name}"`), name);
      assert.ok(bank.find(example).themes.includes(name), name);
      const { text } = await person.get(`/puzzles/themes/${name}`);
      const [id] = await shownIn(site, await person.start("", "", primaryFields(text)));
      assert.ok(bank.find(id).themes.includes(name), name);
      themes++;
    }
  }
  assert.ok(themes > 4);
});

Deno.test("a puzzle's page has its position and a press to try it, and no answer or theme", async () => {
  await using site = await openSite();
  const person = site.person();
  for (const { bank, gallery } of await loadPuzzleEditions(site.catalog)) {
    const puzzle = bank.ofGrade(5)[3];
    const { text } = await person.get(`/puzzles/${puzzle.id.toUpperCase()}`);
    assert.ok(text.includes(String(gallery.Position(puzzle))));
    assert.ok(!text.includes(String(gallery.Solution(puzzle))) && !text.includes("/themes/"));
    assert.match(text, /og:description" content="[^"\n]+(\n[^"\n]+){3}/);
    assert.deepEqual(await shownIn(site, await person.start("", "", primaryFields(text))), [
      puzzle.id,
    ]);
  }
  for (const path of ["none", "dungeon-13-1", "dungeon-1-0", "themes", "themes/none", "%3Cb%3E"]) {
    const { status, text } = await person.get(`/puzzles/${path}`);
    assert.deepEqual([status, text.includes("<b>")], [404, false], path);
  }
});

Deno.test("each page, and each of its stylesheets, can be a new server's first request", async () => {
  await using site = await openSite();
  const person = site.person();
  await person.move(await person.start("dungeon", "puzzles"), "quit");
  async function askFirst(path) {
    await using fresh = await openSite({ kv: site.db.kv });
    const { status, text } = await Object.assign(fresh.person(), { cookie: person.cookie }).get(
      path,
    );
    assert.equal(status, 200, path);
    return text;
  }
  const sheets = new Set();
  for (const path of ["/puzzles", "/puzzles/dungeon-3-1", "/puzzles/themes/1-2-1", "/me"]) {
    for (const [url] of (await askFirst(path)).matchAll(/\/assets\/[^"]+\.css/g)) sheets.add(url);
  }
  assert.ok(sheets.size > 2);
  for (const url of sheets) await askFirst(url);
});
