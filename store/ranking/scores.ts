/** Keeps a player's stored bests and streaks in step with their runs. */
import { BulkWriter } from "../kv/bulk_writer.ts";
import { CONFLICT, untilSettled } from "../kv/conflicts.ts";
import type { Database, Entry } from "../kv/database.ts";
import { SortedGroups } from "../kv/sorted_groups.ts";
import { Write } from "../kv/write.ts";
import { walkPlayers } from "../players/players.ts";
import { BEST, type Best, STREAK } from "../records/ranking.ts";
import type { RunRecord } from "../records/runs.ts";
import { walkHistory } from "../runs/runs.ts";
import { replaceBest, writeBest } from "./bests.ts";
import { isBest, type Score, type ScoredResult, scoreKeysOf, ScoreSheet } from "./score_sheet.ts";
import { streakLinkKey } from "./streaks.ts";
import { buildMissingSummaries } from "./summaries.ts";

/**
 * Returns a run's result as it counts in a score table, if it has one. That depends on the run's
 * purpose.
 */
export type ResultOf = (record: RunRecord) => ScoredResult | undefined;

type ScoreValue = Score["value"];

/** A best or a streak as it is stored, and what it should be instead. Either value may be null. */
export interface Difference {
  readonly stored: Entry<ScoreValue | null>;
  readonly wanted: ScoreValue | null;
}

function isSame(a: ScoreValue | null, b: ScoreValue | null): boolean {
  if (!a || !b || a.run !== b.run) return a === b;
  if (isBest(a) && isBest(b)) {
    return a.rankValue === b.rankValue && a.score === b.score && a.bot === b.bot;
  }
  return !isBest(a) && !isBest(b) && a.length === b.length && a.longest === b.longest &&
    a.inWeek === b.inWeek;
}

/** Every way in which the stored scores differ from those in a `ScoreSheet`. */
export function differencesOf(
  stored: readonly Entry<ScoreValue | null>[],
  sheet: ScoreSheet,
): Difference[] {
  const storedKeys = new Set(stored.map(({ key }) => key.join()));
  const missing = sheet.all.filter(({ key }) => !storedKeys.has(key.join()))
    .map(({ key }) => ({ key, value: null, versionstamp: null }));
  return [...stored, ...missing].map((entry) => ({
    stored: entry,
    wanted: sheet.get<ScoreValue>(entry.key),
  }))
    .filter(({ stored, wanted }) => !isSame(stored.value, wanted));
}

async function writeDifference(
  db: Database,
  write: Write,
  { stored, wanted }: Difference,
): Promise<Write> {
  if (stored.key[0] === BEST.name) {
    await replaceBest(db, write, stored as Entry<Best | null>, wanted as Best | null);
    return write;
  }
  return wanted
    ? write.check(stored).set(stored.key, wanted)
    : write.check(stored).delete(stored.key);
}

/** Adds a result's effect on its player's bests and streak to the write that stores its run. */
export async function writeResult(db: Database, write: Write, result: ScoredResult): Promise<void> {
  const { streak, bests } = scoreKeysOf(result);
  const stored = await db.getMany<ScoreValue>(streak ? [streak, ...bests] : bests);
  const sheet = new ScoreSheet(stored.flatMap(({ key, value }) => value ? { key, value } : []));
  const link = sheet.add(result);
  if (link) write.set(streakLinkKey(result.record.id), link);
  for (const difference of differencesOf(stored, sheet)) {
    await writeDifference(db, write, difference);
  }
}

/**
 * Works out one player's bests and streaks from their runs, which must come oldest first. If
 * `links` is given, each run's place in its streak is added to it.
 */
export async function sheetOf(
  runs: AsyncIterable<RunRecord>,
  resultOf: ResultOf,
  links?: BulkWriter,
): Promise<ScoreSheet> {
  const sheet = new ScoreSheet();
  for await (const record of runs) {
    const result = resultOf(record);
    const link = result && sheet.add(result);
    if (link) await links?.add(new Write().set(streakLinkKey(record.id), link));
  }
  return sheet;
}

/** Changes a player's stored scores to what `makeSheet` gives, one commit for each that differs. */
function replaceScores(
  db: Database,
  player: string,
  makeSheet: () => Promise<ScoreSheet>,
): Promise<void> {
  return untilSettled(async () => {
    const lists = [BEST, STREAK].map((kind) =>
      Array.fromAsync(db.walk<ScoreValue>({ prefix: kind.key(player) }))
    );
    const stored = (await Promise.all(lists)).flat();
    const differences = differencesOf(stored, await makeSheet());
    for (const difference of differences) {
      await db.commit(await writeDifference(db, new Write(), difference));
    }
    // The player may have finished a run meanwhile, so the work is done only once a pass finds nothing.
    if (differences.length > 0) return CONFLICT;
  });
}

/**
 * Works out a player's bests and streaks again from their runs. If this is interrupted, the player
 * is still on every leaderboard.
 */
export function rebuildScores(db: Database, player: string, resultOf: ResultOf): Promise<void> {
  return replaceScores(db, player, async () => {
    const links = new BulkWriter(db);
    const sheet = await sheetOf(walkHistory(db, player), resultOf, links);
    await links.flush();
    return sheet;
  });
}

/** Takes a player off every leaderboard, and forgets their streaks. */
export function clearScores(db: Database, player: string): Promise<void> {
  return replaceScores(db, player, () => Promise.resolve(new ScoreSheet()));
}

/** Writes every player's scores from their runs. It is for a restore, in which nobody else is writing. */
export async function writeAllScores(
  db: Database,
  resultOf: ResultOf,
  onPlayer: (count: number) => void,
): Promise<void> {
  const writer = new BulkWriter(db);
  const runs = new SortedGroups(walkHistory(db), ({ owner }) => owner);
  let count = 0;
  for await (const { value: player } of walkPlayers(db)) {
    for (const { key, value } of (await sheetOf(runs.take(player.id), resultOf, writer)).all) {
      const write = new Write();
      if (isBest(value)) writeBest(write, key, value);
      else write.set(key, value);
      await writer.add(write);
    }
    onPlayer(++count);
  }
  await writer.flush();
  await buildMissingSummaries(db);
}
