/** A player's best and streak in each ranked table. */
import { getBests, periods } from "../../store/leaderboards.ts";
import { getStreaks } from "../../store/streaks.ts";
import type { Tally } from "../../views/pages/me.tsx";
import { dailyName } from "../../views/screen.ts";
import type { Needs } from "../services.ts";

/** The tallies of every table in which the player has a best, or a streak of wins. */
export async function readRecords(
  { catalog, db, now }: Needs<"catalog" | "db" | "now">,
  player: string,
): Promise<Tally[]> {
  const tables = catalog.leaderboards.flatMap(({ tables }) => tables);
  const [bests, streaks] = await Promise.all([
    getBests(db, player, tables.map(({ id }) => id), periods.all),
    getStreaks({ db, catalog }, player, tables, now()),
  ]);
  return tables.flatMap(({ edition: { rules, screen, daily }, isDaily, ranking }, at): Tally[] => {
    const [{ game, mode, version }, best, streak] = [rules, bests[at], streaks[at]];
    if (!best && (isDaily || !streak)) return [];
    const name = isDaily && daily && !daily.only ? dailyName(daily) : screen.name;
    return [{
      game,
      mode,
      version,
      board: ranking!.board,
      by: ranking!.by,
      title: version === 1 ? name : `${name}, version ${version}`,
      best: best && { score: best.score, won: best.won ?? false, ms: best.ms, run: best.run },
      streak: streak && { length: streak.length, longest: streak.longest },
    }];
  });
}
