/** A hosted live race of three rounds, all of it honestly played. */
import assert from "node:assert/strict";
import { COUNTDOWN_MS } from "../../../engine/contest.ts";
import { blunder, rob } from "../scoring.ts";
import { fillOnce } from "./fill_once.ts";

/** Posts one of a race's forms, and gives the id of the race or run that it leads to. */
export async function press(person, race, action, fields) {
  const { status, headers, text } = await person.post(`/races/${race}/${action}`, fields);
  assert.equal(status, 303, text);
  return headers.get("location").split("/").at(-1);
}

export async function startRound(host, race) {
  await press(host, race, "start");
  host.site.now += COUNTDOWN_MS;
}

export async function raceOf(site, id) {
  return (await site.bot().get(`/api/races/${id}`)).json;
}

/** The race that a code leads to, if any. */
export async function followCode(site, code) {
  return (await site.person().get(`/join?code=${code}`)).headers.get("location")?.slice(7);
}

/** The people with these cookies, under the same names. */
export function peopleOf(site, cookies) {
  return Object.fromEntries(
    Object.entries(cookies).map(([who, cookie]) => [who, Object.assign(site.person(), { cookie })]),
  );
}

/**
 * The rounds are a lesson, an easy vault, and a climb that is still being played. Two pupils are
 * called Sam, Mo is barred during the vault, Lee comes late to it, and Kit only ever joins. The
 * second Sam misses a puzzle of the climb, and gives up.
 */
export async function teachClass(site) {
  const host = await site.named("Ms Okafor");
  const rounds = [await host.makeRace("dungeon", "lesson-count", { host: 1 })];
  const people = { host };
  function join(who, name) {
    site.now += 1000;
    return press(people[who] = site.person(), rounds[0], "join", { name });
  }
  async function callRound(mode) {
    site.now += 10_000;
    rounds.push(await press(host, rounds.at(-1), "rematch", { game: "dungeon", mode }));
    await startRound(host, rounds.at(-1));
  }
  for (const [who, name] of [["sam", "Sam"], ["otherSam", "Sam"], ["mo", "Mo"], ["kit", "Kit"]]) {
    await join(who, name);
  }
  const { sam, otherSam, mo } = people;
  const enter = (...pupils) => Promise.all(pupils.map((pupil) => pupil.enter(rounds.at(-1))));

  await startRound(host, rounds[0]);
  const lessons = await enter(otherSam, sam, mo);
  for (const [at, pupil] of [otherSam, sam, mo].entries()) {
    site.now += 4000;
    await pupil.move(lessons[at], "d;s");
  }

  await callRound("easy-vault");
  const vaults = await enter(sam, otherSam, mo);
  await mo.playOut(vaults[2], ({ turn }) => turn > 0);
  await press(host, rounds[1], "remove", { run: vaults[2] });
  await rob(sam, vaults[0], 40_000);
  await blunder(otherSam, vaults[1]);
  vaults.push(await join("lee", "Lee"));

  await callRound("climb");
  const climbs = await enter(sam, otherSam);
  for (const solved of [1, 2, 3]) {
    site.now += 6000;
    await sam.playOut(climbs[0], ({ turn }) => turn >= 2 * solved);
  }
  for (const move of ["hint", "quit"]) await otherSam.move(climbs[1], move);
  site.now += 1000;
  const cookies = Object.fromEntries(
    Object.entries(people).map(([who, { cookie }]) => [who, cookie]),
  );
  return { rounds, code: (await raceOf(site, rounds[2])).code, cookies, lessons, vaults, climbs };
}

export const fillWithClass = fillOnce(teachClass);
