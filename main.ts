/** Reads the settings, opens KV and serves the app. */
import { CATALOG } from "./editions/mod.ts";
import { createApp } from "./routes/app.ts";
import { STREAM_TIMES } from "./routes/http/streams.ts";
import { SetupError } from "./setup/errors.ts";
import { describeLocation, type Location, readLocation } from "./setup/location.ts";
import { openDatabase } from "./setup/open_database.ts";
import { linkTo, listen, type Site, stopOnSignals, whenOpen } from "./setup/server.ts";
import { readSettings, type Settings } from "./setup/settings.ts";

/**
 * On a hosted database `kv.watch` reports every change, so polling is only a fallback and can be
 * slow.
 */
const HOSTED_POLL_MS = 15_000;

function isLocal({ kind }: Location): boolean {
  return kind === "file" || kind === "memory";
}

async function openSite(settings: Settings, location: Location): Promise<Site> {
  const db = await openDatabase(location, "serve");
  const streamTimes = isLocal(location)
    ? STREAM_TIMES
    : { ...STREAM_TIMES, pollMs: HOSTED_POLL_MS };
  const { app, services: { streams } } = createApp({
    catalog: CATALOG,
    db,
    ...settings,
    streamTimes,
  });
  return { fetch: app.fetch, endStreams: () => streams.close(), close: () => db.close() };
}

async function serve(): Promise<void> {
  const settings = readSettings(Deno.env.get);
  const location = readLocation(Deno.env.get);
  const open = (): Promise<Site> => openSite(settings, location);
  // Deno Deploy publishes an app before a database can be attached, and fails the release if the
  // app exits.
  const site = await (settings.onDeploy ? whenOpen(open) : open());
  const server = listen(settings, site);
  stopOnSignals(server, site);

  // The paths of the database and of Deno's cache are known only at run time, so permission flags
  // cannot be narrowed to them. Instead permissions are revoked once the files are open and the
  // port is bound. Deno cannot revoke every path but a few, so `read` stays: `lazyModule` needs it to
  // load the server's own code, and `watchFile` to check on a database file.
  if (!settings.onDeploy) {
    for (const name of ["write", "env"] as const) Deno.permissions.revokeSync({ name });
    if (isLocal(location)) Deno.permissions.revokeSync({ name: "net" });
  }

  console.log(`Gloam is at ${linkTo(server)} (data: ${describeLocation(location)})`);
}

try {
  await serve();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  Deno.exit(1);
}
