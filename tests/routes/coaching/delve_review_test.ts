/** The delve's review, as a page and through the API. */
import assert from "node:assert/strict";
import { openSite, wordsOf } from "../../support/site.ts";

/** Only a guard gets past the jackal unhurt. */
const JACKAL = '@....." / ..d.... / ....... / guard';

/** Each line that a page plays out: its title, and the caption and board of each position. */
function linesIn(html) {
  return [...html.matchAll(/<fieldset class="played-line.*?<\/fieldset>/gs)].map(([line]) => ({
    title: wordsOf(/<legend>(.*?)<\/legend>/s.exec(line)[1]),
    captions: [...line.matchAll(/-says">([^<]*)<\/p>/g)].map(([, caption]) => caption),
    boards: [...line.matchAll(/<pre.*?<\/pre>/gs)].map(([board]) =>
      board.replace(/<[^>]*>|\s/g, "").replace(/[!:]/g, ".").replaceAll("&quot;", '"')
    ),
  }));
}

async function finished(player, fields, moves) {
  const id = await player.start("amulet", "delve", fields);
  for (const move of moves) await player.move(id, move);
  return id;
}

Deno.test("a tool that is wasted is the mistake, though the wound comes later", async () => {
  await using site = await openSite();
  const bot = site.bot();
  // The gap is odd, and the guard makes it even.
  const id = await finished(bot, { setup: '@....r" / guard' }, ["hint", "guard", "d", "d", "quit"]);
  const { moves } = (await bot.get(`/api/runs/${id}/analysis`)).json;
  assert.deepEqual(moves, [
    { turn: 1, move: "guard", x: 0, y: 0, wounds: 0, verdict: "mistake" },
    { turn: 2, move: "d", x: 1, y: 0, wounds: 0, verdict: "cornered" },
    { turn: 3, move: "d", x: 2, y: 0, wounds: 1, verdict: "cornered" },
  ]);
});

Deno.test("both lines are played out as the game plays them, and the retry starts at the mistake", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await finished(person, { setup: JACKAL }, ["d", "quit"]);
  const { text } = await person.get(`/runs/${id}/analysis`);
  assert.match(
    wordsOf(text),
    /You played right ?, and were wounded at once. The way out began with guard/,
  );
  assert.doesNotMatch(text, /class="board"/);
  const [yours, better] = linesIn(text);
  assert.equal(yours.captions.at(-1), "1 of 1: Right. The jackal bites you.");
  assert.equal(better.title.trim(), "Shortest: 8 moves");
  assert.equal(better.captions.at(-1), "8 of 8: Right. You take the amulet.");

  const retry = await person.start("amulet", "delve", { from: id, turn: 0 });
  for (const [at, move] of ["guard", ..."ddddddd"].entries()) {
    await person.move(retry, move);
    assert.equal(better.boards[at + 1], (await person.look(retry)).view.rows.join(""));
  }
  const clean = (await person.get(`/runs/${retry}/analysis`)).text;
  assert.match(wordsOf(clean), /You took the amulet unhurt/);
  assert.deepEqual(linesIn(clean).map(({ title }) => title.trim()), [
    "Yours: 8 moves",
    "Shortest: 8 moves",
  ]);
});

Deno.test("while a daily is open, the review has the player's line alone", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await finished(person, { daily: 1 }, []);
  for (let view; (view = (await person.look(id)).view).moves < 3;) {
    await person.move(id, view.hurts[0] ?? view.legal[0]);
  }
  await person.move(id, "quit");
  const { text } = await person.get(`/runs/${id}/analysis`);
  assert.deepEqual([...new Set(linesIn(text).map(({ title }) => title.trim().split(":")[0]))], [
    "Yours",
  ]);
  assert.doesNotMatch(text, /The way out began|name="from"/);
});

Deno.test("a wound after hundreds of moves is reviewed, and the long line is cut", async () => {
  await using site = await openSite();
  const person = site.person();
  const pacing = Array(15).fill("da".repeat(30));
  const id = await finished(person, { setup: '@....." / ....... / ...k...' }, [
    ...pacing,
    "ddd",
    "quit",
  ]);
  const { text } = await person.get(`/runs/${id}/analysis`);
  assert.match(wordsOf(text), /Turn 902 was your last chance.*cut after 60 moves/s);
  assert.deepEqual(linesIn(text).map(({ boards }) => boards.length), [2, 7, 61, 9]);
});

Deno.test("a wound that nothing could have avoided has no mistake, here or in the descent", async () => {
  await using site = await openSite();
  const person = site.person();
  for (const [mode, setup] of [["delve", '@.r..."'], ["descent", '@.r..." / awake']]) {
    const id = await person.start("amulet", mode, { setup });
    for (const move of ["d", "d", "ddddd"]) await person.move(id, move);
    assert.match(
      wordsOf((await person.get(`/runs/${id}/analysis`)).text),
      /No unhurt way was found/,
    );
  }
});

Deno.test("a level's review links to the earlier levels with a wound", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await finished(person, { setup: "@.r>" }, ["d", "d", "d", "d"]);
  await person.move(id, `pick ${(await person.look(id)).view.offer[0]}`);
  await person.move(id, (await person.look(id)).view.legal[0]);
  await person.move(id, "quit");
  const [first, last] = await Promise.all(
    [1, 2].map((floor) => person.get(`/runs/${id}/analysis?floor=${floor}`)),
  );
  assert.match(last.text, /Earlier: <a href="\?floor=1">1 wound on level 1</);
  assert.doesNotMatch(first.text, /Earlier/);
});
