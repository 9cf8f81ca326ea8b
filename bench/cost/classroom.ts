/** What one lesson for a class uses of a hosted plan's monthly allowance. */
import assert from "node:assert/strict";
import { MINUTE } from "../../engine/calendar.ts";
import { COUNTDOWN_MS } from "../../engine/contest.ts";
import { getRace } from "../../store/contests/races.ts";
import { times } from "../../tests/support/games/runs.ts";
import { report } from "../report.ts";
import { simulateTime } from "./clock.ts";
import { meter, reportCost } from "./meter.ts";
import { HTMX, Tab } from "./tab.ts";

const PUPILS = 30;
const MOVES_EACH = 600;

/** The last is the classic dungeon, which goes on for as many moves as a pupil has left. */
const ROUNDS = [
  ["dungeon", "lesson-flag"],
  ["dungeon", "easy-vault"],
  ["dungeon", "climb"],
  ["dungeon", "vault"],
  ["amulet", "delve"],
  ["dungeon", "hard-vault"],
  ["amulet", "descent"],
  ["dungeon", "classic"],
];
const ROUND_MS = 40 * MINUTE / ROUNDS.length;
const LOBBY_MS = 30_000;
const TICK_MS = 250;

/** The host's second tab, which refreshes as `wall.js` does. */
class WallTab extends Tab {
  #refreshedAt = 0;

  async refreshIfDue() {
    const { now } = this.person.site;
    const seconds = Number(this.attribute("data-seconds"));
    assert.ok(seconds, "The wall has paused.");
    if (now < this.#refreshedAt + 1000 * seconds) return;
    this.#refreshedAt = now;
    const reply = await this.person.get(this.attribute("data-refresh"), HTMX);
    if (reply.status === 200) return void (this.text = reply.text);
    // The script's request follows the redirect, and then the page does.
    await this.person.get(reply.headers.get("location"), HTMX);
    await this.open(reply.headers.get("location"));
  }
}

async function teach(site) {
  using clock = simulateTime(site);
  const host = new Tab(site.person());
  const wall = new WallTab(host.person, host.files);
  const pupils = times(PUPILS, () => ({ tab: new Tab(site.person()), movesLeft: MOVES_EACH }));
  const [startedAt, endsAt] = [site.now, site.now + ROUNDS.length * ROUND_MS];

  async function waitUntil(time, onTick = () => {}) {
    while (site.now < time) {
      await onTick();
      await wall.refreshIfDue();
      await clock.advance(TICK_MS);
    }
  }

  async function gather(game, mode) {
    await host.open("/races");
    await host.submit("/races", { game, mode, host: 1 });
    await wall.open(`${host.path}/wall`);
    const { code } = (await getRace(site.db, host.id)).live;
    for (const [at, { tab }] of pupils.entries()) {
      for (const path of ["/join", `/join?code=${code}`]) await tab.open(path);
      await tab.submit(`${host.path}/join`, { name: `Pupil ${at + 1}` });
      await waitUntil(site.now + LOBBY_MS / PUPILS / 2);
    }
  }

  async function callRound(game, mode) {
    await host.submit(`${host.path}/rematch`, { game, mode });
    for (const { tab } of pupils) await tab.open(host.path);
  }

  /** Each pupil spreads the moves that they have left over the time that is left. */
  async function play(until) {
    const playing = new Map(pupils.map((pupil, at) => [pupil, site.now + 100 * at]));
    await waitUntil(until, async () => {
      for (const [pupil, dueAt] of playing) {
        if (dueAt > site.now) continue;
        const goesOn = await pupil.tab.move();
        if (--pupil.movesLeft === 0 || !goesOn) playing.delete(pupil);
        else playing.set(pupil, dueAt + (endsAt - TICK_MS - dueAt) / (pupil.movesLeft + 1));
      }
    });
  }

  for (const [at, [game, mode]] of ROUNDS.entries()) {
    const opensAt = startedAt + at * ROUND_MS;
    await (at === 0 ? gather : callRound)(game, mode);
    await waitUntil(opensAt + LOBBY_MS - COUNTDOWN_MS);
    await host.submit(`${host.path}/start`);
    await waitUntil(opensAt + LOBBY_MS);
    for (const { tab } of pupils) await tab.submit(`${host.path}/join`, {}, HTMX);
    await play(opensAt + ROUND_MS);
    const page = host.path;
    await host.open(page);
    if (!host.text.includes(`${page}/mistakes`)) continue;
    for (const path of [`${page}/mistakes`, page]) await host.open(path);
  }
  await host.open(`${host.path}/rounds.csv`);
  for (const tab of [host, ...pupils.map(({ tab }) => tab)]) await tab.close();

  const moves = pupils.reduce((sum, { movesLeft }) => sum + MOVES_EACH - movesLeft, 0);
  report("moves made", moves, "", { atLeast: PUPILS * MOVES_EACH });
  report("minutes taken", (site.now - startedAt) / MINUTE);
}

export async function classroom() {
  reportCost("a class of 30", await meter(teach), { share: { atMost: 5 } });
}
