/** Works out players' progress in puzzles again from their sets: for a restore, `verify` and `remove score`. */
import { isDeepStrictEqual } from "node:util";
import type { Fault } from "../../store/fault.ts";
import { BulkWriter } from "../../store/kv/bulk_writer.ts";
import { CONFLICT, untilSettled } from "../../store/kv/conflicts.ts";
import type { Entry } from "../../store/kv/database.ts";
import { groupsById, SortedGroups } from "../../store/kv/sorted_groups.ts";
import { Write } from "../../store/kv/write.ts";
import { walkPlayers } from "../../store/players/players.ts";
import { PLAYER } from "../../store/records/players.ts";
import { PUZZLE_PROGRESS, type PuzzleProgress } from "../../store/records/puzzles.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { walkHistory } from "../../store/runs/runs.ts";
import { isRatedSet } from "../purposes/rated_set.ts";
import type { GameStore } from "../services.ts";
import { progressAfter } from "./progress.ts";

/** A player's progress in one game as it is stored, and what it should be. Either may be null. */
interface Difference {
  readonly stored: Entry<PuzzleProgress | null>;
  readonly earned: PuzzleProgress | null;
}

/** Returns one player's progress in each game, given their runs, oldest first. */
async function progressFrom(
  { catalog }: GameStore,
  runs: AsyncIterable<RunRecord>,
): Promise<Map<string, PuzzleProgress>> {
  const byGame = new Map<string, PuzzleProgress>();
  for await (const record of runs) {
    const { run } = record;
    if (!isRatedSet(record) || !run.outcome || !catalog.find(run)) continue;
    byGame.set(
      run.game,
      progressAfter(byGame.get(run.game) ?? null, await catalog.load(run), record),
    );
  }
  return byGame;
}

/** Yields each player's id, with the progress that their sets earn. It reads every run once, in batches. */
async function* walkEarned(
  store: GameStore,
): AsyncGenerator<[string, Map<string, PuzzleProgress>]> {
  const runs = new SortedGroups(walkHistory(store.db), ({ owner }) => owner);
  for await (const { value: { id } } of walkPlayers(store.db)) {
    yield [id, await progressFrom(store, runs.take(id))];
  }
}

function differencesOf(
  player: string,
  entries: readonly Entry<PuzzleProgress>[],
  earned: ReadonlyMap<string, PuzzleProgress>,
): Difference[] {
  const stored = new Map(entries.map((entry) => [String(entry.key[2]), entry]));
  return [...new Set([...stored.keys(), ...earned.keys()])].map((game) => ({
    stored: stored.get(game) ??
      { key: PUZZLE_PROGRESS.key(player, game), value: null, versionstamp: null },
    earned: earned.get(game) ?? null,
  })).filter(({ stored, earned }) => !isDeepStrictEqual(stored.value, earned));
}

/** Checks one player alone. The answer is trusted only if they ended no set while their runs were read. */
function confirmDifferences(store: GameStore, player: string): Promise<Difference[]> {
  const { db } = store;
  const readStored = (): Promise<Entry<PuzzleProgress>[]> =>
    Array.fromAsync(db.walk({ prefix: PUZZLE_PROGRESS.key(player) }));
  return untilSettled(async () => {
    const stored = await readStored();
    const earned = await progressFrom(store, walkHistory(db, player));
    // A player who is being deleted loses their runs before their ratings, which is no fault.
    if (!(await db.get(PLAYER.key(player))).value) return [];
    if (!isDeepStrictEqual(await readStored(), stored)) return CONFLICT;
    return differencesOf(player, stored, earned);
  });
}

/** Replaces a player's stored progress with what their sets earn. */
export function rebuildProgress(store: GameStore, player: string): Promise<void> {
  return untilSettled(async () => {
    const differences = await confirmDifferences(store, player);
    if (differences.length === 0) return;
    const write = new Write();
    for (const { stored, earned } of differences) {
      if (earned) write.check(stored).set(stored.key, earned);
      else write.check(stored).delete(stored.key);
    }
    if (!await store.db.commit(write)) return CONFLICT;
  });
}

/** Writes every player's progress. It is for a restore, in which nobody else is writing. */
export async function writeAllProgress(
  store: GameStore,
  onPlayer: (count: number) => void,
): Promise<void> {
  const writer = new BulkWriter(store.db);
  let count = 0;
  for await (const [player, earned] of walkEarned(store)) {
    for (const [game, progress] of earned) {
      await writer.add(new Write().set(PUZZLE_PROGRESS.key(player, game), progress));
    }
    onPlayer(++count);
  }
  await writer.flush();
}

function describe({ stored: { key: [, player, game], value }, earned }: Difference): string {
  const run = (earned ?? value)?.history?.at(-1)?.run;
  const who = run ? `The player of run ${run}` : `Player ${String(player)}`;
  const where = `in ${String(game)} puzzles`;
  return value?.rating === earned?.rating
    ? `${who} has a record ${where} that their sets do not give, though its rating is right.`
    : `${who} has ${value ? `a rating of ${value.rating}` : "no rating"} ${where}, ` +
      `but their sets give ${earned?.rating ?? "none"}.`;
}

/** Yields a fault for each record of progress that is missing, or is not what its player's sets earn. */
export async function* faultsOfRatings(store: GameStore): AsyncGenerator<Fault> {
  const records = groupsById<PuzzleProgress>(store.db, PUZZLE_PROGRESS);
  for await (const [player, earned] of walkEarned(store)) {
    const stored = await Array.fromAsync(records.take(player));
    if (differencesOf(player, stored, earned).length === 0) continue;
    for (const difference of await confirmDifferences(store, player)) {
      yield { text: describe(difference), repair: () => rebuildProgress(store, player) };
    }
  }
}
