/** Turns a race's standings into what a page or a program is sent. That has no seed and no player's id. */
import { isOpen } from "../../engine/contest.ts";
import type { RaceScene } from "../../views/race/scene.ts";
import type { Services } from "../services.ts";
import type { Standings } from "./standings.ts";

/** `viewer` is the id of the player who is looking, whose own entry is marked. */
export function raceSceneOf(
  { catalog, now }: Services,
  { race, maker, entries, tally }: Standings,
  viewer?: string,
): RaceScene {
  const { rules, screen, ranking } = catalog.of(race.deal);
  const { game, mode, version } = rules;
  return {
    id: race.id,
    game,
    mode,
    version,
    screen,
    byTime: rules.timing !== undefined && ranking?.by !== "score",
    closesAt: race.closesAt,
    isOpen: isOpen(race, now()),
    allowsBots: race.allowsBots,
    maker,
    isOwn: race.maker === viewer,
    isRematch: race.earlier.length > 0,
    next: race.next,
    racers: entries.map(({ name, player, run, bot, stage, end }) => ({
      name,
      run,
      bot,
      stage,
      end,
      own: player === viewer,
    })),
    tally,
  };
}
