/** A proxy on loopback that adds a round trip's delay, and can lose requests or replies. */

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Set `lose` to "request", "reply" or "moves" to break connections, or `hold` to a promise to wait on. */
export function lagProxy(target, roundTripMs = 0) {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const sockets = new Set();
  const proxy = {
    url: `http://127.0.0.1:${listener.addr.port}`,
    /** The first line of every request that was passed on. */
    requests: [],
    lose: undefined,
    hold: undefined,
    async [Symbol.asyncDispose]() {
      listener.close();
      for (const socket of sockets) drop(socket);
      await Promise.all(relays);
    },
  };

  function drop(socket) {
    try {
      if (sockets.delete(socket)) socket.close();
    } catch (error) {
      // Reading a socket to its end has closed it already.
      if (!(error instanceof Deno.errors.BadResource)) throw error;
    }
  }

  async function relay(from, to, direction) {
    const writer = to.writable.getWriter();
    let delivered = Promise.resolve();
    try {
      for await (const chunk of from.readable.values({ preventCancel: true })) {
        const [line] = /^(GET|POST) \S+/.exec(new TextDecoder().decode(chunk.subarray(0, 200))) ??
          [];
        if (proxy.lose === direction || (proxy.lose === "moves" && line?.endsWith("/moves"))) break;
        if (line) proxy.requests.push(line);
        const due = Promise.all([sleep(roundTripMs / 2), proxy.hold, delivered]);
        delivered = due.then(() => writer.write(chunk)).catch(() => {});
      }
    } catch {
      // The other direction closed both sockets.
    }
    await delivered;
    for (const socket of [from, to]) drop(socket);
  }

  const relays = [(async () => {
    for await (const client of listener) {
      const server = await Deno.connect({
        hostname: "127.0.0.1",
        port: Number(new URL(target).port),
      });
      for (const socket of [client, server]) sockets.add(socket), socket.setNoDelay(true);
      relays.push(relay(client, server, "request"), relay(server, client, "reply"));
    }
  })()];
  return proxy;
}
