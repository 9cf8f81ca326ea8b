/** Fills a leaderboard with players who exist only as its entries. */
import { weekOf } from "../../../engine/calendar.ts";
import { tableOf } from "../../../engine/catalog.ts";
import { rankValueOf } from "../../../engine/result_order.ts";
import { newId } from "../../../store/ids.ts";
import { Write } from "../../../store/kv/write.ts";
import { bestKey, periods, writeBest } from "../../../store/ranking/bests.ts";
import { bandOf } from "../../../store/ranking/score_sheet.ts";
import { buildMissingSummaries } from "../../../store/ranking/summaries.ts";
import { PLAYER } from "../../../store/records/players.ts";

/** Gives today's daily vault a win for each of these times. */
export function fillDailyVault(site, times) {
  return fillDaily(site, "vault", times.map((ms) => ({ won: true, score: 400, ms })));
}

/** Gives today's daily of this mode these finishes. */
export async function fillDaily(site, mode, finishes) {
  const table = tableOf(site.catalog.dailies.find(({ rules }) => rules.mode === mode), true);
  for (let first = 0; first < finishes.length; first += 80) {
    const write = new Write();
    for (const finish of finishes.slice(first, first + 80)) {
      const [id, day] = [newId(), "2026-12-25"];
      const place = {
        rankValue: rankValueOf(finish),
        band: bandOf(table, finish),
        at: first,
        run: id,
      };
      const best = { player: id, bot: false, mode, day, ...finish, ...place };
      write.set(PLAYER.key(id), { id, name: id });
      for (const period of [periods.day(day), periods.week(weekOf(day)), periods.all]) {
        writeBest(write, bestKey(id, table.id, period), best);
      }
    }
    await site.db.commit(write);
  }
  await buildMissingSummaries(site.db);
}
