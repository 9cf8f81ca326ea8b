/** Lynx in a terminal of its own, where keys are typed and the screen is read. */
import { openHome } from "../home.ts";
import { eventually } from "../stream.ts";

export const LYNX_PROGRAMS = { lynx: "lynx", tmux: "tmux" };

/** The cache is left as it comes. Each link and field gets a number, by which it is chosen. */
const SETTINGS = `
ACCEPT_ALL_COOKIES:TRUE
DEFAULT_KEYPAD_MODE:LINKS_AND_FIELDS_ARE_NUMBERED
CHARACTER_SET:utf-8
NO_PAUSE:TRUE
PARTIAL:FALSE
`;

/** What the foot of the screen says once a page has loaded and lynx waits for a key. */
const IDLE = /\((NORMAL LINK|Form submit button|Textfield[^)]*)\)|Commands: Use arrow keys/;

/** Opens a page with this HTML, from a file. Use with `await using`. */
export async function launchLynx(html) {
  await using stack = new AsyncDisposableStack();
  const home = stack.use(openHome());
  Deno.writeTextFileSync(`${home.path}/start.html`, html);
  Deno.writeTextFileSync(`${home.path}/lynx.cfg`, SETTINGS);
  const socket = ["-S", `${home.path}/tmux`, "-f", "/dev/null"];
  stack.use(home.spawn("tmux", [...socket, "-D"]));
  // With -N it never starts a second server, which nothing would stop.
  const tmux = (...args) => home.spawn("tmux", [...socket, "-N", ...args]).output();

  /** Waits for a loaded page of which `holds` is true, and gives the screen. */
  async function screenWhere(holds, what) {
    let screen;
    try {
      await eventually(
        async () => {
          screen = await tmux("capture-pane", "-p");
          return IDLE.test(screen) && holds(screen);
        },
        what,
      );
    } catch (error) {
      throw new Error(`${error.message} The screen:\n${screen?.replace(/\n+/g, "\n")}`);
    }
    return screen;
  }

  await eventually(() => tmux("list-sessions").then(() => true, () => false), "tmux");
  // The terminal is tall enough to show a whole page.
  await tmux("new-session", "-d", "-x", "100", "-y", "200", "lynx", "-cfg=lynx.cfg", "start.html");

  return Object.assign(stack.move(), {
    shows: (pattern) => screenWhere((screen) => pattern.test(screen), `lynx to show ${pattern}`),

    /** Follows the link, or presses the button, with this label. */
    async choose(label) {
      // A link is "[7]Aim", and a button is "([9]its value) Shoot".
      const numbered = new RegExp(`\\[(\\d+)\\](?:[^[)]*\\))?\\s*${label}\\b`);
      const before = await screenWhere((screen) => numbered.test(screen), `"${label}"`);
      await tmux("send-keys", `${numbered.exec(before)[1]}g`, "Enter", "Enter");
      const pageOn = (screen) => screen.trimEnd().split("\n").slice(0, -3).join("\n");
      await screenWhere((screen) => pageOn(screen) !== pageOn(before), `a page after "${label}"`);
    },
  });
}
