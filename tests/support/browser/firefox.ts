/**
 * Firefox, headless, with the interface that `visit.ts` describes. It speaks WebDriver BiDi itself.
 * A library for that would be downloaded by everyone who starts the server, as all imports are.
 */
import { DESKTOP } from "./chromium.ts";
import { openHome } from "../home.ts";
import { keyPress, mouseClick } from "./webdriver.ts";

export const FIREFOX_PROGRAMS = { "firefox-esr": "firefox-esr" };

/** A fine pointer that can hover. Without a display, Firefox would tell pages that it has none. */
const MOUSE = 6;

function preferences(proxyPort) {
  return Object.entries({
    "ui.allPointerCapabilities": MOUSE,
    "ui.primaryPointerCapabilities": MOUSE,
    // No updates, telemetry or probes, and whatever else is not for loopback goes to the proxy.
    "app.normandy.enabled": false,
    "app.update.disabledForTesting": true,
    "datareporting.healthreport.uploadEnabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "dom.push.connection.enabled": false,
    "extensions.update.enabled": false,
    "media.gmp-manager.updateEnabled": false,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "network.dns.disabled": true,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxyPort,
    "network.proxy.type": 1,
  }).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`).join("");
}

/** Gives a function that sends a command, and gives its result. */
async function connect(url) {
  const socket = new WebSocket(url);
  const closed = new Promise((resolve) => socket.onclose = resolve)
    .then(() => ({ error: "the connection has closed" }));
  await Promise.race([new Promise((resolve) => socket.onopen = resolve), closed]);
  const answers = [];
  socket.onmessage = ({ data }) => {
    const reply = JSON.parse(data);
    answers[reply.id]?.(reply);
  };

  return async (method, params = {}) => {
    const answered = new Promise((resolve) => {
      socket.send(JSON.stringify({ id: answers.push(resolve) - 1, method, params }));
    });
    const late = new Promise((resolve) => {
      AbortSignal.timeout(60_000).onabort = () => resolve({ error: "no answer" });
    });
    const { result, error, message = "" } = await Promise.race([answered, closed, late]);
    if (error) throw new Error(`Firefox, at ${method}: ${error}. ${message}`);
    return result;
  };
}

export async function launchFirefox() {
  await using stack = new AsyncDisposableStack();
  const home = stack.use(openHome());
  const profile = `${home.path}/profile`;
  Deno.mkdirSync(profile);
  Deno.writeTextFileSync(`${profile}/user.js`, preferences(home.proxyPort));
  const args = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"];
  const firefox = stack.use(
    home.spawn("firefox-esr", [...args, "about:blank"], { MOZ_CRASHREPORTER_DISABLE: "1" }),
  );
  const [address] = await firefox.prints(/ws:\/\/\S+(?=\n)/);

  const send = await connect(`${address}/session`);
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, ...DESKTOP });

  return Object.assign(stack.move(), {
    goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    press: (key) => send("input.performActions", { context, ...keyPress(key) }),
    click: (point, button) =>
      send("input.performActions", { context, ...mouseClick(point, button) }),

    async evaluate(action, ...args) {
      const call = `(${action})(...${JSON.stringify(args)})`;
      const { result, exceptionDetails } = await send("script.evaluate", {
        expression: `(async () => JSON.stringify(await ${call} ?? null))()`,
        target: { context },
        awaitPromise: true,
      });
      if (exceptionDetails) throw new Error(`Firefox: ${exceptionDetails.text}`);
      return JSON.parse(result.value);
    },
  });
}
