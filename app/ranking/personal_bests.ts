/** A player's best result and streak in each score table, for their own page and their download. */
import { getBests, periods } from "../../store/ranking/bests.ts";
import type { PersonalBest } from "../../views/pages/me.tsx";
import { dailyName } from "../../views/screen.ts";
import type { Services } from "../services.ts";
import { readStreaks } from "./current_streaks.ts";

/** Returns a row for every score table in which the player has a best, or a streak of wins. */
export async function readPersonalBests(
  services: Services,
  player: string,
): Promise<PersonalBest[]> {
  const { catalog, db } = services;
  const tables = catalog.leaderboards.flatMap(({ tables }) => tables);
  const [bests, streaks] = await Promise.all([
    getBests(db, player, tables.map(({ id }) => id), periods.all),
    readStreaks(services, player, tables),
  ]);
  return tables.flatMap(
    ({ edition: { rules, screen, daily }, isDaily, ranking }, at): PersonalBest[] => {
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
        best: best &&
          {
            score: best.score,
            won: best.won ?? false,
            ms: best.ms,
            scoreFirst: best.scoreFirst,
            run: best.run,
          },
        streak: streak && { length: streak.length, longest: streak.longest },
      }];
    },
  );
}
