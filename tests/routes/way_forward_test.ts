/** Pages that tell a player why they are stuck, and give them a way on without the browser's controls. */
import assert from "node:assert/strict";
import { MINUTE } from "../../engine/calendar.ts";
import { openSite, wordsOf } from "../support/site.ts";

Deno.test("only a browser that has just started a run and kept no cookie is told of its cookie", async () => {
  await using site = await openSite();
  const [player, other] = [site.person(), await site.named("Bo")];
  const [fresh, moved] = [await player.start("dungeon"), await player.start("amulet")];
  await player.move(moved, "w");
  const isTold = async (who, id, referer = "http://localhost/") =>
    /cookie/.test(wordsOf((await who.get(`/runs/${id}`, { referer })).text));
  const told = {
    starter: await isTold(site.person(), fresh),
    anotherPlayer: await isTold(other, fresh),
    fromAChat: await isTold(site.person(), fresh, ""),
    fromTheWatchList: await isTold(site.person(), moved),
  };
  site.now += 2 * MINUTE;
  told.later = await isTold(site.person(), fresh);
  assert.deepEqual(Object.keys(told).filter((name) => told[name]), ["starter"]);
});

Deno.test("a page that failed for a passing reason has a button that asks for it again", async () => {
  await using site = await openSite({ rateLimit: 1 });
  const person = site.person();
  await person.makeRace("amulet");
  const retryOf = ({ status, text }) => [status, /href="([^"]*)">Try again/.exec(text)?.[1]];
  await person.get("/me/data");
  assert.deepEqual(retryOf(await person.get("/me/data?a=1")), [
    429,
    "http://localhost/me/data?a=1",
  ]);
  assert.deepEqual(retryOf(await person.post("/races", { game: "amulet" })), [429, undefined]);
  assert.deepEqual(retryOf(await person.get("/nowhere")), [404, undefined]);
});

Deno.test("the You page says why a Home Screen app is a new player, and what to do", async () => {
  await using site = await openSite();
  assert.match(wordsOf((await site.person().get("/me")).text), /Home Screen.*Show my key/);
});
