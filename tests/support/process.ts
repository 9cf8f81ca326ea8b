/** Real server processes, and temporary folders for their databases. */
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { Bot, Person } from "./site.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The start task's own command, so that tests run under its permissions and can signal it. */
export const START = JSON.parse(Deno.readTextFileSync(`${ROOT}/deno.json`)).tasks.start
  .replaceAll("'", "").split(" ").slice(1);

export function tempFolder() {
  const path = Deno.makeTempDirSync({ prefix: "gloam-" });
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

/** Runs a command to its end. */
export async function run(command, args, { env, cwd = ROOT } = {}) {
  const output = await new Deno.Command(command, {
    args,
    cwd,
    env: { NO_COLOR: "1", ...env },
    stdin: "null",
  }).output();
  const [out, err] = [output.stdout, output.stderr].map((bytes) => new TextDecoder().decode(bytes));
  return { code: output.code, out, err };
}

/** Runs a command that must work, and gives what it printed. */
export async function succeed(command, args, options) {
  const { code, out, err } = await run(command, args, options);
  assert.equal(code, 0, err + out);
  return out.trim();
}

/** Starts a server on a free port, and waits for the link that it prints. Use with `await using`. */
export async function spawnServer(
  env,
  { command = Deno.execPath(), args = START, cwd = ROOT } = {},
) {
  const child = new Deno.Command(command, {
    args,
    cwd,
    env: { PORT: "0", GLOAM_RATE_LIMIT: "0", NO_COLOR: "1", ...env },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const errors = new Response(child.stderr).text();
  let printed = "";
  for await (const chunk of child.stdout.pipeThrough(new TextDecoderStream())) {
    if (/http:\S+ /.test(printed += chunk)) break;
  }
  const [url] = /http:\/\/[^/]+/.exec(printed) ?? [];
  if (!url) {
    throw new Error(`The server did not start (${(await child.status).code}): ${await errors}`);
  }

  let stopped;
  let running = true;
  child.status.then(() => running = false);
  const server = {
    url,
    pid: child.pid,
    /** What it has logged, once it has ended. */
    errors,
    fetch: (path, init) => fetch(url + path, { ...init, redirect: "manual" }),
    bot: () => new Bot(server),
    person: () => new Person(server),
    /** Signals the process, and gives its exit code and what it logged. */
    stop(signal = "SIGKILL") {
      if (!stopped && running) child.kill(signal);
      return stopped ??= Promise.all([child.status, errors]).then(([{ code }, err]) => ({
        code,
        err,
      }));
    },
    [Symbol.asyncDispose]: () => server.stop("SIGTERM"),
  };
  return server;
}
