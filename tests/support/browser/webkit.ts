/** WebKitGTK on a virtual display, with the interface that `visit.ts` describes. */
import { DESKTOP } from "./chromium.ts";
import { openHome } from "../home.ts";
import { eventually } from "../stream.ts";
import { keyPress } from "./webdriver.ts";

export const WEBKIT_PROGRAMS = {
  WebKitWebDriver: "webkit2gtk-driver",
  Xvfb: "xvfb",
  xdotool: "xdotool",
};

const X_BUTTONS = { left: 1, right: 3 };

/** In the page: where the viewport starts on the screen. The window has only a bar at its top. */
function viewportCorner() {
  return { x: screenX, y: screenY + outerHeight - innerHeight };
}

function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

async function command(method, url, body) {
  const signal = AbortSignal.timeout(60_000);
  const response = await fetch(url, { method, body: JSON.stringify(body), signal });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

export async function launchWebKit() {
  await using stack = new AsyncDisposableStack();
  const home = stack.use(openHome());
  const { width, height } = DESKTOP.viewport;
  const screen = ["-screen", "0", `${width}x${height}x24`];
  // It picks a free display, and prints its number once it is ready.
  const xvfb = stack.use(home.spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", ...screen]));
  const DISPLAY = `:${await xvfb.prints(/^\d+(?=\n)/m)}`;
  const port = freePort();
  stack.use(home.spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { DISPLAY }));
  const driver = `http://127.0.0.1:${port}`;
  await eventually(() => command("GET", `${driver}/status`).catch(() => false), "WebKitWebDriver");

  const { sessionId } = await command("POST", `${driver}/session`, { capabilities: {} });
  const session = `${driver}/session/${sessionId}`;
  stack.defer(() => command("DELETE", session));
  const post = (path, body) => command("POST", `${session}/${path}`, body);
  const evaluate = (action, ...args) =>
    post("execute/sync", { script: `return (${action})(...arguments)`, args });
  await post("window/rect", { width, height });

  return Object.assign(stack.move(), {
    goto: (url) => post("url", { url }),
    press: (key) => post("actions", keyPress(key)),
    // The driver's `pointerUp` releases the left button whichever is named, which leaves the right
    // one held for good. So the display's own pointer does the clicking.
    async click({ x, y }, button) {
      const corner = await evaluate(viewportCorner);
      const args = ["mousemove", corner.x + x, corner.y + y, "click", X_BUTTONS[button]];
      await home.spawn("xdotool", args.map(String), { DISPLAY }).output();
    },
    evaluate,
  });
}
