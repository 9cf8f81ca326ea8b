/** Fills a leaderboard with players who exist only as its entries. */
import { tableOf } from "../../engine/catalog.ts";
import { meritOf } from "../../engine/merit.ts";
import { bandOf, enlist } from "../../store/census.ts";
import { newId } from "../../store/ids.ts";
import { keys } from "../../store/keys.ts";
import { bestKey, periods } from "../../store/leaderboards.ts";
import { Write } from "../../store/write.ts";

/** Gives today's daily vault a win for each of these times. */
export async function fillDailyVault(site, times) {
  const table = tableOf(site.catalog.dailies[0], true);
  for (let first = 0; first < times.length; first += 100) {
    const write = new Write();
    for (const ms of times.slice(first, first + 100)) {
      const [id, finish, day] = [newId(), { won: true, score: 400, ms }, "2026-12-25"];
      const place = { merit: meritOf(finish), band: bandOf(table, finish), at: first, run: id };
      const best = { player: id, bot: false, mode: "vault", day, ...finish, ...place };
      write.set(keys.player(id), { id, name: id });
      enlist(write, bestKey(id, table.id, periods.day(day)), best);
    }
    await site.db.commit(write);
  }
}
