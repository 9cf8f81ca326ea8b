/** Checks every ranked or raced run against its own moves, and every listed result against its runs. */
import { isDeepStrictEqual } from "node:util";
import { type Catalog, isTimed } from "../engine/catalog.ts";
import type { Race } from "../engine/contest.ts";
import { meritOf } from "../engine/merit.ts";
import { factsOf, replay } from "../engine/replay.ts";
import { startRun } from "../engine/run.ts";
import { reasonOf } from "../setup/errors.ts";
import { type Best, walkLeaderboards } from "../store/leaderboards.ts";
import type { Database } from "../store/database.ts";
import { readLog } from "../store/past.ts";
import { walkRaces } from "../store/races.ts";
import { finishOfRun, isTooFast, type RunRecord } from "../store/records.ts";
import { getRun, walkRuns } from "../store/runs.ts";
import { tableOfRun } from "../store/scores.ts";
import { entrantOf, listSeats, rereadSeat } from "../store/seats.ts";
import { getStreakLink } from "../store/streaks.ts";
import { Unavailable } from "../store/unavailable.ts";
import type { Progress } from "./progress.ts";

/** What is wrong with a run, if replaying its seed and log does not give what is stored. */
export async function faultOfRun(
  db: Database,
  catalog: Catalog,
  record: RunRecord,
): Promise<string | undefined> {
  try {
    const { rules } = catalog.of(record.run);
    const replayed = replay(rules, startRun(rules, record.run), await readLog(db, record));
    const [stored, earned] = [record.run.outcome?.score, replayed.outcome?.score];
    if (stored !== earned) {
      return `its score is ${stored ?? "open"}, but its moves give ${earned ?? "none"}`;
    }
    if (record.ranked && replayed.assisted) {
      return "it is ranked, but used a hint or a test command";
    }
    return isDeepStrictEqual(factsOf(rules, replayed), factsOf(rules, record.run))
      ? undefined
      : "its moves lead to another state";
  } catch (error) {
    if (error instanceof Unavailable) throw error;
    return reasonOf(error);
  }
}

async function faultOfEntry(
  db: Database,
  catalog: Catalog,
  best: Best,
): Promise<string | undefined> {
  const isOwn = (record: RunRecord | null): record is RunRecord =>
    record?.owner === best.player && record.ranked;
  const record = await getRun(db, best.run);
  if (!isOwn(record)) return "it is not a ranked run of that player";
  const edition = catalog.find(record.run);
  // The run has a fault of its own.
  if (!edition) return undefined;
  const table = tableOfRun(edition, record);
  if (table.ranking?.by !== "streak") {
    const finish = finishOfRun(edition.rules, record);
    if (finish?.score !== best.score) return "the run has another score";
    if (isTimed(table) && meritOf(finish) !== best.merit) return "the run has another time";
    const isBot = record.bot || isTooFast(edition.rules, record);
    return isBot && !best.bot ? "the run belongs with the bots" : undefined;
  }
  const wins = new Set<string>();
  for (let id: string | null | undefined = best.run; wins.size < best.score;) {
    const win: RunRecord | null = id && !wins.has(id) ? await getRun(db, id) : null;
    if (!isOwn(win) || !win.run.outcome?.won) return `only ${wins.size} wins lead up to it`;
    wins.add(win.id);
    id = (await getStreakLink(db, win.id))?.previous;
  }
  return undefined;
}

/** What is wrong with each entry of a race's standings, if anything. */
async function* faultsOfRace(
  db: Database,
  catalog: Catalog,
  { id, deal }: Race,
): AsyncGenerator<string | undefined> {
  for (const seat of await listSeats(db, id)) {
    const { run } = seat.value;
    const { entrant, record } = await rereadSeat(db, seat);
    if (!entrant) continue;
    const rules = catalog.find(deal)?.rules;
    const isTrue = rules && record?.run.seed === deal.seed &&
      isDeepStrictEqual({ ...entrant, ...entrantOf(rules, record) }, entrant);
    yield isTrue ? undefined : `Run ${run}, in race ${id}: its standing is not the run's`;
  }
}

export interface Verification {
  readonly runs: number;
  readonly entries: number;
  readonly faults: readonly string[];
}

export async function verify(
  db: Database,
  catalog: Catalog,
  progress: Progress,
): Promise<Verification> {
  const faults: string[] = [];
  let [runs, entries] = [0, 0];
  for await (const { value: record } of walkRuns(db)) {
    if (!record.ranked && !record.seat) continue;
    const fault = await faultOfRun(db, catalog, record);
    if (fault) faults.push(`Run ${record.id}: ${fault}`);
    progress("runs replayed", ++runs);
  }
  for await (const best of walkLeaderboards(db)) {
    const fault = await faultOfEntry(db, catalog, best);
    if (fault) faults.push(`Run ${best.run}, listed with ${best.score} (${best.period}): ${fault}`);
    progress("board entries checked", ++entries);
  }
  for await (const race of walkRaces(db)) {
    for await (const fault of faultsOfRace(db, catalog, race)) {
      if (fault) faults.push(fault);
      progress("board entries checked", ++entries);
    }
  }
  return { runs, entries, faults };
}
