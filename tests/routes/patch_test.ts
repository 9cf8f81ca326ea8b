/** When a move is answered with a patch. The browser tests show that patches add up to the page. */
import assert from "node:assert/strict";
import { openSite } from "../support/site.ts";

const isPatch = ({ text }) => text.startsWith("<div data-parts=");
const sumOf = ({ text }) => /data-sum="(\w+)"/.exec(text)[1];

Deno.test("a patch holds only the tiles and parts that changed", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("dungeon", "classic", { setup: "@ . ." });
  const { text } = await person.move(id, "d", 0, { patch: 1 });
  assert.match(
    text,
    /^<div data-parts="\d+" data-tiles="0 1" data-turn="1" data-sum="\w+"><p class="say sr">At 1,0/,
  );
  assert.equal(text.match(/<i /g).length, 2);
});

Deno.test("a retry, a stale tab, a page that shows something else, a new floor and the end get the whole run", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("dungeon", "classic", { setup: "@ . . . U" });
  const move = (text, turn, fields) => person.move(id, text, turn, { patch: 1, ...fields });
  const shown = sumOf(await person.get(`/runs/${id}`));
  const replies = {
    first: await move("d", 0, { shown }),
    retry: await move("d", 0, { shown }),
    stale: await move("s", 0, { shown }),
    other: await move("d", 1, { shown }),
    unasked: await person.move(id, "d", 2),
    refused: await move("go 3 0", 3),
    floor: await move("d", 3),
    end: await move("quit", 4),
  };
  assert.deepEqual(Object.keys(replies).filter((name) => isPatch(replies[name])), ["first"]);
  assert.equal(sumOf(replies.first), sumOf(replies.retry));
});
