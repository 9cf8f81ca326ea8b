/** What a day of daily players, and one lesson for a class, use of a hosted plan's monthly allowance. */
import { readStandings } from "../app/races/standings.ts";
import { chanceOf } from "../engine/rng.ts";
import { faultyKv } from "../tests/support/data/faulty_kv.ts";
import { fillDailyVault } from "../tests/support/data/field.ts";
import { hastyMove, isVault } from "../tests/support/games/robber.ts";
import { goodMoves, times } from "../tests/support/games/runs.ts";
import { openSite } from "../tests/support/site.ts";
import { bytesOf } from "../tests/support/traffic.ts";
import { report } from "./report.ts";

const FREE_A_MONTH = { requests: 1_000_000, reads: 1_000_000, writes: 500_000 };
const DOLLARS_A_MILLION = { requests: 2, reads: 1, writes: 2.5 };

/** Plays `scenario` on a site, and returns its requests, its keys read, and its writes in units of 1 KiB. */
async function meter(prepare, scenario) {
  using kv = await Deno.openKv(":memory:");
  const counted = faultyKv(kv);
  await using unmetered = await openSite({ kv });
  await using site = await openSite({ kv: counted.kv });
  await prepare(unmetered);
  let requests = 0;
  const { fetch } = site;
  site.fetch = (...args) => (requests++, fetch(...args));
  // Choosing a move needs the run's view, which a real player has on their screen.
  site.scene = unmetered.scene;
  const moreReads = await scenario(site, counted) ?? 0;
  const unitsOf = (sets) =>
    Math.max(1, Math.ceil(sets.reduce((sum, set) => sum + bytesOf(set), 0) / 1024));
  const writes = counted.commits.reduce((sum, sets) => sum + unitsOf(sets), 0);
  return { requests, reads: counted.entriesRead + moreReads, writes };
}

/** Opens a run's page, plays it to the end with one move in each request, and loads its result. */
async function playRun(person, id, afterMove = () => {}) {
  const rng = chanceOf("cost")(id);
  await person.get(`/runs/${id}`);
  for (let run; !(run = await person.look(id)).outcome;) {
    const move = isVault(run) ? hastyMove(run.view, rng, 40) : goodMoves(run, run.view, rng)[0];
    person.site.now += 1_000;
    await person.move(id, move, run.turn, { patch: 1 });
    await afterMove();
  }
  await person.get(`/runs/${id}/afterword`);
}

function reportCost(label, used, scale = 1) {
  let dollars = 0;
  for (const [what, count] of Object.entries(used)) {
    report(`${label}: ${what}`, count * scale);
    report("  of a month's free allowance", 100 * count * scale / FREE_A_MONTH[what], "%");
    dollars += count * scale * DOLLARS_A_MILLION[what] / 1e6;
  }
  report(`${label}: at paid prices`, dollars, "dollars");
}

/** The last 50 of a day's 1,000 players, who find the longest lists and nothing cached. */
function dailyPlayers() {
  return meter(
    (site) => fillDailyVault(site, times(950, (at) => 60_000 + 200 * at)),
    async (site) => {
      for (const person of times(50, site.person)) {
        for (const path of ["/", "/daily"]) await person.get(path);
        for (const [game, mode] of [["dungeon", "vault"], ["amulet", "descent"]]) {
          await playRun(person, await person.start(game, mode, { daily: 1 }));
        }
        await person.get("/scores/daily-vault");
      }
    },
  );
}

/** Thirty pupils race three vaults. The standings are updated after every single change, which is the worst case. */
function lesson() {
  return meter(() => {}, async (site, counted) => {
    const [teacher, pupils] = [site.person(), times(30, site.person)];
    let watchReports = 0;
    for (let round = 0; round < 3; round++) {
      const race = await teacher.makeRace("dungeon", "vault");
      const follow = async () => {
        if (!counted.commits.at(-1).some(([[kind]]) => kind === "seat")) return;
        watchReports++;
        await readStandings(site.services, race);
      };
      for (const pupil of pupils) {
        await pupil.get(`/races/${race}`);
        const id = await pupil.enter(race);
        await (await site.fetch(`/races/${race}/events?rivals&wake`)).body.cancel();
        await playRun(pupil, id, follow);
      }
    }
    return watchReports;
  });
}

export async function cost() {
  reportCost("a day of 1,000", await dailyPlayers(), 20);
  reportCost("a class of 30", await lesson());
}
