/** Turns a race's standings into what a page or a program is sent. That has no seed and no player's id. */
import { isOpen, phaseOf } from "../../engine/contest.ts";
import { CODE_LIFE_MS } from "../../store/contests/join_codes.ts";
import type { RaceScene } from "../../views/race/scene.ts";
import type { Services } from "../services.ts";
import { isHost, isSettled } from "./find_race.ts";
import type { Standings } from "./standings.ts";

/** `viewer` is the id of the player who is looking, whose own entry is marked. */
export function raceSceneOf(
  { catalog, now }: Services,
  { race, latest, inviter, entries, lobby, tally, lastMistakes }: Standings,
  viewer?: string,
): RaceScene {
  const { rules, screen, ranking, lesson, mistakes } = catalog.of(race.deal);
  const { game, mode, version } = rules;
  return {
    id: race.id,
    game,
    mode,
    version,
    screen,
    goal: rules.goal,
    byTime: rules.timing !== undefined && ranking?.by !== "score",
    closesAt: race.closesAt,
    isOpen: isOpen(race, now()),
    phase: phaseOf(race, now()),
    isSettled: isSettled(race, now()),
    allowsBots: race.allowsBots,
    isLesson: lesson !== undefined,
    inviter: inviter?.name ?? null,
    isInviter: inviter !== undefined && inviter.player === viewer,
    isOwn: race.maker === viewer,
    isHost: isHost(race, viewer),
    isRematch: race.earlier.length > 0,
    next: race.next,
    latest: latest === race.id ? null : latest,
    hasMistakes: mistakes?.study !== undefined,
    lastMistakes,
    live: race.live && {
      ...race.live,
      startsInMs: race.live.startsAt && Math.max(0, race.live.startsAt - now()),
      hasCode: now() < race.madeAt + CODE_LIFE_MS,
      lobby: lobby.map(({ name, tag, player }) => ({ name, tag, own: player === viewer })),
    },
    racers: entries.map(({ name, player, run, bot, stage, splits = [], end }) => ({
      name,
      run,
      bot,
      stage,
      splits,
      end,
      own: player === viewer,
    })),
    tally,
  };
}
