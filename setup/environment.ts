/**
 * Reads settings and paths as operators write them. A shell removes quotes and expands `~` and
 * `$NAME`, but a systemd unit, a `.env` file or a host's dashboard may pass them on unchanged.
 */
import { SetupError } from "./errors.ts";

/** Reads one environment variable. */
export type Environment = (name: string) => string | undefined;

function unquote(text: string): string {
  return /^(["'])(.*)\1$/s.exec(text)?.[2].trim() ?? text;
}

/**
 * Returns a variable's value without the spaces and quotes around it, or undefined if it is empty
 * or unset.
 */
export function setting(env: Environment, name: string): string | undefined {
  return unquote(env(name)?.trim() ?? "") || undefined;
}

/** Returns information about a path, following links, or undefined if nothing is there. */
export function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}

/**
 * Returns a typed path with its quotes removed and a leading `~` or `$HOME` expanded. It throws if
 * the path is ambiguous or has another variable in it. `label` is the setting's name, for the
 * error.
 */
export function readPath(env: Environment, label: string, typed: string): string {
  const home = setting(env, "HOME");
  const path = unquote(typed).replace(/^(~|\$HOME|\$\{HOME\})(?=\/)/, (start) => home ?? start);
  if (/^["'“‘~]|["'”’]$|(^|[/\\])(\$[A-Za-z_{]|%\w+%)/.test(path)) {
    throw new SetupError(
      `${label} is ${typed}, with a quote, ~ or variable that no shell has dealt with. ` +
        "Write the path out in full.",
    );
  }
  if (path !== typed && statOf(typed)) {
    throw new SetupError(
      `${label} could mean ${path}, or the file really named ./${typed}. Write either out in full.`,
    );
  }
  return path;
}
