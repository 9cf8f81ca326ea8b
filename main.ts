/** Reads the settings, opens KV and serves the app. */
import { openDatabase } from "./open_database.ts";
import { createApp } from "./routes/app.ts";
import { AUDIENCE_TIMES } from "./routes/audience.ts";
import {
  describeLocation,
  readLocation,
  readSettings,
  reasonOf,
  type Settings,
  SetupError,
} from "./settings.ts";

/** Deno Deploy kills an instance five seconds after it asks it to stop. */
const STOP_WITHIN_MS = 4_500;

/** On a hosted database `kv.watch` reports every move, so reading is only a safety net. */
const HOSTED_POLL_MS = 15_000;

const NO_DATABASE = "No KV database is attached to this app. Attach one and deploy again.";

function listen(
  { host, port }: Settings,
  handler: Deno.ServeHandler,
): Deno.HttpServer<Deno.NetAddr> {
  try {
    return Deno.serve({ hostname: host, port, automaticCompression: true, onListen() {} }, handler);
  } catch (error) {
    throw new SetupError(
      error instanceof Deno.errors.AddrInUse
        ? `Port ${port} is taken. Stop what is using it, or set PORT to another.`
        : `Cannot listen on GLOAM_HOST ${host}, PORT ${port}: ${reasonOf(error)}`,
    );
  }
}

function announce({ addr: { hostname, port } }: Deno.HttpServer<Deno.NetAddr>, data: string): void {
  const host = ["0.0.0.0", "::"].includes(hostname)
    ? "localhost"
    : hostname.replace(/.*:.*/, "[$&]");
  console.log(`Gloam is at http://${host}:${port}/ (data: ${data})`);
}

/** Requests under way are answered first. Ctrl+C can arrive twice, through `deno task` too. */
function stopOnSignals(stop: () => Promise<void>): void {
  let stopping = false;
  const signals: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT"] : ["SIGINT", "SIGTERM"];
  for (const signal of signals) {
    Deno.addSignalListener(signal, () => {
      if (stopping) return;
      stopping = true;
      setTimeout(() => Deno.exit(0), STOP_WITHIN_MS);
      stop().then(() => Deno.exit(0));
    });
  }
}

async function serve(): Promise<void> {
  const settings = readSettings(Deno.env.get);
  const location = readLocation(Deno.env.get);
  if (!location) {
    // Deploy publishes an app before a database can be attached, so this must stay up to say so.
    console.error(NO_DATABASE);
    const server = listen(settings, () => new Response(`${NO_DATABASE}\n`, { status: 503 }));
    return announce(server, "none");
  }

  const db = await openDatabase(location);
  const hosted = location.kind === "hosted";
  const watching = hosted ? { ...AUDIENCE_TIMES, pollMs: HOSTED_POLL_MS } : AUDIENCE_TIMES;
  const { app, audience } = createApp({ db, ...settings, watching });
  const server = listen(settings, app.fetch);
  stopOnSignals(async () => {
    const drained = server.shutdown();
    audience.close();
    await drained;
    db.kv.close();
  });

  // Where the database and Deno's cache are is known only now, so flags cannot name them. Instead
  // everything is given up once the files are open and the port is bound.
  if (!settings.onDeploy) {
    for (const name of ["read", "write", "env"] as const) Deno.permissions.revokeSync({ name });
    if (!hosted) Deno.permissions.revokeSync({ name: "net" });
  }

  announce(server, describeLocation(location));
}

try {
  await serve();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  Deno.exit(1);
}
