/** An HTTP server inside a test's own process. */

/**
 * Serves on 127.0.0.1, by default on a free port. `options` are those of `Deno.serve`.
 *
 * `stop` closes every connection, and then waits for the handlers that are still running. It does
 * not use `shutdown`, which on Deno 2.5 waits for as long as any client holds a connection on which
 * it has sent nothing. The pool behind `fetch` opens such connections when it is busy.
 */
export function serveOnLoopback(handler, options) {
  const stopping = new AbortController();
  const running = new Set();

  async function handle(request, info) {
    const response = handler(request, info);
    running.add(response);
    try {
      return await response;
    } finally {
      running.delete(response);
    }
  }

  const { addr: { port }, finished } = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {}, signal: stopping.signal, ...options },
    handle,
  );
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    async stop() {
      stopping.abort();
      await finished;
      await Promise.allSettled(running);
    },
  };
}
