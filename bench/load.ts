/** Clients light enough not to be what is measured, and the real play that they send. */
import { Buffer } from "node:buffer";
import { chooseMoves } from "../examples/strategy.ts";
import { deal, playOut } from "../tests/support/games/runs.ts";

/** The example bot's first `length` moves on a seed, kept alive so that every script is as long. */
export function scriptOf(seed, length) {
  const choose = (run, view) => run.turn === 0 ? "@hp 100000" : chooseMoves(view)[0];
  return playOut(deal("dungeon", "classic", seed), choose, length).log;
}

/** One keep-alive connection that posts moves as htmx does, with any further `fields`. */
export async function connectPlayer(server, id, cookie, fields = "") {
  const socket = await Deno.connect({
    hostname: "127.0.0.1",
    port: Number(new URL(server.url).port),
  });
  socket.setNoDelay(true);
  const buffer = Buffer.alloc(16_384);
  const head =
    `POST /runs/${id}/moves HTTP/1.1\r\nhost: gloam\r\ncookie: ${cookie}\r\nhx-request: true\r\n` +
    "sec-fetch-site: same-origin\r\naccept-encoding: gzip\r\ncontent-type: application/x-www-form-urlencoded\r\n";
  return {
    /** Gives the length of the reply's body. */
    async move(turn, text) {
      const body = `turn=${turn}&moves=${encodeURIComponent(text)}${fields}`;
      await socket.write(Buffer.from(`${head}content-length: ${body.length}\r\n\r\n${body}`));
      for (let size = 0;;) {
        const read = await socket.read(buffer.subarray(size));
        if (read === null) throw new Error("The server hung up.");
        const [header, rest] = buffer.latin1Slice(0, size += read).split("\r\n\r\n", 2);
        const length = Number(/content-length: (\d+)/.exec(header)?.[1]);
        if (rest === undefined || size < header.length + 4 + length) continue;
        if (!header.startsWith("HTTP/1.1 200")) throw new Error(header);
        return length;
      }
    },
    close: () => socket.close(),
  };
}

export async function gloamPlayer(server, seed, fields) {
  const person = server.person();
  return connectPlayer(
    server,
    await person.start("dungeon", "classic", { seed }),
    person.cookie,
    fields,
  );
}

/** One boardgame.io client, speaking socket.io 4 straight over a WebSocket. */
export async function peerPlayer(server, seed) {
  async function post(path, body) {
    const init = {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    };
    return (await server.fetch(`/games/dungeon${path}`, init)).json();
  }
  const { matchID } = await post("/create", { numPlayers: 1, setupData: { seed } });
  const { playerCredentials: credentials } = await post(`/${matchID}/join`, {
    playerID: "0",
    playerName: "bench",
  });

  const socket = new WebSocket(
    `${server.url.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`,
  );
  let awaited;
  socket.onmessage = ({ data }) =>
    data === "2" ? socket.send("3") : data.startsWith(awaited.prefix) && awaited.resolve(data);
  socket.onclose = async () =>
    awaited.reject(new Error(`The peer hung up. ${await server.errors}`));
  const next = (prefix) => new Promise((resolve, reject) => awaited = { prefix, resolve, reject });
  function ask(event, ...args) {
    socket.send(`42/dungeon,${JSON.stringify([event, ...args])}`);
    return next(`42/dungeon,["${event}"`);
  }
  await next("0");
  socket.send("40/dungeon,");
  await next("40/dungeon");
  await ask("sync", matchID, "0", credentials, 1);
  return {
    async move(turn, text) {
      const action = {
        type: "MAKE_MOVE",
        payload: { type: "play", args: [text], playerID: "0", credentials },
      };
      const update = await ask("update", action, turn, matchID, "0");
      if (!update.includes(`"_stateID":${turn + 1}`)) throw new Error(`Not accepted: ${update}`);
    },
    close: () => socket.close(),
  };
}

/** Every script is played at once, each move sent as the last is acknowledged. Gives moves a second. */
export async function drive(connect, scripts) {
  const players = [];
  for (const seed of scripts.keys()) players.push(await connect(`${seed}`));
  const start = performance.now();
  await Promise.all(players.map(async (player, seed) => {
    for (const [turn, text] of scripts[seed].entries()) await player.move(turn, text);
    player.close();
  }));
  return scripts.flat().length / (performance.now() - start) * 1000;
}
