/** A temporary home for a browser, which keeps it from the user's files and from the network. */
import assert from "node:assert/strict";
import { tempFolder } from "./process.ts";
import { eventually } from "./stream.ts";

/**
 * Programs started here see none of the user's environment. Their way to any host but 127.0.0.1 is
 * a proxy on loopback that refuses everything. Use with `await using`.
 */
export function openHome() {
  const folder = tempFolder();
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const refusing = (async () => {
    for await (const connection of listener) connection.close();
  })();
  const proxy = `http://127.0.0.1:${listener.addr.port}/`;
  const env = {
    PATH: Deno.env.get("PATH"),
    HOME: folder.path,
    TMPDIR: folder.path,
    XDG_RUNTIME_DIR: folder.path,
    LANG: "C.UTF-8",
    http_proxy: proxy,
    https_proxy: proxy,
    no_proxy: "127.0.0.1",
    // GTK would otherwise start a message bus and its services, which outlive the browser.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    DBUS_SYSTEM_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
    GSETTINGS_BACKEND: "memory",
  };

  /** Starts a program here. Disposing of it waits for the processes that it started too. */
  function spawn(command, args, settings) {
    const child = new Deno.Command(command, {
      args,
      cwd: folder.path,
      clearEnv: true,
      env: { ...env, ...settings },
      stdin: "null",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    let printed = "", ended = false;
    // They inherit these pipes, which therefore end when the last of them does.
    const ending = Promise.all([child.stdout, child.stderr].map(async (stream) => {
      for await (const text of stream.pipeThrough(new TextDecoderStream())) printed += text;
    })).then(() => ended = true);

    return {
      /** Waits for it to print this, and gives the match. */
      async prints(pattern) {
        await eventually(() => ended || pattern.test(printed), `${command} to start`, 60_000);
        return pattern.exec(printed) ?? assert.fail(`${command} has ended: ${printed}`);
      },
      /** Waits for it to succeed, and gives all that it printed. */
      async output() {
        await ending;
        assert.ok((await child.status).success, `${command} has failed: ${printed}`);
        return printed;
      },
      async [Symbol.asyncDispose]() {
        await child[Symbol.asyncDispose]();
        // The wait is bounded: a browser that outlives its driver ends when its display does.
        await eventually(() => ended).catch(() => {});
      },
    };
  }

  return {
    path: folder.path,
    proxyPort: listener.addr.port,
    spawn,
    async [Symbol.asyncDispose]() {
      listener.close();
      await refusing;
      folder[Symbol.dispose]();
    },
  };
}
