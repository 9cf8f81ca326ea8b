/** JSON that grows with a run, written a part at a time so that no part holds up other requests. */
import type { Steps } from "../../engine/steps.ts";
import type { Database } from "../../store/database.ts";
import { walkLog } from "../../store/past.ts";
import type { RunRecord } from "../../store/records.ts";
import type { Pace } from "../../store/scheduler.ts";

/** An object's JSON, left open inside its last field, an array that `]}` closes. */
export function openJson(fields: object, arrayName: string): string {
  return JSON.stringify({ ...fields, [arrayName]: [] }).slice(0, -"]}".length);
}

function* itemsOf(texts: readonly string[]): Steps<string> {
  yield;
  return JSON.stringify(texts).slice(1, -1);
}

/** The JSON of `fields`, with the run's `moves` added. */
export async function* withMoves(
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
  yield `${opening}]}`;
}

/** A body of these parts. The first is awaited, so that a failure to start still gets its status. */
export async function bodyOf(parts: AsyncGenerator<string>): Promise<ReadableStream<Uint8Array>> {
  const first = await parts.next();
  async function* all(): AsyncGenerator<string> {
    if (!first.done) yield first.value;
    yield* parts;
  }
  return ReadableStream.from(all()).pipeThrough(new TextEncoderStream());
}
