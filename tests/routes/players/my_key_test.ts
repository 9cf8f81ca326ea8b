import assert from "node:assert/strict";
import { encode } from "uqr";
import { MINUTE } from "../../../engine/calendar.ts";
import { readKey } from "../../../app/players/typed_key.ts";
import { hunt } from "../../support/scoring.ts";
import { allEntries, openSite, wordsOf } from "../../support/site.ts";

const secretOf = ({ cookie }) => cookie.split("=")[1];
const holds = (text, secret) => text.replaceAll("-", "").includes(secret);

async function playerNamed(site, name) {
  const person = site.person();
  await person.post("/me", { name });
  return person;
}

/** Submits the page's form that has this button, and follows a redirect. */
async function press(person, { text }, button, typed = {}) {
  const form = text.match(/<form.*?<\/form>/gs).find((form) => wordsOf(form).includes(button));
  const hidden = [...form.matchAll(/type="hidden"\s+name="(\w+)"\s+value="([^"]*)"/g)];
  const fields = { ...Object.fromEntries(hidden.map((match) => match.slice(1))), ...typed };
  const reply = await person.post(/action="([^"]+)"/.exec(form)[1], fields);
  const address = reply.headers.get("location");
  return address ? { ...await person.get(address), address } : reply;
}

Deno.test("a program shows a key and takes it with one bare POST each, over any player", async () => {
  await using site = await openSite();
  const [phone, laptop] = [site.person(), site.person()];
  const id = await phone.start("dungeon");
  await laptop.start("dungeon");
  const { status, text } = await phone.post("/me/key");
  assert.equal(status, 200);
  await laptop.post("/me/adopt", { key: /(\w{4}-){7}\w{4}/.exec(text)[0] });
  assert.equal(await laptop.start("dungeon"), id);
});

Deno.test("the page's own button leads to a GET of the key, which can be repeated for a while", async () => {
  await using site = await openSite();
  const ada = await playerNamed(site, "Ada");
  const before = await allEntries(site.db.kv);
  const { address } = await press(ada, await ada.get("/me"), "Show my key");
  assert.ok(!address.includes(secretOf(ada)));
  for (const [minutes, shown] of [[0, true], [9, true], [1, false]]) {
    site.now += minutes * MINUTE;
    const { status, headers, text } = await ada.get(address);
    assert.deepEqual([status, headers.get("set-cookie")], [200, null]);
    assert.equal(holds(text, secretOf(ada)), shown);
    assert.equal(text.includes("<svg"), shown);
  }
  assert.deepEqual(await allEntries(site.db.kv), before);
});

Deno.test("no address or form that a stranger can make shows a key", async () => {
  await using site = await openSite();
  const [ada, bo] = [await playerNamed(site, "Ada"), await playerNamed(site, "Bo")];
  const { address } = await press(bo, await bo.get("/me"), "Show my key");
  for (const path of ["/me", address, "/me?pass=", "/me?pass=00", "/me?pass=%F0%9F%97%9D"]) {
    for (const person of [ada, site.person()]) {
      const { status, text } = await person.get(path);
      assert.equal(status, 200, path);
      assert.ok(!holds(text, secretOf(ada)) && !holds(text, secretOf(bo)), path);
    }
  }
  const crossSite = await ada.post("/me/key", { redirect: 1 }, { "sec-fetch-site": "cross-site" });
  assert.equal(crossSite.status, 403);
});

Deno.test("the key has Copy, and a QR code of a link that holds it in the fragment", async () => {
  await using site = await openSite();
  const ada = await playerNamed(site, "Ada");
  const { text } = await ada.post("https://gloam.example/me/key");
  const [, copied] = /data-copy="([^"]+)"/.exec(text);
  assert.ok(holds(new RegExp(`id="${copied}"[^>]*>([^<]*)`).exec(text)[1], secretOf(ada)));
  assert.match(text, /<script type="module".*data-from-hash="key"/s);

  const [svg] = /<svg.*<\/svg>/s.exec(text);
  const { data } = encode(`https://gloam.example/me#key=${secretOf(ada)}`, { ecc: "M", border: 4 });
  const drawn = data.map((row) => row.map(() => false));
  for (const [, x, y] of svg.matchAll(/M(\d+) (\d+)/g)) drawn[y][x] = true;
  assert.deepEqual(drawn, data);
  assert.doesNotMatch(svg, /style/);
});

Deno.test("a key is read however it is typed or pasted", () => {
  const secret = "0123456789abcdef0011aabbccddeeff";
  const key = "0123-4567-89ab-cdef-0011-aabb-ccdd-eeff";
  for (
    const typed of [
      secret,
      key.toUpperCase(),
      "ol23-4567-89ab-cdef-OoIi-aabb-ccdd-eeff",
      "OL23 4567\t89ab\u00a0cdef\r\n0011\u3000aabb\u200bccdd\u00adeeff\n",
      "0123 – 4567—89ab‑cdef−0011ーaabb_ccdd.eeff",
      "０１２３－４５６７-89ａｂ-cdef-0011-aabb-ccdd-eeff",
      `“${key}”.`,
      `\`${key}\``,
      `\u202a${key}\u202c`,
      `https://gloam.example/me#key=${secret}`,
      `<HTTP://LOCALHOST:8000/ME#KEY=${key}>`,
      `gloam.example/me?utm_source=chat#key=${secret}&from=scanner`,
      `https%3A%2F%2Fgloam.example%2Fme%23key%3D${secret}`,
    ]
  ) assert.deepEqual(readKey(typed), { secret }, typed);
});

Deno.test("a wrong key stays in its field, under a sentence that names the cause", async () => {
  await using site = await openSite();
  const secret = secretOf(await playerNamed(site, "Ada"));
  const laptop = site.person();
  const page = await laptop.get("/me");
  for (
    const [key, cause] of [
      [secret.slice(1), /has 31 characters, and a key has 32/],
      [`${secret}-a`, /has 33 characters/],
      [`${secret.slice(1)}G`, /No key has "g" in it/],
      [`${secret.slice(1)}\u0430`, /No key has "а" \(U\+0430\)/],
      ["https://gloam.example/me", /link holds no key/],
      [(secret[0] === "a" ? "b" : "a") + secret.slice(1), /No player has that key/],
    ]
  ) {
    const { status, text } = await press(laptop, page, "Use it", { key });
    assert.deepEqual([status, laptop.cookie], [400, undefined]);
    assert.match(wordsOf(text), cause);
    assert.equal(/name="key"\s+value="([^"]*)"/.exec(text)[1], key);
  }
});

Deno.test("taking a key over a player who has runs asks first, and can show the key back", async () => {
  await using site = await openSite();
  const [ada, laptop] = [await playerNamed(site, "Ada"), await playerNamed(site, "Bo")];
  const [adas, bos] = [secretOf(ada), secretOf(laptop)];
  const page = await laptop.get("/me");
  await hunt(laptop, "win");
  await laptop.start("dungeon");

  const question = await press(laptop, page, "Use it", { key: adas });
  assert.match(wordsOf(question.text), /belongs to Ada .* you are Bo , with 2 runs and your bests/);
  assert.ok(!holds(question.text, bos) && !question.address.includes(adas));
  assert.ok(!holds((await site.person().get(question.address)).text, adas));

  const shown = await press(laptop, question, "Show my key");
  assert.ok(shown.address && holds(shown.text, bos));
  assert.equal(secretOf(laptop), bos);

  assert.match((await press(laptop, shown, "Switch to Ada")).text, /now plays as you/);
  assert.equal(secretOf(laptop), adas);
  const back = await laptop.get(shown.address);
  assert.ok(back.status === 200 && !holds(back.text, adas) && !holds(back.text, bos));
});

Deno.test("there is no question when no player would be left behind", async () => {
  await using site = await openSite();
  const ada = await playerNamed(site, "Ada");
  await ada.start("dungeon");
  const key = secretOf(ada);
  for (const person of [site.person(), ada]) {
    const { address } = await press(person, await person.get("/me"), "Use it", { key });
    assert.deepEqual([address, secretOf(person)], ["/me?notice=adopted", key]);
  }
});

Deno.test("a player with no runs is asked too, since they may be in a lobby or hosting one", async () => {
  await using site = await openSite();
  const [ada, bo] = [await playerNamed(site, "Ada"), await playerNamed(site, "Bo")];
  const bos = secretOf(bo);
  const question = await press(bo, await bo.get("/me"), "Use it", { key: secretOf(ada) });
  assert.match(wordsOf(question.text), /belongs to Ada .* you are Bo/);
  assert.equal(secretOf(bo), bos);
});
