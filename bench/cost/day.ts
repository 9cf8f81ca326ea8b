/** What a day of daily players uses of a hosted plan's monthly allowance, and what each page reads. */
import { fillDaily } from "../../tests/support/data/field.ts";
import { times } from "../../tests/support/games/runs.ts";
import { measureReads } from "../../tests/support/traffic.ts";
import { report } from "../report.ts";
import { meter, reportCost } from "./meter.ts";
import { Tab } from "./tab.ts";

const PLAYERS = 1_000;

/** Only the day's last players are played, since they find the longest lists. */
const PLAYED = 50;

/** Today's dailies, each with the score of a win. */
const DAILIES = [["dungeon", "vault", 400], ["amulet", "delve", 1_000], ["dungeon", "climb", 20]];

async function fillBoards(site) {
  for (const [, mode, score] of DAILIES) {
    const finishes = times(PLAYERS - PLAYED, (at) => ({ won: true, score, ms: 60_000 + 200 * at }));
    await fillDaily(site, mode, finishes);
  }
}

/** Each is new to the site, and so fetches all its static files. */
async function playDailies(site) {
  for (const tab of times(PLAYED, () => new Tab(site.person()))) {
    await tab.open("/");
    for (const [game, mode] of DAILIES) {
      await tab.submit("/runs", { game, mode, daily: 1 });
      do site.now += 1_000; while (await tab.move());
    }
    await tab.open("/scores/daily-vault");
  }
}

export async function cost() {
  reportCost("a day of 1,000", await meter(playDailies, fillBoards), { scale: PLAYERS / PLAYED });
  for (const [name, { cold, warm }] of Object.entries(await measureReads())) {
    report(`KV keys read by a new server: ${name}`, cold);
    report("  when it is loaded again at once", warm);
  }
}
