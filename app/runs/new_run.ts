/** Storing a new run, with its first checkpoint, its indexes and its player, in one write. */
import type { Playable } from "../../engine/catalog.ts";
import { startRun } from "../../engine/run.ts";
import { newId } from "../../store/ids.ts";
import { CONFLICT, untilSettled } from "../../store/kv/conflicts.ts";
import type { Entry } from "../../store/kv/database.ts";
import { warnOfDuplicate } from "../../store/kv/errors.ts";
import { Write } from "../../store/kv/write.ts";
import { getPlayerToChange } from "../../store/players/players.ts";
import type { Player } from "../../store/records/players.ts";
import { HISTORY, RUN, type RunRecord } from "../../store/records/runs.ts";
import { writeInPlay } from "../../store/runs/in_play.ts";
import { writeOpening } from "../../store/runs/opening.ts";
import { writeCheckpoints } from "../../store/runs/past.ts";
import { getRunEntry } from "../../store/runs/runs.ts";
import { withFirstRun } from "../players/first_runs.ts";
import type { Visitor } from "../players/visitors.ts";
import { isWatchable, purposeOf, stakesOf } from "../purposes/mod.ts";
import type { Decide, NewRun, Started } from "../purposes/purpose.ts";
import type { Services } from "../services.ts";
import { writeTrendEntry } from "./trend_index.ts";

/** Adds the index entries by which a run is found. A restore uses this too. */
export function writeRunIndexes(write: Write, edition: Playable, record: RunRecord): void {
  write.set(HISTORY.key(record.owner, record.nth), { run: record.id });
  if (isWatchable(record)) writeInPlay(write, null, record);
  writeTrendEntry(write, edition, record);
  purposeOf(record).writeIndexes?.(write, edition, record);
}

function writeOfNewRun(
  edition: Playable,
  id: string,
  playerEntry: Entry<Player>,
  { purpose, deal, table, opening, checks = [], alsoWrite, dealt, startedAt }: NewRun,
  now: number,
): { write: Write; record: RunRecord } {
  const player = playerEntry.value;
  const run = opening?.run ?? dealt ?? startRun(edition.rules, deal);
  const nth = player.runs + 1;
  const record = {
    id,
    owner: player.id,
    bot: player.bot,
    nth,
    purpose,
    ...startedAt !== undefined && { startedAt },
    activeAt: now,
    run,
    tail: "",
    ...!opening && { tailGaps: "" },
    last: null,
  };
  const latest = table ? { ...player.latest, [table]: id } : player.latest;

  const write = new Write().set(RUN.key(id), record).set(playerEntry.key, {
    ...withFirstRun(player, record),
    runs: nth,
    latest,
    activeAt: now,
  });
  for (const check of [playerEntry, { key: RUN.key(id), versionstamp: null }, ...checks]) {
    write.check(check);
  }
  if (alsoWrite) write.include(alsoWrite);
  if (opening) writeOpening(write, id, opening);
  else writeCheckpoints(write, edition.rules, id, run);
  writeRunIndexes(write, edition, record);
  return { write, record };
}

/** Stores the run that `decide` describes, or resumes the one that it returns. Only a new run counts against limits. */
export function storeOrResume(
  { db, limiter, now }: Services,
  visitor: Visitor,
  edition: Playable,
  decide: Decide,
): Promise<Started> {
  const id = newId();
  let isRepeat = false;

  return untilSettled(async () => {
    // A hosted database can report a conflict for a write that in fact succeeded.
    const landed = isRepeat ? await getRunEntry(db, id) : undefined;
    if (landed?.value) return { entry: { ...landed, value: landed.value }, resumed: false };

    const playerEntry = await getPlayerToChange(db, visitor);
    const decided = await decide(playerEntry.value, isRepeat);
    if ("value" in decided) return { entry: decided, resumed: true };
    if (!isRepeat) limiter.count("new runs", visitor.client);
    isRepeat = true;

    const { write, record } = writeOfNewRun(edition, id, playerEntry, decided, now());
    limiter.countBytes(write.bytes, visitor.client);
    // Repeating the request would resume a ranked or raced run, and not start a second one. That
    // holds only if the player already existed.
    const isSafeToRepeat = !visitor.isNew && stakesOf(record, now()) !== "practice";
    const versionstamp = await db.commit(write).catch(
      isSafeToRepeat ? null : warnOfDuplicate("run"),
    );
    if (!versionstamp) return CONFLICT;
    return { entry: { key: RUN.key(id), value: record, versionstamp }, resumed: false };
  });
}
