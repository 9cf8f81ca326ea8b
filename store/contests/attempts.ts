/** Which run is a player's one counted try at a contest. */
import { isId } from "../ids.ts";
import type { Database, Entry } from "../kv/database.ts";
import type { Write } from "../kv/write.ts";
import { ATTEMPT } from "../records/contests.ts";
import type { RunRecord } from "../records/runs.ts";
import { getRunEntry, getRuns } from "../runs/runs.ts";

export function writeAttempt(write: Write, { id, owner }: RunRecord, contest: string): void {
  write.set(ATTEMPT.key(owner, contest), { run: id });
}

/** A player's try at a contest, or undefined if they have had none. Its value is null if the run has been deleted. */
export async function getAttempt(
  db: Database,
  player: string,
  contest: string,
): Promise<Entry<RunRecord | null> | undefined> {
  const { value } = await db.get(ATTEMPT.key(player, contest));
  return value ? getRunEntry(db, value.run) : undefined;
}

/** A player's runs in races, a page at a time. */
export async function* walkRacedRuns(db: Database, player: string): AsyncGenerator<RunRecord[]> {
  for await (const page of db.pages({ prefix: ATTEMPT.key(player) })) {
    // Race ids and daily ids have different formats, so the id shows which kind a contest is.
    const inRaces = page.filter(({ key }) => isId(String(key.at(-1))));
    yield await getRuns(db, inRaces.map(({ value }) => value.run));
  }
}
