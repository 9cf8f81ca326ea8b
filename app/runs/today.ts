/** Reads how far a player has got with today's three dailies. */
import { dayOf } from "../../engine/calendar.ts";
import { tableOf } from "../../engine/catalog.ts";
import type { Player } from "../../store/records/players.ts";
import { getRuns } from "../../store/runs/runs.ts";
import type { Today } from "../../views/today/today.ts";
import { readStreaks } from "../ranking/current_streaks.ts";
import type { Services } from "../services.ts";
import { sceneOf } from "./scene.ts";

export async function readToday(services: Services, player: Player): Promise<Today> {
  const { catalog, db } = services;
  const now = services.now();
  // The player's record names their latest counted try at each daily, so one read finds them all.
  // A day keeps the version of the rules that it opened under, which may not be the latest.
  const ids = catalog.featured.flatMap(({ rules }) => catalog.versionsOf(rules))
    .flatMap((edition) => player.latest[tableOf(edition, true).id] ?? []);
  const [latest, [streak]] = await Promise.all([
    getRuns(db, ids),
    // Every daily keeps the same streak.
    readStreaks(
      services,
      player.id,
      catalog.dailies.slice(0, 1).map((daily) => tableOf(daily, true)),
    ),
  ]);
  const tries = latest.filter(({ purpose }) =>
    purpose.kind === "daily" && "day" in purpose && purpose.day === dayOf(now)
  );
  await catalog.loadAll(tries.map(({ run }) => run));
  const dailies = catalog.featured.map((offer) => {
    const { game, mode } = offer.rules;
    const own = tries.find(({ run }) => run.game === game && run.mode === mode);
    return { offer, own: own && sceneOf(services, own) };
  });
  return { now, dailies, streak: streak?.length ?? 0 };
}
