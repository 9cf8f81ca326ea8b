/**
 * A ranked run: one on a secret, random seed, whose result goes on its mode's leaderboard. A player
 * has one in play in each mode, and asking for another resumes it. A hint or a test command makes
 * it practice.
 */
import * as v from "valibot";
import { dayOf } from "../../engine/calendar.ts";
import { type Playable, tableOf } from "../../engine/catalog.ts";
import { newSecret } from "../../store/ids.ts";
import type { Database } from "../../store/kv/database.ts";
import type { ScoredResult } from "../../store/ranking/score_sheet.ts";
import { writeResult } from "../../store/ranking/scores.ts";
import { getStoredStreaks } from "../../store/ranking/streaks.ts";
import type { Purpose, RunRecord } from "../../store/records/runs.ts";
import { getRunEntry } from "../../store/runs/runs.ts";
import { finishOfRun } from "../../store/runs/timing.ts";
import { findEdition } from "../runs/find_edition.ts";
import { type Practice, streakEndOf } from "./practice.ts";
import { definePurpose } from "./purpose.ts";

function resultOf(edition: Playable, record: RunRecord): ScoredResult | undefined {
  const [table, finish] = [tableOf(edition, false), finishOfRun(edition.rules, record)];
  return table.ranking && finish
    ? { table, record, day: dayOf(record.activeAt), finish }
    : undefined;
}

/** Whether the run's player has a streak of wins that losing this run would end. */
async function isStreakAtStake(
  db: Database,
  edition: Playable,
  { owner }: RunRecord,
): Promise<boolean> {
  if (edition.ranking?.by !== "streak") return false;
  const [streak] = await getStoredStreaks(db, owner, [tableOf(edition, false)]);
  return Boolean(streak?.length);
}

export const RANKED = definePurpose({
  kind: "ranked",
  schema: v.object({ kind: v.literal("ranked") }),
  noun: "A ranked run",
  fields: {},
  choosingFields: [],
  isAskedFor: () => true,

  start({ services: { catalog, db }, startOrResume }, request) {
    const edition = findEdition(catalog, request);
    const table = tableOf(edition, false).id;
    return startOrResume(edition, async (player) => {
      const { value: latest, ...entry } = await getRunEntry(db, player.latest[table] ?? "");
      if (latest?.purpose.kind === "ranked" && !latest.run.outcome) {
        return { ...entry, value: latest };
      }
      return { purpose: { kind: "ranked" }, deal: { seed: newSecret() }, table };
    });
  },

  stakesOf: () => "ranked",
  isWatchable: () => true,

  async afterMoves({ db, write, edition, after }): Promise<Purpose | Practice> {
    if (!after.run.assisted) return after.purpose;
    if (!await isStreakAtStake(db, edition, after)) return { kind: "practice" };
    // A hint must end the streak, or a player could take one to escape a run that they were about
    // to lose.
    await writeResult(db, write, streakEndOf(edition, after));
    return { kind: "practice", endedStreak: true };
  },

  async reward({ db, write, edition, after }) {
    const result = resultOf(edition, after);
    if (result) await writeResult(db, write, result);
  },

  resultOf,

  disqualify(_db, _write, { ranking }, { run }): Practice {
    // A disqualified run that was not a win must still end its player's streak. Otherwise the wins
    // before and after it would join into one streak.
    const endsStreak = ranking?.by === "streak" && !run.outcome?.won;
    return endsStreak ? { kind: "practice", endedStreak: true } : { kind: "practice" };
  },

  // Deleting an unfinished run with a streak at stake would spare its player a loss.
  mustBeKept: async (db, edition, record) =>
    record.run.outcome !== null || await isStreakAtStake(db, edition, record),
});
