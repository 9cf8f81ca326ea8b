/**
 * Reads settings and paths as operators write them. A unit file, a `.env` file and a dashboard pass
 * on the quotes, `~` and `$NAME` that a shell would have dealt with.
 */
import { SetupError } from "./errors.ts";

/** Reads one environment variable. */
export type Environment = (name: string) => string | undefined;

function unquote(text: string): string {
  return /^(["'])(.*)\1$/s.exec(text)?.[2].trim() ?? text;
}

/** A variable without the spaces and quotes around it. An empty one counts as not set. */
export function setting(env: Environment, name: string): string | undefined {
  return unquote(env(name)?.trim() ?? "") || undefined;
}

/** What is at a path, following links, if there is anything. */
export function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}

/** The file that a typed path means. `label` names it in a refusal. */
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
