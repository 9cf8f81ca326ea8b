/** What every game must do, whatever its rules. A new game is covered once it is in the list. */
import assert from "node:assert/strict";
import { coverAt, glyphAt, makeBoard, NEIGHBOURS, REVEALED } from "../engine/dungeon/board.ts";
import { gameOf, GAMES } from "../engine/games.ts";
import { parseMove } from "../engine/moves.ts";
import { chanceOf } from "../engine/rng.ts";
import { replay } from "../engine/run.ts";
import { allLetterings, exitsOf, ROOMS } from "../engine/wumpus/cave.ts";
import { packFootprint, unpackFootprint } from "../engine/wumpus/footprint.ts";
import { warningsOf } from "../engine/wumpus/state.ts";
import { deal, EVERY_MODE, playOut, randomMove, see, send, times } from "./support/runs.ts";
import { openSite } from "./support/site.ts";

function freeze(value) {
  if (typeof value === "object" && value !== null) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

function wander(game, mode, seed, batches) {
  const rng = chanceOf("wander")(`${seed}`);
  return playOut(
    deal(game, mode, seed),
    (run, view) => randomMove(freeze(run), view, rng),
    batches,
  );
}

/** For each game, another state that a player could not tell from this one. */
const TWINS = {
  amulet: (state) => state,

  dungeon(state, rng) {
    const { board, mode } = state;
    const glyphs = times(200, (cell) => glyphAt(board, cell));
    const hidden = times(200, (cell) => cell).filter((cell) => coverAt(board, cell) !== REVEALED);
    const shown = (cell) =>
      Math.min(
        mode === "doom" ? 3 : 8,
        NEIGHBOURS[cell].filter((near) => glyphs[near] === "E").length,
      );
    const numbers = () => times(200, (cell) => board[cell] === "_" ? shown(cell) : "").join();
    const before = numbers();
    for (let tries = 0; tries < 300; tries++) {
      const [a, b] = [rng.pick(hidden), rng.pick(hidden)];
      [glyphs[a], glyphs[b]] = [glyphs[b], glyphs[a]];
      if (numbers() !== before) [glyphs[a], glyphs[b]] = [glyphs[b], glyphs[a]];
    }
    return { ...state, board: makeBoard(glyphs, (cell) => coverAt(board, cell)) };
  },

  /** Dangers move, and where rooms have no fixed numbers the whole cave turns. */
  wumpus(state, rng, mode) {
    const step = (room, first, size, by) => first + (room - first + by) % size;
    const turn = (room) =>
      mode === "classic"
        ? room
        : room <= 5
        ? step(room, 1, 5, 1)
        : room <= 15
        ? step(room, 6, 10, 2)
        : step(room, 16, 5, 1);
    assert.deepEqual(exitsOf(turn(8)).toSorted(), exitsOf(8).map(turn).toSorted());
    const turnPrint = (packed) =>
      packFootprint({ ...unpackFootprint(packed), room: turn(unpackFootprint(packed).room) });
    while (true) {
      const [wumpus, ...rest] = rng.shuffle(ROOMS.filter((room) => room !== turn(state.hunter)));
      const twin = {
        ...state,
        labels: ROOMS.map((room) => state.labels[ROOMS.findIndex((from) => turn(from) === room)]),
        lettering: state.lettering && rng.pick(allLetterings()),
        hunter: turn(state.hunter),
        wumpus,
        pits: rest.slice(0, 2),
        bats: rest.slice(2, 4),
        visits: state.visits.map(turnPrint),
        trail: state.trail.map(turnPrint),
        flights: state.flights.map(() => [rest[4], rest[5]]),
      };
      if (`${warningsOf(twin)}` === `${warningsOf(state)}`) return twin;
    }
  },
};

Deno.test("the contract suite covers every game and mode", () => {
  const listed = GAMES.flatMap(({ id, modes }) => modes.map((mode) => [id, mode]));
  assert.deepEqual(listed.toSorted(), EVERY_MODE.toSorted());
});

for (const [game, mode] of EVERY_MODE) {
  Deno.test(`${game} ${mode}: play never changes its input, and the log replays to the same state`, () => {
    for (let seed = 0; seed < 25; seed++) {
      const { run, log } = wander(game, mode, seed, 150);
      assert.deepEqual(replay(deal(game, mode, seed), log), run);
      assert.equal(run.turn, log.length);
      for (const text of log) assert.equal(parseMove(gameOf(run), mode, text).text, text);
    }
  });

  Deno.test(`${game} ${mode}: a state survives KV and JSON`, async () => {
    using kv = await Deno.openKv(":memory:");
    for (let seed = 0; seed < 10; seed++) {
      const { run } = wander(game, mode, seed, 10 * seed);
      await kv.set(["run"], run);
      assert.deepEqual((await kv.get(["run"])).value, run);
      assert.deepEqual(JSON.parse(JSON.stringify(run)), run);
    }
  });

  Deno.test(`${game} ${mode}: quit ends the run as a loss`, () => {
    const { run, surprise } = send(deal(game, mode, "quit"), " QUIT ;quit");
    assert.deepEqual([run.turn, run.outcome.won, surprise], [1, false, true]);
  });

  Deno.test(`${game} ${mode}: states that differ only in secrets give the same bytes and refusals`, async () => {
    await using site = await openSite();
    const [person, bot, stranger] = [site.person(), site.bot(), site.person()];
    const [id, botId] = [await person.start(game, mode), await bot.start(game, mode)];
    async function everythingSent(run) {
      for (const rigged of [id, botId]) await site.rig(rigged, () => run);
      const replies = await Promise.all([
        ...["", "?look", "?aim=", "?aim=2-3", "?mark="].map((query) =>
          person.get(`/runs/${id}${query}`)
        ),
        ...["/", "/me", "/watch"].map((path) => person.get(path)),
        person.get(`/runs/${id}`, { "hx-request": "true" }),
        stranger.get(`/runs/${id}`),
        bot.get(`/api/runs/${botId}`),
        bot.get(`/api/runs/${botId}`, { accept: "text/plain" }),
      ]);
      return replies.map(({ text }) => text);
    }

    let compared = 0;
    for (let seed = 0; compared < 8; seed++) {
      const { run } = wander(game, mode, seed, seed % 9);
      if (run.outcome) continue;
      const rng = chanceOf("twin")(`${seed}`);
      const twin = { ...run, seed: "another", state: TWINS[game](run.state, rng, mode) };
      if (game !== "amulet") assert.notDeepEqual(twin.state, run.state);
      assert.deepEqual(await everythingSent(twin), await everythingSent(run));
      for (const move of times(30, () => randomMove(run, see(run), rng))) {
        assert.equal(send(twin, move).refusal, send(run, move).refusal, move);
      }
      if (game === "dungeon") {
        assert.deepEqual(see(send(twin, "hint").run), see(send(run, "hint").run));
      }
      compared++;
    }
  });
}
