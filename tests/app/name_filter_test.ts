/** The name filter on real names, and on the unfit names that are nearest to them. */
import assert from "node:assert/strict";
import { objectionTo } from "../../app/players/name_filter.ts";
import { GIVEN_NAMES, SURNAMES } from "../support/real_names.ts";

const withheld = (names: string[]) => names.filter((name) => objectionTo(name) !== undefined);

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

Deno.test("of over 40,000 real names, only one that is an English rude word is withheld", () => {
  const names = [...new Set([...GIVEN_NAMES, ...SURNAMES])];
  assert.ok(names.length > 40_000);
  assert.deepEqual(withheld(names), ["Anal"]);
});

Deno.test("a surname may follow a title or an initial, with or without a space", () => {
  // Only a short first word can be taken for the end of an address.
  const short = SURNAMES.filter((name) => /^\p{sc=Latin}{2,3}(?!\p{L})/u.test(name));
  assert.ok(short.length > 300);
  const names = short.flatMap((name) => [`Ms.${name}`, `M.${name}`, `Dr. ${name}`]);
  assert.deepEqual(withheld(names), []);
});

Deno.test("of all pairs of initials, only F.U. is withheld", () => {
  const names = LETTERS.flatMap((first) => LETTERS.map((next) => `${first}.${next}. Silva`));
  assert.deepEqual(withheld(names), ["F.U. Silva"]);
});

Deno.test("a name may have a number or a class after it", () => {
  const numbers = Array.from({ length: 1000 }, (_, number) => `Pupil ${number}`);
  const classes = LETTERS.flatMap((letter) =>
    Array.from({ length: 13 }, (_, year) => `Ana ${year + 1}${letter}`)
  );
  assert.deepEqual(withheld([...numbers, ...classes, "Room 7175", "455", "Team 7"]), []);
});

Deno.test("names pass as people type them", () => {
  const names =
    "Bích Ngọc|bích ngọc|BÍCH NGỌC|Bich Ngoc|nguyen thi bich|Mỹ Bích|Teacher Fu|Kønig|" +
    "M.de Wit|m.de wit|J.P.de Vries|m.de.wit|Ms.Ly|ms.ly|Mrs.Link|A.Dev|FK Silva|Anggara";
  assert.deepEqual(withheld(names.split("|")), []);
});

Deno.test("what only looks like those names is still withheld", () => {
  const unfit = {
    rude: "bich|BICH|b1ch|bítch|big bich|ur a bich|Sam is a Bich|Bigbich|Urbich|Bich Fuck|fu|FU|" +
      "F U|Fu You|Fu Teacher|FK You|F.K. Off|big 455|455 hole|455hole|a55|Pupil a55|ngga|Myngga|" +
      "Fuckangga|nig|Dildo|Dildos|abbos",
    address: "bit.ly|Bit.Ly|t.co|T.CO|x.ai|t.me|T.Me|X.Com|ms.com|spiel.de|spiel.de now|m.de|" +
      "Ms.Ly/abc|M.de Wit.com|www.Dr.Co|me@ms.ly|Dr.Co.uk",
    official: "Team|Gloam Team 7|Mod 1|Teacher 2|Admin 455",
  };
  const missed = Object.entries(unfit).flatMap(([objection, names]) =>
    names.split("|").filter((name) => objectionTo(name) !== objection)
  );
  assert.deepEqual(missed, []);
});
