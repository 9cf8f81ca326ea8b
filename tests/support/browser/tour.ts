/** Fills a site with runs of every kind, and lists a page of every kind to look at. */
import assert from "node:assert/strict";
import { COUNTDOWN_MS } from "../../../engine/contest.ts";
import { positionOf } from "../../../engine/dungeon/solver/position.ts";
import { solve } from "../../../engine/dungeon/solver/solve.ts";
import { exitsOf, follow } from "../../../engine/wumpus/rules/cave.ts";
import { chanceOf } from "../../../engine/rng.ts";
import { fillOnce } from "../data/fill_once.ts";
import { moveIn } from "../games/delve_puzzles.ts";
import { answerTo } from "../games/dungeon_puzzles.ts";
import { wayFrom } from "../games/descent.ts";
import { straightAtIt } from "../checkers/descent_checker.ts";
import { hintedMove, wildMove } from "../games/hunts.ts";
import { hastyMove, moveAt, nextTap, tilesInReach } from "../games/robber.ts";
import { randomMove, see, send } from "../games/runs.ts";
import { climbBy, getWounded, hostRound } from "../rounds.ts";
import { rob } from "../scoring.ts";

/** Explores soundly for a while, flagging what is certain, and so leaves a floor worth a look. */
async function explore(person, id, turns) {
  await person.playOut(id, ({ turn }) => turn >= turns);
  const { view } = await person.look(id);
  const { risks } = solve(positionOf(view));
  const monsters = [...risks].filter(([, risk]) => risk === 1).map(([cell]) =>
    `${cell % 20} ${cell / 20 | 0}`
  );
  await person.move(id, monsters.slice(0, 60).map((tile) => `flag ${tile}`).join(";"));
  for (const tile of monsters.slice(0, 2)) await person.move(id, `fight ${tile}`);
}

/** Robs a vault until it has a chest, and then slips on the nearest tile that is not certain. */
async function slipOnce(person, id) {
  let view;
  while ((view = (await person.look(id)).view).chests === 0) {
    await person.move(id, nextTap(view).move);
  }
  await person.move(id, moveAt("go", tilesInReach(view, (risk) => risk > 0)[0]));
}

/** Works out the moves in the engine, since a few long batches cost far less than a request for each. */
async function playUntil(person, id, choose, isThere = () => false) {
  let { run } = await person.site.record(id);
  const [start, log] = [run.turn, []];
  for (let view; !run.outcome && !isThere(view = see(run));) {
    const sent = send(run, choose(run, view));
    log.push(...sent.texts);
    run = sent.run;
  }
  // The server stops a batch at a surprise.
  for (let turn = start; turn < run.turn;) {
    await person.move(id, log.slice(turn - start, turn - start + 32).join(";"), turn);
    const reached = (await person.look(id)).turn;
    assert.ok(reached > turn, `"${log[turn - start]}" was refused`);
    turn = reached;
  }
}

/** Walks only where it is safe, which it knows by peeking. */
async function wander(site, person, id, steps) {
  const visited = new Set();
  for (let step = 0; step < steps; step++) {
    const { hunter, wumpus, pits, bats, labels, lettering } = (await site.record(id)).run.state;
    visited.add(hunter);
    const ways = [..."abc"].map((letter, index) => {
      const room = lettering ? follow(lettering, hunter, letter) : exitsOf(hunter)[index];
      return { room, move: lettering ? letter : `${labels?.[room - 1] ?? room}` };
    }).filter(({ room }) => ![wumpus, ...pits, ...bats].includes(room));
    await person.move(id, (ways.find(({ room }) => !visited.has(room)) ?? ways[0]).move);
  }
}

/** Follows a hunt's hints, and stops with one of this kind on show. */
async function obeyUntil(person, id, isWanted) {
  while (true) {
    await person.move(id, "hint");
    const { view } = await person.look(id);
    if (isWanted(view.hint)) return;
    await person.move(id, hintedMove(view));
  }
}

/** Gives the player whose cookie to use, and the pages by name. */
export async function buildTour(site) {
  const { cookie, pages } = await fillForTour(site);
  return { me: Object.assign(site.person(), { cookie }), pages };
}

const fillForTour = fillOnce(playForTour);

async function playForTour(site) {
  const rng = chanceOf("tour")("moves");
  for (const [index, mode] of ["classic", "doom", "daily", "classic", "daily", "doom"].entries()) {
    const other = site.person();
    const id = await other.start("dungeon", mode);
    await other.playOut(id, ({ turn }) => turn > 30 * index + 20);
    await other.move(id, "quit");
  }
  const stranger = site.person();
  const watched = await stranger.start("dungeon", "fair", { seed: "watched" });
  await explore(stranger, watched, 60);

  const me = site.person();
  const dead = await me.start("dungeon", "classic", { seed: "ember" });
  await me.playOut(
    dead,
    ({ view }) => view.floor === 3 && view.rows.join("").split("?").length < 130,
  );
  await playUntil(me, dead, (run, view) => rng.pick([..."wasd", randomMove(run, view, rng)]));
  await me.move(await me.start("dungeon"), "explore");
  await me.move(await me.start("dungeon"), "quit");
  const daily = await me.start("dungeon", "daily");
  await me.playOut(daily);
  const dungeon = await me.start("dungeon", "classic", { seed: "lantern" });
  await explore(me, dungeon, 110);
  await me.move(dungeon, "hint");

  const [vault, robbed] = [
    await me.start("dungeon", "vault", { seed: "strongroom" }),
    await me.start("dungeon", "vault", { seed: "strongroom" }),
  ];
  for (const id of [vault, robbed]) await slipOnce(me, id);
  await me.move(robbed, hastyMove((await me.look(robbed)).view, chanceOf("tour")("vault"), 1));
  await me.playOut(robbed);

  const climbing = await me.start("dungeon", "climb", { daily: 1 });
  await me.move(climbing, answerTo((await me.look(climbing)).view, false));
  const missedTactic = await me.start("amulet", "puzzles", { grade: 5, seed: "tour" });
  await me.move(missedTactic, moveIn((await me.look(missedTactic)).view, false));
  const dailyVault = await rob(me, await me.start("dungeon", "vault", { daily: 1 }), 161_300);
  const [race, dungeonRace] = [
    await me.makeRace("dungeon", "vault"),
    await stranger.makeRace("dungeon"),
  ];
  await rob(stranger, await stranger.enter(race), 143_000);
  await site.person().enter(race, { name: "W".repeat(20) });

  const [hosted, lobby, live] = [
    await me.makeRace("dungeon", "easy-vault", { host: 1 }),
    await stranger.makeRace("amulet", "delve", { live: 1 }),
    await stranger.makeRace("amulet", "delve", { live: 1 }),
  ];
  for (const name of ["Sam", "Sam", "W".repeat(20), ""]) {
    const pupil = site.person();
    for (const id of [hosted, lobby]) await pupil.post(`/races/${id}/join`, { name });
  }
  await me.post(`/races/${lobby}/join`);
  await stranger.post(`/races/${live}/start`);
  site.now += COUNTDOWN_MS;
  const [winning, losing] = [await stranger.enter(live), await me.enter(live)];
  for (const [person, id] of [[stranger, winning], [me, losing]]) {
    await person.playOut(id, ({ view }) => (site.now += 900, view.level === 3));
    if (person === me) await person.move(id, "quit");
  }
  await stranger.playOut(winning, () => (site.now += 900, false));

  const walled = await me.makeRace("dungeon", "easy-vault", { host: 1 });
  await site.person().post(`/races/${walled}/join`, { name: "M".repeat(20) });
  await me.post(`/races/${walled}/start`);
  site.now += COUNTDOWN_MS;
  await rob(stranger, await stranger.enter(walled), 58_000);
  await site.person().enter(walled);

  const [descent, fallen] = [
    await me.start("amulet", "descent", { seed: "stairwell" }),
    await me.start("amulet", "descent", { seed: "stairwell" }),
  ];
  for (const id of [descent, fallen]) {
    await playUntil(
      me,
      id,
      (_, view) => wayFrom(view)[0],
      ({ level, moves }) => level === 6 && moves === 8,
    );
  }
  await playUntil(me, fallen, (_, view) => straightAtIt(view));
  const dailyDescent = await me.start("amulet", "descent", { daily: 1 });
  await me.playOut(dailyDescent);

  const [picking, delving] = [
    await me.start("amulet", "delve", { seed: "stairwell" }),
    await me.start("amulet", "delve", { seed: "stairwell" }),
  ];
  await me.playOut(picking, ({ view }) => view.offer);
  await me.playOut(delving, ({ view }) => view.tools.length === 3);

  const caves = {};
  for (const mode of ["classic", "shuffled", "lettered"]) {
    const [open, ended] = [
      await me.start("wumpus", mode, { seed: "yob" }),
      await me.start("wumpus", mode, { seed: "yob" }),
    ];
    for (const id of [open, ended]) await wander(site, me, id, mode === "lettered" ? 9 : 6);
    if (mode !== "lettered") await me.move(open, `mark ${(await me.look(open)).view.exits[2]} pit`);
    await me.playOut(ended);
    Object.assign(caves, {
      [`wumpus-${mode}`]: `/runs/${open}`,
      [`wumpus-${mode}-end`]: `/runs/${ended}`,
    });
  }

  const [hinted, sighted, gambled] = [
    await me.start("wumpus", "fair", { seed: "lair" }),
    await me.start("wumpus", "fair", { seed: "lair" }),
    await me.start("wumpus", "classic", { seed: "yob" }),
  ];
  await obeyUntil(me, hinted, ({ way, shot }) => way.length > 1 && shot.length === 0);
  await obeyUntil(me, sighted, ({ way }) => way.length === 0);
  await wander(site, me, gambled, 4);
  const luck = chanceOf("tour")("hunt");
  for (let run; !(run = await me.look(gambled)).outcome;) {
    await me.move(gambled, wildMove(run.view, luck));
  }

  // Two finished sets give the player's page a chart and some weak themes.
  for (let set = 0; set < 2; set++) {
    const id = await me.start("dungeon", "puzzles");
    for (let turn = 0; turn < 19; turn++) await me.move(id, turn % 2 ? "next" : "hint", turn);
  }

  async function roundOfMistakes(game, mode, goWrong) {
    const { race, pupils, runs } = await hostRound(me, game, mode, ["Ada"]);
    await goWrong(pupils[0], runs[0]);
    return race;
  }
  const [slipped, wounded, missed, stillOpen] = [
    await roundOfMistakes("dungeon", "vault", slipOnce),
    await roundOfMistakes("amulet", "delve", (pupil, id) => getWounded(pupil, id, 2)),
    await roundOfMistakes("dungeon", "climb", (pupil, id) => climbBy(pupil, id, "++++-+-")),
    await roundOfMistakes("dungeon", "climb", (pupil, id) => climbBy(pupil, id, "-")),
  ];
  for (const id of [slipped, wounded, missed]) await me.post(`/races/${id}/close`);

  async function lesson(game, name, move) {
    const id = await me.start(game, `lesson-${name}`);
    if (move) await me.move(id, move);
    return id;
  }

  return {
    cookie: me.cookie,
    pages: {
      "menu": "/",
      "dungeon": `/runs/${dungeon}`,
      "dungeon-start": `/runs/${await me.start("dungeon", "fair")}`,
      "dungeon-end": `/runs/${dead}`,
      "daily-end": `/runs/${daily}`,
      "vault": `/runs/${vault}`,
      "vault-end": `/runs/${robbed}`,
      "vault-analysis": `/runs/${robbed}/analysis`,
      "daily-vault-end": `/runs/${dailyVault}`,
      "climb": `/runs/${await me.start("dungeon", "climb", { seed: "ledge" })}`,
      "climb-proof": `/runs/${climbing}`,
      "amulet-puzzle-missed": `/runs/${missedTactic}`,
      "invitation": `/races/${dungeonRace}`,
      "race": `/races/${race}`,
      "hosting": `/races/${hosted}`,
      "lobby": `/races/${lobby}`,
      "join": "/join",
      "race-end": `/runs/${losing}`,
      "wall": `/races/${walled}/wall`,
      "mistakes-vault": `/races/${slipped}/mistakes`,
      "mistakes-delve": `/races/${wounded}/mistakes`,
      "mistakes-climb": `/races/${missed}/mistakes`,
      "mistakes-open": `/races/${stillOpen}/mistakes`,
      "racing": `/runs/${await me.enter(race)}`,
      "racing-dungeon": `/runs/${await me.enter(await stranger.makeRace("dungeon"))}`,
      "amulet": `/runs/${await me.start("amulet")}`,
      "descent-start": `/runs/${await me.start("amulet", "descent")}`,
      "descent": `/runs/${descent}`,
      "descent-end": `/runs/${fallen}`,
      "descent-analysis": `/runs/${fallen}/analysis`,
      "daily-descent-end": `/runs/${dailyDescent}`,
      "delve-pick": `/runs/${picking}`,
      "delve": `/runs/${delving}`,
      "racing-delve": `/runs/${await me.enter(await stranger.makeRace("amulet", "delve"))}`,
      ...caves,
      "wumpus-fair": `/runs/${await me.start("wumpus", "fair")}`,
      "wumpus-hint": `/runs/${hinted}`,
      "wumpus-hint-shot": `/runs/${sighted}`,
      "wumpus-analysis": `/runs/${gambled}/analysis`,
      "wumpus-aim": `${caves["wumpus-classic"]}?aim=2-3`,
      "watching": `/runs/${watched}`,
      "replay": `/runs/${dead}/replay?turn=90`,
      "analysis": `/runs/${dead}/analysis`,
      "puzzles": "/puzzles",
      "puzzle-theme": "/puzzles/themes/1-2-1",
      "learn": "/learn",
      "lesson": `/runs/${await lesson("dungeon", "number")}`,
      "lesson-miss": `/runs/${await lesson("dungeon", "round", "go 2 0")}`,
      "lesson-end": `/runs/${await lesson("dungeon", "flag", "flag 2 2")}`,
      "lesson-descent": `/runs/${await lesson("amulet", "wall")}`,
      "lesson-cave": `/runs/${await lesson("wumpus", "draft")}`,
      "lesson-cave-end": `/runs/${await lesson("wumpus", "draft", "move 3")}`,
      "classics": "/classics",
      "modes": "/modes",
      "new-race": "/races",
      "yesterday": "/yesterday",
      "scores": "/scores",
      "daily": "/daily",
      "watch": "/watch",
      "me": "/me",
      "help": "/help",
      "test-mode": "/test-mode",
      "error": "/nowhere",
    },
  };
}
