/** Reads a player's latest times in each mode that charts them, at a cost that their history does not raise. */
import { dayOf } from "../../engine/calendar.ts";
import { nameOf } from "../../engine/catalog.ts";
import { Write } from "../../store/kv/write.ts";
import { PLAYER } from "../../store/records/players.ts";
import { HISTORY, TREND, TREND_BACKFILL } from "../../store/records/runs.ts";
import { hasTimes } from "../../store/runs/move_times.ts";
import { getRuns } from "../../store/runs/runs.ts";
import type { ModeTrend, Trends } from "../../views/progress/trends.tsx";
import { trendResultOf, writeTrendEntry } from "../runs/trend_index.ts";
import type { Services } from "../services.ts";

const TREND_RUNS = 30;

/** How many runs of an earlier release one request looks through. */
export const BACKFILL_RUNS = 500;

/** Whether any of a player's runs may have ended before there was an index. Such runs have no times. */
async function mayHaveOldRuns({ db }: Services, player: string): Promise<boolean> {
  const first = await db.list({ prefix: HISTORY.key(player) }, 1);
  const [oldest] = await getRuns(db, first.map(({ value }) => value.run));
  return first.length > 0 && !(oldest && hasTimes(oldest));
}

/**
 * Adds the next stretch of a player's old runs to the index, and returns whether that is now whole.
 * It can be repeated, or run twice at once, since it only ever writes the same entries.
 */
async function backfill(services: Services, player: string): Promise<boolean> {
  const { db, catalog } = services;
  const before = (await db.get(TREND_BACKFILL.key(player))).value?.before ?? Infinity;
  if (before === 0 || !await mayHaveOldRuns(services, player)) return true;

  const range = { prefix: HISTORY.key(player), end: HISTORY.key(player, before) };
  const [playerEntry, page] = await Promise.all([
    db.get(PLAYER.key(player)),
    db.list(range, BACKFILL_RUNS, true),
  ]);
  if (!playerEntry.value) return true;
  const write = new Write();
  for (const record of await getRuns(db, page.map(({ value }) => value.run))) {
    if (!catalog.find(record.run)?.trend) continue;
    writeTrendEntry(write, await catalog.load(record.run), record);
  }
  const next = page.length < BACKFILL_RUNS ? 0 : Number(page[page.length - 1].key.at(-1));
  write.set(TREND_BACKFILL.key(player), { before: next });
  // The check keeps this from leaving records behind if the player is being deleted.
  return await db.commit(write.check(playerEntry)) !== undefined && next === 0;
}

export async function readTrends(services: Services, player: string): Promise<Trends> {
  const { db, catalog } = services;
  const isWhole = await backfill(services, player);
  const modes = catalog.current.map(async ({ rules, screen, trend }): Promise<ModeTrend[]> => {
    if (!trend) return [];
    const entries = await db.list({ prefix: TREND.key(player, nameOf(rules)) }, TREND_RUNS, true);
    if (entries.length === 0) return [];
    const [edition, records] = await Promise.all([
      catalog.load(rules),
      getRuns(db, entries.toReversed().map(({ value }) => value.run)),
    ]);
    const runs = records.flatMap((record) => {
      const result = trendResultOf(edition, record);
      return result ? [{ id: record.id, day: dayOf(record.activeAt), ...result }] : [];
    });
    return runs.length > 0 ? [{ ...trend, title: screen.name, runs }] : [];
  });
  return { modes: (await Promise.all(modes)).flat(), isWhole };
}
