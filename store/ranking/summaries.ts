/**
 * The summary of a rank list, with which finding a rank or a histogram takes a dozen reads, however
 * long the list is.
 *
 * A player who sets a new best does not touch the summary, so players never conflict over it. They
 * write a small change record beside it. A reader gets the summary and the waiting changes in one
 * call, and applies the changes in memory. Once a dozen are waiting, it stores the result and
 * deletes them.
 *
 * A summary is only a cache. One that is missing is built again from the rank list.
 */
import { newId } from "../ids.ts";
import { type Database, type Entry, LIST_LIMIT } from "../kv/database.ts";
import { Write } from "../kv/write.ts";
import type { Key } from "../records/kind.ts";
import {
  type Best,
  RANK,
  type RankList,
  SUMMARY,
  type Summary,
  type SummaryChange,
  type SummaryItem,
} from "../records/ranking.ts";

/** A rank is exact for this many of the best results. For the rest it is a percentile. */
export const EXACT_RANKS = 1_000;

/**
 * The summary keeps a few more places than that, so that deleting one of the best results does not
 * mean building the summary again.
 */
const KEPT_PLACES = EXACT_RANKS + 100;

/** The summary is stored again once this many changes are waiting. */
const MAX_WAITING_CHANGES = 12;

const EMPTY: Summary = { top: [], histogram: [] };

type TopPlace = Summary["top"][number];

function byTopPlace([rankValue, at]: TopPlace, [otherRankValue, otherAt]: TopPlace): number {
  return otherRankValue - rankValue || at - otherAt;
}

/** How many entries a summary counts. */
export function sizeOf({ histogram }: Summary): number {
  return histogram.reduce((sum, [, count]) => sum + count, 0);
}

function withChanges(summary: Summary, changes: Iterable<SummaryChange>): Summary {
  const [top, counts] = [[...summary.top], new Map(summary.histogram)];
  let size = sizeOf(summary);
  for (const { removed, added } of changes) {
    if (removed) {
      const at = top.findIndex(([rankValue, at]) =>
        rankValue === removed.rankValue && at === removed.at
      );
      if (at >= 0) top.splice(at, 1);
      counts.set(removed.band, (counts.get(removed.band) ?? 0) - 1);
      size--;
    }
    if (added) {
      const place: TopPlace = [added.rankValue, added.at];
      const at = top.findLastIndex((other) => byTopPlace(other, place) <= 0) + 1;
      // `top` may leave out entries below its last one, so an entry that far down has no known
      // position.
      if (at < top.length || top.length === size) top.splice(at, 0, place);
      top.length = Math.min(top.length, KEPT_PLACES);
      counts.set(added.band, (counts.get(added.band) ?? 0) + 1);
      size++;
    }
  }
  return { top, histogram: [...counts].filter(([, count]) => count > 0).sort(([a], [b]) => b - a) };
}

/** A summary's record and its waiting changes, oldest first, as they stood at one instant. */
interface Reading {
  readonly stored: Entry<Summary | null>;
  readonly changes: readonly Entry<SummaryChange>[];
  /** False if there were more changes than one call can read. */
  readonly isComplete: boolean;
}

async function read(db: Database, list: RankList): Promise<Reading> {
  const entries = await db.list({ prefix: SUMMARY.key(...list) }, LIST_LIMIT);
  const isComplete = entries.length < LIST_LIMIT;
  const stored = entries[0]?.key.at(-1) === ""
    ? entries.shift() as Entry<Summary>
    : { key: SUMMARY.key(...list, "") as Key<Summary>, value: null, versionstamp: null };
  entries.sort((a, b) => a.versionstamp! < b.versionstamp! ? -1 : 1);
  return { stored, changes: entries as Entry<SummaryChange>[], isComplete };
}

/**
 * Adds the storing of a summary to a write. The write succeeds only if nobody else has stored one
 * since `reading`.
 */
function writeSummary(write: Write, { stored, changes }: Reading, summary: Summary): Write {
  write.check(stored);
  for (const { key } of changes) write.delete(key);
  return sizeOf(summary) > 0 ? write.set(stored.key, summary) : write.delete(stored.key);
}

/** Builds a summary by reading the whole rank list, which people may be changing meanwhile. */
async function build(db: Database, list: RankList, { stored }: Reading): Promise<Summary> {
  const items = new Map<string, SummaryItem>();
  for await (
    const { value: { rankValue, at, run, band } } of db.walk({ prefix: RANK.key(...list) })
  ) {
    items.set(run, { rankValue, at, run, band });
  }
  // The walk may or may not have seen each waiting change. Applying them to a map is right either
  // way.
  const reading = { ...await read(db, list), stored };
  for (const { value: { removed, added } } of reading.changes) {
    if (removed) items.delete(removed.run);
    if (added) items.set(added.run, added);
  }
  const summary = withChanges(EMPTY, items.values().map((added) => ({ added })));
  const hasAnything = items.size > 0 || reading.changes.length > 0 || stored.value !== null;
  if (hasAnything && reading.isComplete) {
    await db.commit(writeSummary(new Write(), reading, summary));
  }
  return summary;
}

/** A rank list's summary as of now. */
export async function readSummary(db: Database, list: RankList): Promise<Summary> {
  const reading = await read(db, list);
  if (!reading.isComplete) {
    await db.clear(SUMMARY.key(...list));
    return readSummary(db, list);
  }
  if (!reading.stored.value) return build(db, list, reading);
  const summary = withChanges(reading.stored.value, reading.changes.map(({ value }) => value));
  if (summary.top.length < Math.min(EXACT_RANKS, sizeOf(summary))) return build(db, list, reading);
  if (reading.changes.length >= MAX_WAITING_CHANGES) {
    await db.commit(writeSummary(new Write(), reading, summary));
  }
  return summary;
}

function itemOf({ rankValue, at, run, band }: Best): SummaryItem {
  return { rankValue, at, run, band };
}

/**
 * Adds the record of a new best to the write that stores it. That write must have a check, so that
 * it is committed only once.
 */
export function writeSummaryChange(
  db: Database,
  write: Write,
  list: RankList,
  old: Best | null,
  best: Best,
): void {
  write.set(SUMMARY.key(...list, newId()), {
    ...old && { removed: itemOf(old) },
    added: itemOf(best),
  });
  write.followWith(() => readSummary(db, list));
}

/**
 * Takes a best out of the summary, in the write that deletes it. This changes the summary itself,
 * and merges the waiting changes, since they name runs and must not outlive a player who is being
 * deleted.
 */
export async function writeSummaryRemoval(
  db: Database,
  write: Write,
  list: RankList,
  best: Best,
): Promise<void> {
  await readSummary(db, list);
  const reading = await read(db, list);
  const changes = [...reading.changes.map(({ value }) => value), { removed: itemOf(best) }];
  writeSummary(
    write,
    reading,
    reading.stored.value ? withChanges(reading.stored.value, changes) : EMPTY,
  );
}

/** Builds any summary that a long rank list lacks, so that no player's request has to. */
export async function buildMissingSummaries(db: Database): Promise<void> {
  let [current, length] = ["", 0];
  for await (const { key } of db.walk({ prefix: RANK.key() })) {
    const list = key.slice(1, 4) as unknown as RankList;
    if (list.join() !== current) [current, length] = [list.join(), 0];
    if (++length === MAX_WAITING_CHANGES) await readSummary(db, list);
  }
}

/**
 * A place among the first thousand. Beyond them, the percentage of all entries that are at least as
 * good.
 */
export type Rank = { readonly place: number } | { readonly percentile: number };

/** A best's rank on a leaderboard that merges these rank lists. */
export function rankOf({ rankValue, at, band }: Best, summaries: readonly Summary[]): Rank {
  const ahead = summaries.flatMap(({ top }) => top).filter((place) =>
    byTopPlace(place, [rankValue, at]) < 0
  );
  if (ahead.length < EXACT_RANKS) return { place: ahead.length + 1 };
  // The whole of the entry's own band counts as ahead of it, so a percentile is never better than
  // the true one.
  const histogram = summaries.flatMap(({ histogram }) => histogram);
  const asGood = sizeOf({ top: [], histogram: histogram.filter(([other]) => other >= band) });
  return { percentile: Math.ceil(100 * asGood / sizeOf({ top: [], histogram })) };
}
