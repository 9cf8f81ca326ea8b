/**
 * Format 1 kept no index of attempts, so a player's ranked run of a daily that was stored in that
 * format has to be found another way.
 */
import { nameOf, type ScoreTable } from "../../engine/catalog.ts";
import { FIRST_DAILY } from "../../engine/contest.ts";
import type { Database, Entry } from "../kv/database.ts";
import { getBests, periods } from "../ranking/bests.ts";
import type { Player } from "../records/players.ts";
import type { RunRecord } from "../records/runs.ts";
import { getRunEntry } from "../runs/runs.ts";

/**
 * A player's counted try at a daily, if no attempt is stored for it. An unfinished one is their
 * latest run in that table, and a finished one is on that day's leaderboard.
 */
export async function findUnindexedTry(
  db: Database,
  player: Player,
  table: ScoreTable,
  day: string,
): Promise<Entry<RunRecord | null> | undefined> {
  if (table.id !== nameOf(FIRST_DAILY.ruleset) || !(table.id in player.latest)) return undefined;
  const latest = await getRunEntry(db, player.latest[table.id]);
  const purpose = latest.value?.purpose;
  if (purpose && "day" in purpose && purpose.day === day) return latest;
  const [best] = await getBests(db, player.id, [table.id], periods.day(day));
  return best ? getRunEntry(db, best.run) : undefined;
}
