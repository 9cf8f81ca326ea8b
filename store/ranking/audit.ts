/**
 * Compares the leaderboards with the runs that they are made from. People may be playing meanwhile,
 * so anything that looks wrong in the first, batched pass is read again by itself before it is
 * reported.
 */
import { isDeepStrictEqual } from "node:util";
import type { Fault } from "../fault.ts";
import { hashHex } from "../ids.ts";
import { CONFLICT, untilSettled } from "../kv/conflicts.ts";
import type { Database, Entry } from "../kv/database.ts";
import { groupsById, SortedGroups } from "../kv/sorted_groups.ts";
import { Write } from "../kv/write.ts";
import { walkPlayers } from "../players/players.ts";
import type { Key } from "../records/kind.ts";
import { PLAYER } from "../records/players.ts";
import { BEST, type Best, RANK, SUMMARY } from "../records/ranking.ts";
import type { RunRecord } from "../records/runs.ts";
import { walkHistory } from "../runs/runs.ts";
import { bestKey, rankKey, rankListOf } from "./bests.ts";
import { isBest } from "./score_sheet.ts";
import { type Difference, differencesOf, rebuildScores, type ResultOf, sheetOf } from "./scores.ts";

function rankKeyOf(key: Deno.KvKey, best: Best): Key<Best> {
  return rankKey(rankListOf(key, best), best);
}

function readBests(db: Database, player: string): Promise<Entry<Best>[]> {
  return Array.fromAsync(db.walk<Best>({ prefix: BEST.key(player) }));
}

/** Returns the differences between a player's stored bests and the bests that their runs earn. */
async function wrongBests(
  resultOf: ResultOf,
  stored: readonly Entry<Best>[],
  runs: AsyncIterable<RunRecord>,
): Promise<Difference[]> {
  return differencesOf(stored, await sheetOf(runs, resultOf))
    .filter(({ stored, wanted }) => isBest((stored.value ?? wanted)!));
}

/** Checks one player again. The answer is trusted only if their bests did not change while their runs were read. */
function confirmWrongBests(
  db: Database,
  resultOf: ResultOf,
  player: string,
): Promise<Difference[]> {
  return untilSettled(async () => {
    const stored = await readBests(db, player);
    const wrong = await wrongBests(resultOf, stored, walkHistory(db, player));
    // A player who is being deleted loses their bests before their runs, which is no fault.
    if (!(await db.get(PLAYER.key(player))).value) return [];
    return isDeepStrictEqual(await readBests(db, player), stored) ? wrong : CONFLICT;
  });
}

function describe({ stored: { key: [, , table, period], value }, wanted }: Difference): string {
  const [listed, earned] = [value, wanted] as (Best | null)[];
  const board = `${String(table)} (${String(period)})`;
  if (!listed) return `Run ${earned!.run}, with ${earned!.score}, is missing from ${board}.`;
  const truth = !earned
    ? "its player's runs earn no place there"
    : earned.score !== listed.score
    ? `its player's runs give ${earned.score}`
    : earned.run !== listed.run
    ? `its player's best is run ${earned.run}`
    : "the run has another time";
  return `Run ${listed.run} is listed with ${listed.score} on ${board}, but ${truth}.`;
}

/**
 * Each best is stored twice: under its player, and in its rank list. This class compares the two
 * sets in constant memory. Every copy's hash is XORed into one of 4,096 checksums, chosen by its
 * player's id. Matching copies cancel out, so only a checksum that ends up non-zero needs a closer
 * look.
 */
class CopyChecksums {
  readonly #cells = new Map<string, number>();

  add(entryKey: Deno.KvKey, { player, score }: Best): void {
    const [cell, hash] = [
      player.slice(0, 3),
      parseInt(hashHex(`${entryKey} ${player} ${score}`, 32), 16),
    ];
    this.#cells.set(cell, (this.#cells.get(cell) ?? 0) ^ hash);
  }

  get allMatch(): boolean {
    return this.#cells.values().every((bits) => bits === 0);
  }

  isSuspect({ player }: Best): boolean {
    return Boolean(this.#cells.get(player.slice(0, 3)));
  }
}

/** Commits a change to one entry of a rank list, and discards the list's summary, which is then built again. */
async function repairRankList(db: Database, entryKey: Deno.KvKey, write: Write): Promise<void> {
  await db.commit(write);
  await db.clear([SUMMARY.name, ...entryKey.slice(1, 4)]);
}

/**
 * Yields a fault for each best that is missing from its rank list, and each entry there that is
 * nobody's best.
 */
async function* faultsOfRankLists(db: Database, checksums: CopyChecksums): AsyncGenerator<Fault> {
  for await (const { key, value } of db.walk<Best>({ prefix: BEST.key() })) {
    if (!checksums.isSuspect(value)) continue;
    const [best, entry] = await db.getMany<Best>([key, rankKeyOf(key, value)]);
    if (best.value?.run !== value.run || entry.value?.score === value.score) continue;
    yield {
      text: describe({ stored: { ...best, value: null }, wanted: value }),
      repair: () => repairRankList(db, entry.key, new Write().check(best).set(entry.key, value)),
    };
  }
  for await (const { key, value } of db.walk<Best>({ prefix: RANK.key() })) {
    if (!checksums.isSuspect(value)) continue;
    const owned = [false, true].map((suspected) =>
      bestKey(value.player, String(key[2]), String(key[3]), suspected)
    );
    const [entry, ...bests] = await db.getMany<Best>([key, ...owned]);
    const isOwned = bests.some((best) =>
      best.value && `${rankKeyOf(best.key, best.value)}` === `${key}`
    );
    if (!entry.value || isOwned) continue;
    yield {
      text: describe({ stored: { ...entry, key: owned[0] }, wanted: null }),
      repair: () => repairRankList(db, key, new Write().check(entry).delete(key)),
    };
  }
}

/** Yields a fault for each result that is missing from a leaderboard, or is there wrongly. */
export async function* faultsOfLeaderboards(
  db: Database,
  resultOf: ResultOf,
  onEntry: () => void,
): AsyncGenerator<Fault> {
  const runs = new SortedGroups(walkHistory(db), ({ owner }) => owner);
  const bests = groupsById<Best>(db, BEST);
  const checksums = new CopyChecksums();
  for await (const { value: { id } } of walkPlayers(db)) {
    const stored = await Array.fromAsync(bests.take(id));
    for (const { key, value } of stored) checksums.add(rankKeyOf(key, value), value);
    if ((await wrongBests(resultOf, stored, runs.take(id))).length === 0) continue;
    for (const difference of await confirmWrongBests(db, resultOf, id)) {
      yield { text: describe(difference), repair: () => rebuildScores(db, id, resultOf) };
    }
  }
  for await (const { key, value } of db.walk<Best>({ prefix: RANK.key() })) {
    checksums.add(key, value);
    onEntry();
  }
  if (!checksums.allMatch) yield* faultsOfRankLists(db, checksums);
}
