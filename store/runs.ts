/** Starting, resuming and finding runs. */
import { dayOf } from "../engine/calendar.ts";
import type { Game } from "../engine/game.ts";
import { startRun } from "../engine/run.ts";
import { getDailySeed } from "./daily.ts";
import { type Database, type Entry, untilSettled, Write } from "./database.ts";
import { isRunId, newRunId, newSecret } from "./ids.ts";
import { keys } from "./keys.ts";
import { listLiveIds, writeLive } from "./live.ts";
import { writeCheckpoints } from "./past.ts";
import { getPlayerEntry, getPlayers, type Player } from "./players.ts";
import { DAILY_TABLE, isRanked, type RunRecord, tableOf } from "./records.ts";

/** The run that a player asks for. A chosen seed, or a daily of a chosen day, is practice. */
export interface Order {
  readonly game: Game;
  readonly mode: string;
  readonly seed?: string;
  readonly day?: string;
}

export function getRunEntry(db: Database, id: string): Promise<Entry<RunRecord | null>> {
  if (isRunId(id)) return db.get<RunRecord>(keys.run(id));
  return Promise.resolve({ key: keys.run(), value: null, versionstamp: null });
}

export async function getRun(db: Database, id: string): Promise<RunRecord | null> {
  return (await getRunEntry(db, id)).value;
}

async function getRuns(db: Database, ids: readonly string[]): Promise<RunRecord[]> {
  const entries = await db.getMany<RunRecord>(ids.map((id) => keys.run(id)));
  return entries.flatMap(({ value }) => value ?? []);
}

/** Adds the index entries by which a run is found. */
export function writeRunIndexes(write: Write, record: RunRecord): void {
  write.set(keys.history(record.owner, record.nth), { run: record.id });
  writeLive(write, null, record);
}

/** Starts a run, or resumes the unfinished ranked one. A new player is stored with their first. */
export function openRun(
  db: Database,
  asker: Player,
  order: Order,
  now: number,
): Promise<{ entry: Entry<RunRecord>; resumed: boolean }> {
  const { game, mode } = order;
  const table = tableOf({ game: game.id, mode });
  const day = table === DAILY_TABLE ? order.day ?? dayOf(now) : null;
  const chosen = order.seed !== undefined || order.day !== undefined;
  const id = newRunId();
  let tried = false;

  return untilSettled(async () => {
    const own = tried ? await getRunEntry(db, id) : undefined;
    if (own?.value) return { entry: { ...own, value: own.value }, resumed: false };

    const playerEntry = await getPlayerEntry(db, asker.id);
    const player = playerEntry.value ?? asker;
    const latest = chosen ? undefined : player.latest[table];
    const open = latest && await getRunEntry(db, latest.run);
    if (open?.value && !open.value.run.outcome && isRanked(open.value, now)) {
      return { entry: { ...open, value: open.value }, resumed: true };
    }

    const seed = day ? await getDailySeed(db, day) : order.seed ?? newSecret();
    const record: RunRecord = {
      id,
      owner: player.id,
      bot: player.bot,
      nth: player.runs + 1,
      ranked: !chosen && (day === null || day > (latest?.day ?? "")),
      day,
      activeAt: now,
      run: startRun({ game: game.id, mode, version: game.version, seed }),
      tail: "",
      last: null,
    };
    const key = keys.run(id);
    const write = new Write().check(playerEntry).check({ key, versionstamp: null }).set(key, record)
      .set(playerEntry.key, {
        ...player,
        runs: record.nth,
        latest: record.ranked ? { ...player.latest, [table]: { run: id, day } } : player.latest,
      });
    writeCheckpoints(write, id, record.run);
    writeRunIndexes(write, record);
    tried = true;
    const versionstamp = await db.commit(write);
    return versionstamp
      ? { entry: { key, value: record, versionstamp }, resumed: false }
      : undefined;
  });
}

/** A page of a player's runs, latest first. `before` is the `nth` that the page starts below. */
export async function listHistory(
  db: Database,
  player: string,
  limit: number,
  before = Infinity,
): Promise<RunRecord[]> {
  const selector = { prefix: keys.history(player), end: keys.history(player, before) };
  const index = await db.list<{ run: string }>(selector, limit, true);
  return getRuns(db, index.map(({ value }) => value.run));
}

/** Every run of a player, oldest first. */
export async function* walkHistory(db: Database, player: string): AsyncGenerator<RunRecord> {
  for await (const page of db.pages<{ run: string }>({ prefix: keys.history(player) })) {
    yield* await getRuns(db, page.map(({ value }) => value.run));
  }
}

/** Every run in the database. */
export async function* walkRuns(db: Database): AsyncGenerator<Entry<RunRecord>> {
  for await (const page of db.pages<RunRecord>({ prefix: keys.run() })) yield* page;
}

/** A player's unfinished runs: the ranked ones, and any among their latest few. Latest first. */
export async function listUnfinished(db: Database, player: Player): Promise<RunRecord[]> {
  const lists = await Promise.all([
    getRuns(db, Object.values(player.latest).map(({ run }) => run)),
    listHistory(db, player.id, 5),
  ]);
  const unique = new Map(lists.flat().map((record) => [record.id, record]));
  return [...unique.values()].filter(({ run }) => !run.outcome)
    .sort((a, b) => b.activeAt - a.activeAt);
}

/** Runs in play, latest first, without those of players who keep theirs off the list. */
export async function listLive(
  db: Database,
  now: number,
): Promise<{ record: RunRecord; player: Player }[]> {
  const records = await getRuns(db, await listLiveIds(db, now));
  const players = await getPlayers(db, records.map(({ owner }) => owner));
  return records
    .flatMap((record, at) => players[at]?.unlisted === false ? { record, player: players[at] } : [])
    .sort((a, b) => b.record.activeAt - a.record.activeAt);
}
