/** Starting, resuming and finding runs. */
import { dayOf } from "../engine/calendar.ts";
import type { Game } from "../engine/game.ts";
import { startRun } from "../engine/run.ts";
import { getBests, periods } from "./boards.ts";
import { getDailySeed } from "./daily.ts";
import type { Database, Entry } from "./database.ts";
import { isRunId, newRunId, newSecret } from "./ids.ts";
import { keys } from "./keys.ts";
import { writeLive } from "./live.ts";
import { writeCheckpoints } from "./past.ts";
import { getVisitorEntry, type Player, type Visitor } from "./players.ts";
import { DAILY_TABLE, isRanked, type RunRecord, tableOf } from "./records.ts";
import { CONFLICT, untilSettled } from "./retry.ts";
import { Write } from "./write.ts";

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

export async function getRuns(db: Database, ids: readonly string[]): Promise<RunRecord[]> {
  const entries = await db.getMany<RunRecord>(ids.map((id) => keys.run(id)));
  return entries.flatMap(({ value }) => value ?? []);
}

/** Adds the index entries by which a run is found. */
export function writeRunIndexes(write: Write, record: RunRecord): void {
  write.set(keys.history(record.owner, record.nth), { run: record.id });
  writeLive(write, null, record);
  if (record.day && record.ranked) {
    write.set(keys.attempt(record.owner, tableOf(record.run), record.day), { run: record.id });
  }
}

/**
 * Whether a player has had their ranked run of a day. Days are looked up, not compared, since a
 * clock that was once wrong leaves them out of order. The first release kept no attempts.
 */
async function hasAttempted(db: Database, player: Player, day: string): Promise<boolean> {
  if (player.latest[DAILY_TABLE]?.day === day) return true;
  const [attempt, [best]] = await Promise.all([
    db.get(keys.attempt(player.id, DAILY_TABLE, day)),
    getBests(db, player.id, [DAILY_TABLE], periods.day(day)),
  ]);
  return attempt.value !== null || best !== null;
}

function isResumable(record: RunRecord, now: number): boolean {
  return !record.run.outcome && isRanked(record, now) && (record.day ?? "") <= dayOf(now);
}

/**
 * Starts a run, or resumes the unfinished ranked one. A new player is stored with their first.
 * `permit` is called once before a run is started, and throws to forbid that.
 */
export function openRun(
  db: Database,
  visitor: Visitor,
  order: Order,
  now: number,
  permit: () => void,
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

    const playerEntry = await getVisitorEntry(db, visitor);
    const player = playerEntry.value;
    const latest = chosen ? undefined : player.latest[table];
    const open = latest && await getRunEntry(db, latest.run);
    if (open?.value && isResumable(open.value, now)) {
      return { entry: { ...open, value: open.value }, resumed: true };
    }

    if (!tried) permit();
    const seed = day ? await getDailySeed(db, day) : order.seed ?? newSecret();
    const record: RunRecord = {
      id,
      owner: player.id,
      bot: player.bot,
      nth: player.runs + 1,
      ranked: !chosen && (day === null || !await hasAttempted(db, player, day)),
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
      : CONFLICT;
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
