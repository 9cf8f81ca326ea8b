/** Works out from the environment where the database is. */
import { type Environment, readPath, setting } from "./environment.ts";
import { SetupError } from "./errors.ts";
import { isOnDeploy } from "./settings.ts";

export type Location =
  /** `path` is absolute. */
  | { readonly kind: "file"; readonly path: string }
  | { readonly kind: "memory" }
  | { readonly kind: "hosted"; readonly url: string; readonly token: string }
  /**
   * The database that Deno Deploy attaches to the app. `named` is whether Deploy's variables hold
   * its URL.
   */
  | { readonly kind: "attached"; readonly named: boolean };

function isUrl(text: string): boolean {
  return /^https?:\/\//i.test(text);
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

function fileAt(path: string): Location {
  const absolute = /^([/\\]|[a-z]:)/i.test(path);
  return { kind: "file", path: absolute ? path : `${Deno.cwd()}/${path.replace(/^\.\//, "")}` };
}

function hostedAt(env: Environment, url: string): Location {
  if (!URL.canParse(url)) throw new SetupError("GLOAM_KV starts like a URL, but is not one.");
  const token = setting(env, "GLOAM_KV_TOKEN") ?? setting(env, "DENO_KV_ACCESS_TOKEN");
  if (!token) throw new SetupError("GLOAM_KV is a URL, so GLOAM_KV_TOKEN must hold its token.");
  return { kind: "hosted", url, token };
}

/** These are the variables that `Deno.openKv()` itself consults. */
function locateOnDeploy(env: Environment): Location {
  const path = env("DENO_KV_DEFAULT_PATH");
  return { kind: "attached", named: !!path && isUrl((env("DENO_KV_PATH_PREFIX") ?? "") + path) };
}

export function readLocation(env: Environment): Location {
  const named = setting(env, "GLOAM_KV");
  if (named && isUrl(named)) return hostedAt(env, named);
  // Reject another kind of URL, or one that lacks its scheme, which would otherwise be created as a
  // file.
  if (
    named && /^\w{2,}:\/|^(file|sqlite|memory):|^:(?!memory:$)|\.\w+\/.*\/connect$/i.test(named)
  ) {
    throw new SetupError("GLOAM_KV must be a file, :memory:, or an http(s) KV Connect URL.");
  }
  if (isOnDeploy(env)) {
    if (!named) return locateOnDeploy(env);
    throw new SetupError("On Deno Deploy, GLOAM_KV must be unset or a URL: a file would be lost.");
  }
  if (!named) return fileAt(`${dataFolder(env)}/gloam.sqlite3`);
  if (named === ":memory:") return { kind: "memory" };
  return fileAt(readPath(env, "GLOAM_KV", env("GLOAM_KV")!.trim()));
}

/** Returns the database's name for a message. Any credentials and query are removed from a URL. */
export function describeLocation(location: Location): string {
  switch (location.kind) {
    case "file":
      return location.path;
    case "memory":
      return ":memory:";
    case "hosted": {
      const { origin, pathname } = new URL(location.url);
      return origin + pathname;
    }
    case "attached":
      return "the attached database";
  }
}
