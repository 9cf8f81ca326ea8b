/** The settings, read from the environment. */

/** Something that the operator must mend. Its message is the whole story, on one line. */
export class SetupError extends Error {}

/** Reads one environment variable. */
export type Environment = (name: string) => string | undefined;

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly rateLimit: number;
  readonly trustProxy: boolean;
  readonly onDeploy: boolean;
}

/** Where the data lives. `path` is what `Deno.openKv` takes: none for Deploy's attached database. */
export interface Location {
  readonly path: string | undefined;
  readonly kind: "file" | "memory" | "hosted";
}

function setting(env: Environment, name: string): string | undefined {
  return env(name)?.trim() || undefined;
}

function wholeNumber(env: Environment, name: string, fallback: number, max: number): number {
  const text = setting(env, name);
  if (text === undefined) return fallback;
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new SetupError(
    `${name} must be a whole number from 0 to ${max}, not ${JSON.stringify(text)}.`,
  );
}

export function readSettings(env: Environment): Settings {
  const onDeploy = env("DENO_DEPLOY") !== undefined;
  return {
    port: wholeNumber(env, "PORT", 8000, 65_535),
    host: setting(env, "GLOAM_HOST") ?? (onDeploy ? "0.0.0.0" : "127.0.0.1"),
    rateLimit: wholeNumber(env, "GLOAM_RATE_LIMIT", 600, 1_000_000_000),
    trustProxy: wholeNumber(env, "GLOAM_TRUST_PROXY", 0, 1) === 1,
    onDeploy,
  };
}

function isUrl(text: string | undefined): boolean {
  return /^https?:\/\//.test(text ?? "");
}

function dataFolder(env: Environment): string {
  const home = setting(env, "HOME");
  const folder = Deno.build.os === "windows"
    ? setting(env, "LOCALAPPDATA")
    : setting(env, "XDG_DATA_HOME") ??
      (home &&
        `${home}/${Deno.build.os === "darwin" ? "Library/Application Support" : ".local/share"}`);
  if (!folder) {
    throw new SetupError("There is no home folder to keep data in. Set GLOAM_KV to a file.");
  }
  return `${folder}/gloam`;
}

/** Null on Deno Deploy with no database attached, where `Deno.openKv()` would quietly use memory. */
export function readLocation(env: Environment): Location | null {
  const path = setting(env, "GLOAM_KV");
  if (isUrl(path)) return { path, kind: "hosted" };
  if (path && /^\w{2,}:\/\//.test(path)) {
    throw new SetupError("GLOAM_KV must be a file, :memory:, or an http(s) KV Connect URL.");
  }
  if (env("DENO_DEPLOY") === undefined) {
    if (path === ":memory:") return { path, kind: "memory" };
    return { path: path ?? `${dataFolder(env)}/gloam.sqlite3`, kind: "file" };
  }
  if (path) {
    throw new SetupError("On Deno Deploy, GLOAM_KV must be unset or a URL: a file would be lost.");
  }
  // These are what Deno itself consults. With the last, it refuses to open anything that forgets.
  const given = env("DENO_KV_DEFAULT_PATH");
  const attached = (given && isUrl((env("DENO_KV_PATH_PREFIX") ?? "") + given)) ||
    env("DENO_KV_REQUIRES_DISTRIBUTED_DATABASE") === "error";
  return attached ? { path: undefined, kind: "hosted" } : null;
}

/** The database's name for a message. A URL loses any credentials and query. */
export function describeLocation({ path, kind }: Location): string {
  const url = kind === "hosted" ? URL.parse(path ?? "") : null;
  return url ? url.origin + url.pathname : path ?? "the attached database";
}

/** The first line of whatever was thrown. */
export function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split("\n")[0];
}
