/** Each game, played to its end by keyboard and by pointer in the engines other than Chromium's. */
import { FIREFOX_PROGRAMS, launchFirefox } from "../support/browser/firefox.ts";
import { testWith } from "../support/optional.ts";
import { openVisit } from "../support/visit.ts";
import { launchWebKit, WEBKIT_PROGRAMS } from "../support/browser/webkit.ts";

const tileOn = (width) => (x, y) => ({ selector: ".board i", index: y * width + x });
const [floorTile, roomTile] = [tileOn(20), tileOn(16)];
const room = (number) => ({ selector: `.field [data-name="room ${number}"]` });
const control = (label) => ({ selector: "#game :is(a, button)", label });

/** A diagram, how the game ends, and the inputs that end it, each with the move that it makes. */
const GAMES = {
  dungeon: {
    setup: "@ . ?E / . t ?E / . E40",
    ending: [false, /floor 1/],
    async keyboard(visit) {
      await visit.press("d", "d");
      await visit.type("flag 2 0");
      await visit.press("ArrowDown", "s");
      await visit.press("ArrowRight", "d");
      await visit.outwaitGuard();
      await visit.press("a", "a");
      await visit.press("s", "s");
      await visit.press("d", "d");
    },
    async pointer(visit) {
      await visit.rightClick(floorTile(2, 0), "flag 2 0");
      await visit.click(floorTile(1, 1), "go 1 1");
      await visit.click(floorTile(2, 1), "go 2 1");
      await visit.click(floorTile(1, 2), "go 1 2");
    },
  },
  wumpus: {
    setup: "hunter 1 / wumpus 4 / pits 19 20 / bats 17 18",
    ending: [true, /Shot the Wumpus/],
    async keyboard(visit) {
      await visit.press("1", "move 2");
      await visit.press("f");
      await visit.press("2");
      await visit.press("1");
      await visit.press("f", "shoot 3 4");
    },
    async pointer(visit) {
      await visit.click(room(2), "move 2");
      await visit.click(control("Aim"));
      await visit.click(control("Room 3"));
      await visit.click(room(4));
      await visit.click(control("Shoot"), "shoot 3 4");
    },
  },
  amulet: {
    setup: '.@. / ... / .."',
    ending: [true, /amulet/i],
    async keyboard(visit) {
      await visit.press("ArrowLeft", "a");
      await visit.press("s", "s");
      await visit.press("ArrowUp", "w");
      await visit.press("s", "s");
      await visit.press("w", "w");
      for (const key of "ddss") await visit.press(key, key);
    },
    async pointer(visit) {
      await visit.click(roomTile(1, 1), "s");
      await visit.click(roomTile(2, 1), "d");
      await visit.click(roomTile(2, 2), "s");
    },
  },
};

for (
  const [name, programs, launch] of [
    ["Firefox", FIREFOX_PROGRAMS, launchFirefox],
    ["WebKit", WEBKIT_PROGRAMS, launchWebKit],
  ]
) {
  testWith(programs, `every game can be played in ${name}`, async (t) => {
    await using browser = await launch();
    for (const [game, { setup, ending, ...ways }] of Object.entries(GAMES)) {
      for (const [way, play] of Object.entries(ways)) {
        await t.step(`${game} is played to its end by ${way}, with no page load`, async () => {
          await using visit = await openVisit(browser, game, setup);
          await play(visit);
          await visit.assertEnds(...ending);
        });
      }
    }
  });
}
