/** Writes JSON that holds all of a run's moves, a part at a time, so that a long run does not hold up other requests. */
import type { Steps } from "../../engine/steps.ts";
import type { Database } from "../../store/kv/database.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { walkLog } from "../../store/runs/past.ts";
import type { Pace } from "../scheduler.ts";
import { readTimes } from "./move_times.ts";

const TIMES_AT_ONCE = 2_000;

/** The JSON of `fields` with an array added as the last field. The array is left open: `]}` ends the document. */
export function openJson(fields: object, arrayName: string): string {
  return JSON.stringify({ ...fields, [arrayName]: [] }).slice(0, -"]}".length);
}

function* itemsOf(items: readonly (string | number)[]): Steps<string> {
  yield;
  return JSON.stringify(items).slice(1, -1);
}

/** The JSON of `fields`, with the run's `moves` added, and their `times` if it has them. */
export async function* jsonWithMoves(
  db: Database,
  pace: Pace,
  fields: object,
  record: RunRecord,
): AsyncGenerator<string> {
  let opening = openJson(fields, "moves");
  for await (const texts of walkLog(db, record)) {
    if (texts.length === 0) continue;
    yield (opening || ",") + await pace(itemsOf(texts));
    opening = "";
  }
  const times = await readTimes(db, pace, record);
  if (!times) return yield `${opening}]}`;
  yield `${opening}],"times":[`;
  for (let at = 0; at < times.length; at += TIMES_AT_ONCE) {
    yield (at === 0 ? "" : ",") + await pace(itemsOf(times.slice(at, at + TIMES_AT_ONCE)));
  }
  yield "]}";
}
