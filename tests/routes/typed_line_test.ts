/** A typed line that stops early, sent by a plain form. The browser tests cover it with scripts. */
import assert from "node:assert/strict";
import { openSite, wordsOf } from "../support/site.ts";

const fieldOf = (html) => /<input id="moves"[^>]*?(?: value="([^"]*)")? placeholder/.exec(html)[1];

async function type(person, id, moves, turn = 0) {
  const reply = await person.post(`/runs/${id}/moves`, { turn, moves, typed: 1, warn: 1 });
  const location = reply.headers.get("location");
  return { location, text: (location ? await person.get(location) : reply).text };
}

Deno.test("a refusal in a line is told with the count, and the refused move stays with the rest", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("amulet", "descent", {
    setup: "@.#...........r> / ................",
  });
  const { text } = await type(person, id, "dds");
  assert.match(
    wordsOf(text),
    /Played 1 of 3 moves\. The other 2 are in the command field\. A wall/,
  );
  assert.equal(fieldOf(text), "d; s");
});

Deno.test("a whole line, one refused move and a line that ends the run leave nothing", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("amulet", "descent", {
    setup: "@..#..........r> / ................",
  });
  assert.equal((await type(person, id, "dd")).location, `/runs/${id}`);
  assert.equal((await type(person, id, "w", 2)).location, `/runs/${id}?notice=wall`);
  assert.equal((await type(person, id, "quit;a;a", 2)).location, `/runs/${id}`);
});

Deno.test("a line from a stale page stays in the field", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("dungeon");
  await person.move(id, "w");
  assert.equal(fieldOf((await type(person, id, "ssd")).text), "ssd");
});

Deno.test("an address that is old, malformed or another player's fills no field and says nothing", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("dungeon");
  const show = async (who, query) => wordsOf((await who.get(`/runs/${id}?${query}`)).text);
  assert.match(await show(person, "played=1&unplayed=w&at=0"), /Played 1 of 2/);
  assert.doesNotMatch(await show(site.person(), "played=1&unplayed=w&at=0"), /Played/);
  for (
    const query of [
      "played=1&unplayed=w&at=3",
      "played=x&unplayed=w&at=0",
      "played=1&unplayed=hello&at=0",
    ]
  ) {
    assert.doesNotMatch(await show(person, query), /Played/, query);
  }
});
