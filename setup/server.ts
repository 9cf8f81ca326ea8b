/** The server's life as a process: listening, waiting for a database, and stopping. */
import { reasonOf, SetupError } from "./errors.ts";
import type { Settings } from "./settings.ts";

/** Deno Deploy kills an instance five seconds after it asks it to stop. */
const STOP_WITHIN_MS = 4_500;

const REOPEN_AFTER_MS = 5_000;

type Server = Deno.HttpServer<Deno.NetAddr>;

/** The web app, joined to an open database. */
export interface Site {
  readonly fetch: Deno.ServeHandler;
  /** Ends the streams that would keep the server from stopping. */
  readonly endStreams: () => void;
  readonly close: () => void;
}

/**
 * Returns a site that answers 503 with the reason, and calls `open` again every few seconds, until
 * that succeeds.
 */
export async function whenOpen(open: () => Promise<Site>): Promise<Site> {
  let site: Site | undefined;
  let reason = "";

  async function attempt(): Promise<void> {
    try {
      site = await open();
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      if (reason === "") console.error(error.message);
      // The rest of the message names the database, which is not for players.
      reason = error.message.replace(/^Cannot open the database .*/, "The database will not open.");
      setTimeout(attempt, REOPEN_AFTER_MS);
    }
  }

  await attempt();
  return {
    fetch: (request, info) =>
      site?.fetch(request, info) ??
        new Response(`${reason}\n`, { status: 503, headers: { "retry-after": "5" } }),
    endStreams: () => site?.endStreams(),
    close: () => site?.close(),
  };
}

export function listen({ host, port }: Settings, site: Site): Server {
  try {
    const options = { hostname: host, port, automaticCompression: true, onListen() {} };
    return Deno.serve(options, site.fetch);
  } catch (error) {
    site.close();
    throw new SetupError(
      error instanceof Deno.errors.AddrInUse
        ? `Port ${port} is taken. Stop what is using it, or set PORT to another.`
        : `Cannot listen on GLOAM_HOST ${host}, PORT ${port}: ${reasonOf(error)}`,
    );
  }
}

/** The address to open in a browser on this machine. */
export function linkTo({ addr: { hostname, port } }: Server): string {
  if (hostname === "0.0.0.0" || hostname === "::") return `http://localhost:${port}/`;
  return `http://${hostname.includes(":") ? `[${hostname}]` : hostname}:${port}/`;
}

/**
 * Stops the server on SIGINT or SIGTERM, after answering the requests under way. A second signal is
 * ignored, since under `deno task` one Ctrl+C can arrive twice.
 */
export function stopOnSignals(server: Server, site: Site): void {
  let stopping = false;

  function exit(): never {
    site.close();
    Deno.exit(0);
  }

  function stop(): void {
    if (stopping) return;
    stopping = true;
    setTimeout(exit, STOP_WITHIN_MS);
    server.shutdown().then(exit);
    site.endStreams();
  }

  const signals: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT"] : ["SIGINT", "SIGTERM"];
  for (const signal of signals) Deno.addSignalListener(signal, stop);
}
