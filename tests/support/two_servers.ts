/** Two real servers on one database. */
import { setTimeout as sleep } from "node:timers/promises";
import { spawnServer } from "./process.ts";
import { eventsOf } from "./stream.ts";

/** Use with `await using`. */
export async function spawnTwoServers(env) {
  const servers = await Promise.all([spawnServer(env), spawnServer(env)]);
  const streams = [];
  return {
    servers,

    /** Has `send` make a request of both at once, until one answers. Gives the replies that came. */
    async askBoth(send) {
      while (true) {
        const replies = await Promise.all(
          servers.map((server) => send(server).catch(() => ({ status: 503 }))),
        );
        const answered = replies.filter(({ status }) => status !== 503);
        if (answered.length > 0) return answered;
        await sleep(50);
      }
    },

    async openStream(side, path, headers) {
      const stream = eventsOf(await servers[side].fetch(path, { headers }));
      streams.push(stream);
      return stream;
    },

    async killAndRestartOne() {
      await servers[1].stop("SIGKILL");
      servers[1] = await spawnServer(env);
    },

    async [Symbol.asyncDispose]() {
      await Promise.all(streams.map((stream) => stream.close().catch(() => {})));
      await Promise.all(servers.map((server) => server.stop("SIGTERM")));
    },
  };
}
