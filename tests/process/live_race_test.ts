/** A full live race on two processes that share a database. Every request goes to both. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { MAX_RACERS } from "../../engine/contest.ts";
import { DATABASES } from "../support/data/databases.ts";
import { times } from "../support/games/runs.ts";
import { hostRace, newProgram, newPupil } from "../support/live_racers.ts";
import { said } from "../support/operator.ts";
import { spawnTwoServers } from "../support/two_servers.ts";

/** The one value that all of these have. */
function agreed(values) {
  assert.deepEqual([...new Set(values)], [values[0]]);
  return values[0];
}

/** One more than there is room for join at once. Gives those who got in, and the one who did not. */
async function fillLobby({ servers, askBoth }, race) {
  const players = await Promise.all(
    times(MAX_RACERS + 1, (at) => (at % 2 ? newProgram : newPupil)(servers[0], "Sam")),
  );
  const isIn = await Promise.all(players.map(async (player) => {
    const replies = await askBoth((server) => player.join(server, race));
    for (const { status, text } of replies) if (status >= 300) assert.match(text, /is full/);
    return agreed(replies.map(({ status }) => status < 300));
  }));
  const racers = players.filter((_, at) => isIn[at]);
  assert.equal(racers.length, MAX_RACERS);
  return [racers, players[isIn.indexOf(false)]];
}

/** Everyone asks for a board from before Start until they have one. */
async function playRound({ askBoth }, press, race, racers, onBoard = () => {}) {
  let startsAt = Infinity;
  async function ask(racer) {
    const replies = await askBoth(async (server) => ({
      ...await racer.askForBoard(server, race),
      at: Date.now(),
    }));
    for (const { run, at, status, text } of replies) {
      if (run) assert.ok(at >= startsAt, `A board came ${startsAt - at} ms early.`);
      else if (status !== 204) assert.match(text, /has not started/);
    }
    const runs = replies.flatMap(({ run }) => run ?? []);
    return runs.length > 0 && agreed(runs);
  }

  await Promise.all(racers.map(ask));
  const presses = await askBoth((server) => press(server, race, "start"));
  startsAt = agreed(presses.map(({ json }) => json.startsAt));
  const runs = await Promise.all(racers.map(async (racer, at) => {
    // Their first tries are spread over the last second of the countdown.
    await sleep(Math.max(0, startsAt - Date.now() - 5 * at));
    let run;
    while (!(run = await ask(racer))) await sleep(Math.max(1, startsAt - Date.now()));
    await onBoard();
    return run;
  }));

  for (const { json } of await askBoth((server) => server.bot().get(`/api/races/${race}`))) {
    assert.equal(json.startsAt, startsAt);
    assert.deepEqual(json.entries.map(({ run }) => run).sort(), runs.toSorted());
    assert.equal(new Set(json.lobby).size, MAX_RACERS);
  }
}

for (const [name, open] of Object.entries(DATABASES)) {
  Deno.test(`200 players on ${name} get one board in each round and none early, through duplicated requests and a kill`, async () => {
    await using database = open();
    await using pair = await spawnTwoServers(database.env);
    const { race, press } = await hostRace(pair.servers[0]);
    const [racers, extra] = await fillLobby(pair, race);

    let boards = 0;
    const killOnce = () => ++boards === MAX_RACERS / 10 && pair.killAndRestartOne();
    await playRound(pair, press, race, racers, killOnce);

    const calls = await pair.askBoth((server) => press(server, race, "rematch"));
    const next = agreed(calls.map(({ json }) => json.id));
    await playRound(pair, press, next, racers);
    for (const { text } of await pair.askBoth((server) => extra.askForBoard(server, next))) {
      assert.match(text, /is full/);
    }

    const runs = 2 * MAX_RACERS;
    assert.match(
      await said(database.env, "verify"),
      new RegExp(`replayed: ${runs}\\. .* checked: ${runs}\\. Faults: 0`),
    );
    const { days } = JSON.parse(await said(database.env, "stats", "--json"));
    assert.equal(days.reduce((sum, { races }) => sum + races, 0), 2);
  });
}
