/** A player's best and streak in each ranked edition. */
import type { Edition } from "../../editions/edition.ts";
import { tableOf } from "../../engine/catalog.ts";
import { getBests, periods } from "../../store/leaderboards.ts";
import { getStreaks } from "../../store/scores.ts";
import type { Tally } from "../../views/pages/me.tsx";
import type { Needs } from "../services.ts";

export async function readTallies(
  { db, now }: Needs<"db" | "now">,
  player: string,
  editions: readonly Edition[],
): Promise<Tally[]> {
  const [bests, streaks] = await Promise.all([
    getBests(db, player, editions.map(({ rules }) => tableOf(rules)), periods.all),
    getStreaks(db, player, editions, now()),
  ]);
  return editions.map(({ rules: { game, mode, version }, screen }, at): Tally => ({
    game,
    mode,
    version,
    title: version === 1 ? screen.name : `${screen.name}, version ${version}`,
    best: bests[at] && { score: bests[at].score, run: bests[at].run },
    streak: streaks[at] && { length: streaks[at].length, longest: streaks[at].longest },
  }));
}

/** The tallies of every edition in which the player has a best or a streak. */
export async function readRecords(
  services: Needs<"catalog" | "db" | "now">,
  player: string,
): Promise<Tally[]> {
  const ranked = services.catalog.leaderboards.flatMap(({ editions }) => editions);
  return (await readTallies(services, player, ranked)).filter(({ best, streak }) => best || streak);
}
