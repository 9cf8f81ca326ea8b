/** The secret seed of each day. */
import type { Database } from "./database.ts";
import { newSecret } from "./ids.ts";
import { keys } from "./keys.ts";
import { CONFLICT, untilSettled } from "./retry.ts";
import { Write } from "./write.ts";

/** A day's seed, drawn on first use. Of isolates that draw at once, one wins and the rest read it. */
export function getDailySeed(db: Database, day: string): Promise<string> {
  return untilSettled(async () => {
    const entry = await db.get<{ seed: string }>(keys.daily(day));
    if (entry.value) return entry.value.seed;
    const seed = newSecret();
    return await db.commit(new Write().check(entry).set(entry.key, { seed })) ? seed : CONFLICT;
  });
}
