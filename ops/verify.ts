/** Checks every ranked run against its own moves, and every board entry against its runs. */
import { isDeepStrictEqual } from "node:util";
import type { Catalog } from "../engine/catalog.ts";
import { factsOf, replay } from "../engine/replay.ts";
import { startRun } from "../engine/run.ts";
import { reasonOf } from "../setup/errors.ts";
import { type Best, walkLeaderboards } from "../store/leaderboards.ts";
import type { Database } from "../store/database.ts";
import { readLog } from "../store/past.ts";
import type { RunRecord } from "../store/records.ts";
import { getRun, walkRuns } from "../store/runs.ts";
import { getStreakLink } from "../store/scores.ts";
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
  if (catalog.find(record.run)?.ranking?.by !== "streak") {
    return record.run.outcome?.score === best.score ? undefined : "the run has another score";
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
    if (!record.ranked) continue;
    const fault = await faultOfRun(db, catalog, record);
    if (fault) faults.push(`Run ${record.id}: ${fault}`);
    progress("runs replayed", ++runs);
  }
  for await (const best of walkLeaderboards(db)) {
    const fault = await faultOfEntry(db, catalog, best);
    if (fault) faults.push(`Run ${best.run}, listed with ${best.score} (${best.period}): ${fault}`);
    progress("board entries checked", ++entries);
  }
  return { runs, entries, faults };
}
