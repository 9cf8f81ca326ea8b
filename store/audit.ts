/**
 * Compares the indexes of results, which are the leaderboards and the races' standings, with the runs
 * that they are made from. It works while people play: anything that looks wrong in the first,
 * batched reading is read again by itself before it is reported.
 */
import { isDeepStrictEqual } from "node:util";
import type { Catalog } from "../engine/catalog.ts";
import { keysOf } from "./census.ts";
import type { Database, Entry } from "./database.ts";
import { hashHex } from "./ids.ts";
import { keys } from "./keys.ts";
import { type Best, bestKey } from "./leaderboards.ts";
import { walkPlayers } from "./players.ts";
import type { RunRecord } from "./records.ts";
import { CONFLICT, untilSettled } from "./retry.ts";
import { updateRun, walkHistory } from "./runs.ts";
import { isBest } from "./score_sheet.ts";
import { type Difference, differencesOf, rebuildScores, sheetOf } from "./scores.ts";
import { type Entrant, entrantOf, freeSeat, writeSeat, writeSeatFreed } from "./seats.ts";
import { SortedGroups } from "./sorted_groups.ts";
import { Write } from "./write.ts";

export interface Fault {
  readonly text: string;
  /** Set if the runs say what should be there instead. */
  readonly repair?: () => Promise<unknown>;
}

function readBests(db: Database, player: string): Promise<Entry<Best>[]> {
  return Array.fromAsync(db.walk<Best>({ prefix: keys.best(player) }));
}

async function wrongBests(
  catalog: Catalog,
  stored: readonly Entry<Best>[],
  runs: AsyncIterable<RunRecord>,
): Promise<Difference[]> {
  return differencesOf(stored, await sheetOf(catalog, runs))
    .filter(({ stored, wanted }) => isBest((stored.value ?? wanted)!));
}

/** A reading counts only if the player's bests stood still while their runs were read. */
function confirmWrongBests(db: Database, catalog: Catalog, player: string): Promise<Difference[]> {
  return untilSettled(async () => {
    const stored = await readBests(db, player);
    const wrong = await wrongBests(catalog, stored, walkHistory(db, player));
    // The bests of a player who is being deleted go before their runs do.
    if (!(await db.get(keys.player(player))).value) return [];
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
 * Each best is stored twice: under its player, and in its board's order. To compare the two ranges in
 * constant memory, each copy flips the bits of its hash in one of 4,096 cells, chosen by its player's
 * id. Two copies cancel out, so only a cell that is not zero at the end needs a closer look.
 */
class Pairing {
  readonly #cells = new Map<string, number>();

  flip(entryKey: Deno.KvKey, { player, score }: Best): void {
    const [cell, hash] = [
      player.slice(0, 3),
      parseInt(hashHex(`${entryKey} ${player} ${score}`, 32), 16),
    ];
    this.#cells.set(cell, (this.#cells.get(cell) ?? 0) ^ hash);
  }

  get isEven(): boolean {
    return this.#cells.values().every((bits) => bits === 0);
  }

  isSuspect({ player }: Best): boolean {
    return Boolean(this.#cells.get(player.slice(0, 3)));
  }
}

/** Bests that have no entry in their board's order, and entries there that are nobody's best. */
async function* faultsOfOrder(db: Database, pairing: Pairing): AsyncGenerator<Fault> {
  for await (const { key, value } of db.walk<Best>({ prefix: keys.best() })) {
    if (!pairing.isSuspect(value)) continue;
    const [best, entry] = await db.getMany<Best>([key, keysOf(key, value).entry]);
    if (best.value?.run !== value.run || entry.value?.score === value.score) continue;
    yield {
      text: describe({ stored: { ...best, value: null }, wanted: value }),
      repair: () => db.commit(new Write().check(best).set(entry.key, value)),
    };
  }
  for await (const { key, value } of db.walk<Best>({ prefix: keys.rank() })) {
    if (!pairing.isSuspect(value)) continue;
    const owned = [false, true].map((apart) =>
      bestKey(value.player, String(key[2]), String(key[3]), apart)
    );
    const [entry, ...bests] = await db.getMany<Best>([key, ...owned]);
    const isOwned = bests.some((best) =>
      best.value && `${keysOf(best.key, best.value).entry}` === `${key}`
    );
    if (!entry.value || isOwned) continue;
    yield {
      text: describe({ stored: { ...entry, key: owned[0] }, wanted: null }),
      repair: () => db.commit(new Write().check(entry).delete(key)),
    };
  }
}

/** Every result that should be on a leaderboard and is not, and every one that is there wrongly. */
export async function* faultsOfBoards(
  db: Database,
  catalog: Catalog,
  onEntry: () => void,
): AsyncGenerator<Fault> {
  const runs = new SortedGroups(walkHistory(db), ({ owner }) => owner);
  const bests = new SortedGroups(
    db.walk<Best>({ prefix: keys.best() }),
    ({ key }) => String(key[1]),
  );
  const pairing = new Pairing();
  for await (const { value: { id } } of walkPlayers(db)) {
    const stored = await Array.fromAsync(bests.take(id));
    for (const { key, value } of stored) pairing.flip(keysOf(key, value).entry, value);
    if ((await wrongBests(catalog, stored, runs.take(id))).length === 0) continue;
    for (const difference of await confirmWrongBests(db, catalog, id)) {
      yield { text: describe(difference), repair: () => rebuildScores(db, catalog, id) };
    }
  }
  for await (const { key, value } of db.walk<Best>({ prefix: keys.rank() })) {
    pairing.flip(key, value);
    onEntry();
  }
  if (!pairing.isEven) yield* faultsOfOrder(db, pairing);
}

/** Of these runs, those in a race whose standings lack them, or say something else of them. */
export async function* faultsOfEntrants(
  db: Database,
  catalog: Catalog,
  records: readonly RunRecord[],
): AsyncGenerator<Fault> {
  const seated = records.filter(({ seat, run }) => seat && catalog.find(run));
  const seats = await db.getMany<Entrant>(
    seated.map(({ contest, seat }) => keys.seat(contest!.id, seat!.number)),
  );
  for (const [at, { id, contest, run }] of seated.entries()) {
    const { rules } = catalog.of(run);
    const agree = (entrant: unknown, record: RunRecord | null): boolean =>
      !record?.seat ||
      isDeepStrictEqual({ ...entrant as Entrant, ...entrantOf(rules, record) }, entrant);
    if (agree(seats[at].value, seated[at])) continue;
    const [seat, record] = await db.getMany<unknown>([seats[at].key, keys.run(id)]);
    if (agree(seat.value, record.value as RunRecord | null)) continue;
    const fault = seat.value ? "its standing is not the run's" : "it is missing from the standings";
    yield {
      text: `Run ${id}, in race ${contest!.id}: ${fault}.`,
      repair: () =>
        updateRun(db, id, async (record, write) => {
          await freeSeat(db, write, record);
          writeSeat(write, rules, null, record);
          return { ...record };
        }),
    };
  }
}

/** Entries in the standings of any race whose run has gone, or has left that race. */
export async function* faultsOfSeats(db: Database, onEntry: () => void): AsyncGenerator<Fault> {
  for await (const page of db.pages<Entrant>({ prefix: keys.seat() })) {
    const runs = await db.getMany<RunRecord>(page.map(({ value }) => keys.run(value.run)));
    for (const [at, { key, value, versionstamp }] of page.entries()) {
      onEntry();
      const record = runs[at].value;
      if (record?.seat && record.contest?.id === key[1]) continue;
      if ((await db.get(key)).versionstamp !== versionstamp) continue;
      yield {
        text: `Run ${value.run}, in race ${
          String(key[1])
        }: it is in the standings, but not in the race.`,
        repair: () =>
          db.commit(writeSeatFreed(new Write().check({ key, versionstamp }), key, value)),
      };
    }
  }
}
